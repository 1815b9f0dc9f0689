from campaigns.drawings.emblem import emblem
from campaigns.drawings.globe import globe
from campaigns.drawings.scenery import scenery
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
