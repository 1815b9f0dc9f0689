import re
from functools import cache
from random import Random

import pytest

from campaigns.world.generating import Generator
from forge.library.notation import DiceExpression
from forge.library.shelf import Shelf
from forge.rules.dice import FairDice
from forge.rules.generators import GENERATORS, PLANET_CLASSES, Kind
from forge.rules.sectors import Region
from forge.rules.starforged.world import WORLD

SEEDS = range(200)
RAW = re.compile(r"[\[\]{}*_<>]|datasworn|roll (twice|three)", re.IGNORECASE)


class RememberingShelf(Shelf):
    """Reads each row from the database once, where the seeds would read it hundreds of times."""

    def __init__(self):
        super().__init__()
        self.table = cache(self.table)
        self.answers = {}

    def roll(self, key, dice):
        value = DiceExpression.parse(self.table(key).dice).roll(dice)
        if (key, value) not in self.answers:
            self.answers[key, value] = super().roll(key, dice, value=value)
        return self.answers[key, value]


@pytest.mark.slow
@pytest.mark.parametrize("kind", Kind)
def test_a_generator_leaves_no_field_empty_and_no_markup_in_any_region_or_class(starforged, kind):
    shelf = RememberingShelf()
    classes = [{"class": one} for one in PLANET_CLASSES] if kind == Kind.PLANET else []
    asked = set()
    for region in Region:
        for branches in [{}, *classes]:
            for seed in SEEDS:
                dice = FairDice(Random(seed).randrange)
                rolled = Generator(WORLD, shelf, dice, kind, region, branches).roll_all(
                    deeper=True, skip=branches
                )
                assert "name" in rolled
                for key, one in rolled.items():
                    assert one.text.strip(), (region, seed, key)
                    assert not RAW.search(one.text), (region, seed, one)
                asked.update(rolled)

    assert asked == {prompt.key for prompt in GENERATORS[kind]}
    assert asked <= {"name", *WORLD.labels}


def test_an_answer_that_only_points_at_another_oracle_is_followed(starforged, dice):
    generator = Generator(WORLD, Shelf(), dice, Kind.STARSHIP, Region.EXPANSE)
    fleet = (
        Shelf().table("oracle_rollable:starforged/starship/type").rows.get(text__contains="[Fleet]")
    )
    dice.will_roll(fleet.low, 1)

    assert generator.roll(generator.prompt("type")).text == "Fleet: Battle fleet"
