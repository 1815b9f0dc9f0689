"""Camps, journeys, healing and allies."""

import pytest

from tests.abilities.holder import saying
from tests.abilities.ironsworn.playing import ally_roll, boxes, play
from tests.moves.outcomes.playing import (
    STRONG,
    WEAK,
)

pytestmark = [pytest.mark.slow, pytest.mark.one_database, pytest.mark.usefixtures("ironsworn")]


def test_a_cave_lion_adds_to_whatever_each_ally_chooses(holding, table):
    kira, tomas = (
        holding("companion/cave_lion", 3, spirit=1, momentum=2),
        table.ally(spirit=1, momentum=2),
    )
    made = play(kira, "make_camp", WEAK, option="relax")
    table.take(made, "focus", by=tomas)
    kira.press("Cave Lion", by=tomas)
    assert [(one.spirit, one.momentum) for one in (kira, tomas)] == [(3, 2), (1, 4)]


def test_an_herbalists_meal_costs_allies_no_supply(holding, table):
    kira, tomas = holding("path/herbalist", 3, health=1), table.ally(health=1)
    made = play(kira, "make_camp", WEAK, option="partake")
    table.take(made, "partake", by=tomas)
    kira.press("Herbalist", by=tomas)
    assert (kira.health, tomas.health, kira.supply) == (3, 3, 4)


def test_an_herbalist_cooks_in_an_allys_camp_and_only_by_partaking(holding, table):
    kira, tomas = holding("path/herbalist", 3, health=1), table.ally(health=1)
    made = ally_roll(table, tomas, "adventure/make_camp", "supply", challenge=(1, 10))
    table.take(made, "partake")
    assert (tomas.health, kira.offered("Herbalist", by=tomas)) == (2, [])
    table.take(made, "partake", by=kira.me)
    kira.press("Herbalist")
    kira.press("Herbalist", by=tomas)
    assert (kira.health, tomas.health, kira.supply) == (3, 3, 4)


def test_a_story_is_told_only_by_a_storyweaver_who_relaxes(holding, table):
    kira, tomas = holding("path/storyweaver", 2), table.ally(spirit=1)
    made = play(kira, "make_camp", STRONG, option="focus")
    table.take(made, "relax", by=tomas)
    assert kira.offered("Storyweaver", by=tomas) == []
    kira.take(made, "relax")
    kira.press("Storyweaver", "spirit", by=tomas)
    assert tomas.spirit == 3


@pytest.mark.parametrize(("card", "ability"), [("path/bonded", 1), ("path/storyweaver", 3)])
def test_more_for_a_bond_joins_a_sojourn_and_its_focus(holding, table, card, ability):
    kira = holding(card, ability)
    kira.named_bonds.create(name="Ravencliff")
    assert boxes(kira, "sojourn") == []
    for bond, adds in ((None, 0), ("You share a bond", 2)):
        made = play(kira, "sojourn", STRONG, option="plan", tick=bond)
        kira.take(made, "focus")
        assert (made.latest.adds, table.current_roll(kira.me).latest.adds) == (adds, adds)


def test_an_ally_rolls_their_own_focus(holding, table):
    kira, tomas = holding("path/outcast"), table.ally(momentum=2)
    made = kira.roll("sojourn", result=STRONG)
    table.take(made, "plan", by=tomas)
    assert kira.offered("Focus on momentum") == []
    table.take(made, "focus", by=tomas, die=6, first=1, second=2)
    table.take(table.current_roll(tomas))
    assert tomas.momentum == 6


def test_a_stronger_remedy_goes_to_the_patient(holding, table):
    kira, tomas = holding("path/herbalist", health=1), table.ally(health=1)
    play(kira, "heal", STRONG, "+wits", option="ally", tick="for an ally")
    assert (kira.health, tomas.health) == (1, 4)


def test_a_wildbloods_camp_gives_everyone_one_more_choice(holding, table):
    kira, tomas = holding("path/wildblood", 3), table.ally()
    made = kira.roll("make_camp", "+wits", WEAK)
    assert [table.buttons(made, who)[0][0].left for who in (kira, tomas)] == [2, 2]


def test_a_mammoth_stands_in_for_supply_alone(holding):
    kira = holding("companion/mammoth", 2)
    moves = ("make_camp", "check_your_gear", "resupply")
    assert [len(saying(kira.form(move).buttons, "Mammoth")) for move in moves] == [1, 1, 0]


def test_a_rider_pushes_the_horse_and_no_other_companion(holding, table):
    kira = holding("path/rider", 2, wits=2)
    hawk, horse = (
        table.asset(kira.me, f"companion/{name}", marked=[1]) for name in ("hawk", "horse")
    )
    kira.track("expedition")
    made = kira.roll("undertake_a_journey", die=3, first=5, second=10)
    kira.press("Rider")
    assert (made.outcome, kira.value("health", horse), kira.value("health", hawk)) == (WEAK, 4, 3)


def test_a_loyalist_helps_an_ally_and_takes_the_momentum(holding, table):
    kira, tomas = holding("path/loyalist", 2, momentum=2), table.ally(momentum=2)
    assert saying(kira.form("endure_stress", step="roll").inputs, "Loyalist") == []
    made = ally_roll(table, tomas, "suffer/endure_stress", "highest", f"ability{kira.held.pk}-1")
    table.take(made, "momentum")
    assert (made.latest.adds, kira.momentum, tomas.momentum) == (1, 3, 3)


def test_a_staff_is_a_comfort_on_an_allys_journey(holding, table):
    kira, tomas = holding("combat_talent/long_arm", 3, momentum=2), table.ally(momentum=2)
    table.track(kira.me, tomas, kind="expedition")
    ally_roll(table, tomas, "adventure/undertake_a_journey", "wits")
    kira.press("Long-Arm")
    assert (kira.momentum, tomas.momentum, kira.offered("Long-Arm")) == (3, 2, [])
    play(kira, "undertake_a_journey", STRONG, option="steady")
    assert (kira.momentum, kira.offered("Long-Arm")) == (4, [])


def test_a_dance_heartens_all_who_can_be(holding, table):
    kira, tomas = (
        holding("path/dancer", 3, spirit=1, momentum=2),
        table.ally(spirit=0, momentum=2, impacts=["shaken"]),
    )
    play(kira, "commemorate", STRONG)
    assert [(one.spirit, one.momentum) for one in (kira, tomas)] == [(2, 4), (0, 4)]
