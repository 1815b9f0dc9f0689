from functools import partial

from campaigns.drawings.emblem import emblem
from campaigns.drawings.globe import globe
from campaigns.drawings.island import island
from campaigns.drawings.scenery import map_scenery, scenery
from campaigns.drawings.shapes import stamp
from forge.rules.games import GAMES


def test_a_drawing_follows_from_its_name_alone():
    names = ["Zoë Marenko", "Tomas", "星の船", ""]
    for draw in (emblem, lambda name: scenery("space", name, 360, 120)):
        assert [draw(name) for name in names] == [draw(name) for name in names]
        assert len({repr(draw(name)) for name in names}) == len(names)


def test_every_class_of_planet_has_a_globe_of_its_own():
    game = GAMES["starforged"]
    classes = game.world.kind(game.look.globe_kind).choice.options
    globes = {globe("Kestrel", game.look.surfaces[key]) for key in classes}
    assert len(globes) == len(classes)
    assert all(one.marks for one in globes)


def test_every_scenery_map_and_emblem_is_drawn_from_the_name_alone():
    for look in (game.look for game in GAMES.values()):
        for draw in (
            partial(scenery, look.scenery, width=360, height=120),
            partial(map_scenery, look, region="havens", width=440, height=150),
            partial(emblem, scenery=look.scenery),
            island,
        ):
            assert draw("Kestrel") == draw("Kestrel") != draw("Highmount")


def test_a_map_shows_the_ground_of_its_region():
    def grounds(region):
        drawn = map_scenery(GAMES["ironsworn"].look, "Highmount", region, 900, 500)
        return {layer for layer, path in drawn.layers if path} & {"forest", "peaks", "marsh"}

    assert (grounds("deep_wilds"), grounds("veiled_mountains")) == ({"forest"}, {"peaks"})


def test_a_stamp_moves_and_scales_every_point():
    assert stamp("M-12-3L10 0Q1-20-4 5Z", (100, 50), 2) == "M76 44 L120 50 Q102 10 92 60 Z"
