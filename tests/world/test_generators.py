import re
from functools import cache
from itertools import chain
from random import Random

import pytest

from campaigns.world.generating import Generator
from forge.library.models import Pack
from forge.library.notation import DiceExpression
from forge.library.shelf import Shelf
from forge.rules.dice import FairDice
from forge.rules.games import GAMES
from forge.rules.generators import Kind
from forge.rules.sectors import Region
from forge.rules.starforged.world import WORLD
from tests.fixtures.content import stock

SEEDS = range(200)
RAW = re.compile(r"[\[\]{}*_<>]|datasworn|roll (twice|three)", re.IGNORECASE)


class RememberingShelf(Shelf):
    """Reads each row from the database once, where the seeds would read it hundreds of times."""

    def __init__(self, game):
        added = Pack.objects.filter(key__in=game.expansions).values_list("pk", flat=True)
        super().__init__(added, game.packs, game.ruleset, borrows=game.borrows)
        self.table = cache(self.table)
        self.answers = {}

    def roll(self, key, dice):
        value = DiceExpression.parse(self.table(key).dice).roll(dice)
        if (key, value) not in self.answers:
            self.answers[key, value] = super().roll(key, dice, value=value)
        return self.answers[key, value]


def shelf_for(game):
    for key in (*game.packs, *game.expansions):
        stock(key)
    return RememberingShelf(game)


@pytest.mark.slow
@pytest.mark.one_database
@pytest.mark.parametrize(
    ("game", "kind"),
    [
        pytest.param(game, kind, id=f"{game.key}-{kind.key}")
        for game in GAMES.values()
        for kind in game.world.kinds
        if kind.prompts
    ],
)
def test_a_generator_leaves_no_field_empty_and_no_markup_in_any_region_or_class(db, game, kind):
    shelf, world = shelf_for(game), game.world
    chosen = [{kind.choice.prompt: one} for one in kind.choice.options] if kind.choice else []
    asked = set()
    for region in [region.key for region in world.regions] or [""]:
        for branches in [{}, *chosen]:
            for seed in SEEDS:
                dice = FairDice(Random(seed).randrange)
                rolled = Generator(world, shelf, dice, kind.key, region, branches).roll_all(
                    deeper=True, skip=branches
                )
                assert ("name" in rolled) == ("name" in kind.prompt_keys)
                for key, one in rolled.items():
                    assert one.text.strip(), (region, seed, key)
                    assert not RAW.search(one.text), (region, seed, one)
                asked.update(rolled)

    assert asked == set(kind.prompt_keys)
    assert asked <= {"name", *world.labels}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_table_that_a_games_maps_twists_and_pairs_name_is_on_its_shelf(db, game):
    shelf, world = shelf_for(game), game.world
    paths = " ".join([*world.maps.tables.values(), *world.followed.values()])
    keys = [world.table(path.format(region=world.region().key)) for path in paths.split()]
    keys += [*game.oracles.twist, *chain.from_iterable(game.oracles.pairs.values())]

    assert [key for key in keys if not shelf.table(key)] == []


def test_an_answer_that_only_points_at_another_oracle_is_followed(starforged, dice):
    generator = Generator(WORLD, Shelf(), dice, Kind.STARSHIP, Region.EXPANSE)
    fleet = (
        Shelf().table("oracle_rollable:starforged/starship/type").rows.get(text__contains="[Fleet]")
    )
    dice.will_roll(fleet.low, 1)

    assert generator.roll(generator.prompt("type")).text == "Fleet: Battle fleet"
