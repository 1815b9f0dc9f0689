"""Generators, with a pack that is written as Starsmith is."""

from functools import cache
from random import Random

import pytest

from campaigns.world.generating import Generator
from forge.library.notation import DiceExpression
from forge.library.shelf import Shelf
from forge.rules.dice import FairDice
from forge.rules.generators import Kind
from forge.rules.starforged.world import WORLD
from tests.library.packs import group, load, pack, table

BOOK = "oracle_rollable:starforged/"
OURS = "oracle_rollable:smithy/"
# By the first word of a faction's type.
FOCUS = {
    "Dominion": f"{BOOK}faction/dominion",
    "Guild": f"{OURS}faction/guild",
    "Fringe": f"{BOOK}faction/fringe_group",
    "Choir": f"{OURS}faction/hymn",
    "Salvage": f"{OURS}faction/haul",
    "Bank": f"{OURS}faction/ledger",
}


@pytest.fixture
def smithy(starforged):
    """It replaces tables one by one, adds types of faction, and has arrows for links."""
    types = [
        "▶Dominion - Rulers",
        "▶Guild - Crafters",
        "▶Fringe Group - Strays",
        "▶Choir - A guild of singers",
        "▶Salvage Crew - Wreckers",
        f"[Bank]({OURS}faction/ledger)",
    ]
    faction = group(
        "faction",
        type=table(*types, replaces=[f"{BOOK}faction/type"]),
        guild=table("Glaziers", replaces=[f"{BOOK}faction/guild"]),
        hymn=table("Dirges", name="Choir Repertoire"),
        haul=table("Hulls", name="Salvage Haul"),
        ledger=table("Loans"),
        quirks=table("▶Action + Theme", replaces=[f"{BOOK}faction/quirks"]),
    )
    core = group("core", action=table("Polish", replaces=[f"{BOOK}core/action"]))
    goal = table("▶Descriptor + ▶Focus", "Rest", replaces=[f"{BOOK}character/goal"])
    return load(pack("smithy", oracles=faction | core | group("character", goal=goal)))


class WatchedShelf(Shelf):
    """Notes which tables are asked for, and reads each of their rows only once."""

    def __init__(self, pack):
        super().__init__([pack.pk])
        self.table, self.tables_beside = cache(self.table), cache(self.tables_beside)
        self.ranges, self.answers, self.asked = {}, {}, []

    def roll(self, key, dice):
        table = self.table(key)
        self.asked.append(table.key)
        if key not in self.ranges:
            self.ranges[key] = list(table.rows.exclude(low=None).values_list("low", "high"))
        value = DiceExpression.parse(table.dice).roll(dice)
        row = next(low for low, high in self.ranges[key] if low <= value <= high)
        if (key, row) not in self.answers:
            self.answers[key, row] = super().roll(key, dice, value=value)
        return self.answers[key, row]


def check(shelf, kind, focus, seeds=200):
    """Returns the types of faction that came up."""
    types = set()
    for seed in range(seeds):
        region = WORLD.regions[seed % len(WORLD.regions)].key
        generator = Generator(WORLD, shelf, FairDice(Random(seed).randrange), kind, region)
        rolled = {}
        for prompt in generator.kind.prompts:
            if prompt != generator.prompt(prompt.key):
                continue
            shelf.asked.clear()
            text = rolled[prompt.key] = generator.roll(prompt).text
            assert text.strip()
            assert not any(raw in text for raw in ("▶", " + Theme", " + Focus", "](")), text
            if kind == Kind.FACTION and prompt.key == "focus":
                types.add(word := rolled["type"].split()[0])
                assert shelf.asked == [focus[word]], (seed, rolled)
                continue
            path = prompt.tables.split()[0].format(region=region, **generator.branches)
            assert shelf.asked[0] == shelf.table(WORLD.table(path)).key
            for key in prompt.needs:
                # The branch is the one that the player reads, and not one picked in its stead.
                assert generator.branches[key].replace("_", " ") in rolled[key].lower(), rolled
    return types


@pytest.mark.slow
@pytest.mark.parametrize("kind", Kind)
@pytest.mark.one_database
def test_every_detail_comes_from_the_table_that_its_type_calls_for(smithy, kind):
    types = check(WatchedShelf(smithy), kind, FOCUS)

    assert types == (set(FOCUS) if kind == Kind.FACTION else set())


def test_an_arrow_and_two_names_is_rolled_and_a_typed_type_finds_its_table(smithy, dice):
    shelf = Shelf([smithy.pk])
    answer = shelf.roll(f"{BOOK}faction/quirks", dice)
    assert answer.text == f"Polish + {answer.steps[1].text}"
    assert [step.table for step in answer.steps] == ["Action", "Theme"]

    generator = Generator(WORLD, shelf, dice, Kind.FACTION, "terminus")
    generator.branches["type"] = generator.branch(generator.prompt("type"), "salvage gang")
    assert generator.roll(generator.prompt("focus")).text == "Hulls"
