"""The ship's rooms: what no table of cases can say, with the cards' values."""

import pytest

from tests.abilities.starforged.gear_and_companions.cases import (
    ALL_DICE,
    ANY_DICE,
    INTEGRITY,
    MARK,
    Kira,
)
from tests.moves.outcomes.playing import MISS, STRONG, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database, pytest.mark.usefixtures("starforged")]


def test_expanded_hold_1_stows_supply_and_spends_cargo_in_its_place(table):
    kira = Kira(table, "expanded_hold 1", values={"cargo": 1})
    with kira.changing(cargo=1, supply=-1):
        kira.press_on_card("+1 cargo")

    kira.take(kira.roll("check_your_gear", result=WEAK), "supply")
    with kira.changing(cargo=-1):
        kira.press("−1 cargo")


def test_expanded_hold_1_is_offered_only_where_supply_is_rolled(table):
    kira = Kira(table, "expanded_hold 1", values={"cargo": 2})

    assert kira.boxes("face_danger") == []
    assert kira.boxes("check_your_gear") == ["Expanded Hold: if you roll +supply, add +2"]


def test_expanded_hold_2_rerolls_all_and_adds_cargo_before_losing_one(table):
    kira = Kira(table, "expanded_hold 2", values={"cargo": 1})
    roll = kira.barely_miss("compel")
    assert kira.rerolls(roll) == ALL_DICE

    with kira.changing(cargo=-1):
        kira.press("Expanded Hold", "reroll")

    assert roll.latest.adds == 1
    assert kira.rerolls(kira.barely_miss("compel")) == set()


def test_expanded_hold_3_drops_no_more_than_it_has(table):
    assert len(Kira(table, "expanded_hold 3", values={"cargo": 2}).boxes("face_danger")) == 2


@pytest.mark.parametrize(("meter", "by"), [("momentum", 2), ("spirit", 1)])
def test_internal_refit_1_eases_the_first_leg_for_everyone(table, meter, by):
    kira, tomas = Kira(table, "internal_refit 1"), table.ally(momentum=2, spirit=3)
    table.campaign.tracks.update(ticks=0)
    assert kira.rerolls(kira.barely_miss("undertake_an_expedition", tick=True)) == ANY_DICE

    with kira.changing(expedition=MARK, **{meter: by}):
        kira.take(kira.roll("undertake_an_expedition", result=STRONG, tick=True))
        kira.press("Internal Refit", meter)
    kira.press("Internal Refit", meter, by=tomas)

    assert getattr(tomas, meter) == getattr(kira, meter)


@pytest.mark.parametrize(("result", "supply"), [(STRONG, 1), (WEAK, 0), (MISS, 0)])
def test_internal_refit_2_may_find_a_reserve(table, result, supply):
    kira = Kira(table, "internal_refit 2")
    table.house_rules(supply=1)
    table.make(kira.me, "suffer/sacrifice_resources", "minor")
    kira.press("Internal Refit")

    roll = kira.roll("draw_reserves", result=result)
    kira.take(roll)

    assert (roll.value, kira.supply) == (INTEGRITY, supply)
    assert table.limits(kira.me)[0] == 9 + supply


@pytest.mark.parametrize(("result", "most"), [(STRONG, 10), (WEAK, 9)])
def test_medbay_2_clears_permanent_harm_on_a_strong_hit(table, result, most):
    kira = Kira(table, "medbay 2", health=1, impacts=["permanently_harmed"])

    kira.take(kira.roll("heal", result=result, tick=True), "you")
    if kira.offered("Medbay"):
        kira.press("Medbay")

    assert (kira.health, table.limits(kira.me)[0]) == (4, most)


def play_a_project(kira, **reward):
    """An extreme vow: 2 ticks a mark, and 8 on the quests track when it is fulfilled."""
    table = kira.table
    roll = kira.barely_miss("swear_an_iron_vow", tick=True)
    vow = table.watch(roll.move.track)
    assert kira.rerolls(roll) == ANY_DICE
    with kira.changing(vow=2, momentum=2):
        kira.press_on_card("+2 momentum")

    for match in (False, True):
        with kira.changing(vow=4 if match else 2, momentum=1):
            roll = kira.roll("face_danger", result=STRONG, match=match, tick=True)
            kira.take(roll)
        assert roll.latest.adds == 1

    table.campaign.tracks.update(ticks=36)
    with kira.changing(**reward):
        kira.take(kira.roll("fulfill_your_vow", vow, STRONG))


def test_research_lab_3_is_a_long_project(table):
    play_a_project(Kira(table, "research_lab 3"), quests=8, discoveries=4)


def test_workshop_3_is_a_long_project(table):
    play_a_project(Kira(table, "workshop 3"), quests=8 + 4)


def test_vehicle_bay_1_makes_support_vehicles_cheaper_to_mend(table):
    kira = Kira(table, "vehicle_bay 1")
    skiff = table.asset(kira.me, "support_vehicle/skiff", battered=True)
    roll = kira.roll("repair", result=WEAK)
    kira.take(roll, "field")

    kira.press("battered", "Skiff")

    assert not kira.value("battered", skiff)


def test_vehicle_bay_1_takes_a_point_off_a_support_vehicles_price(table):
    kira = Kira(table, "vehicle_bay 1", experience_granted=10)
    skiff = table.asset(kira.me, "support_vehicle/skiff")

    table.do(kira.me, "characters:buy-ability", skiff, 1)
    assert kira.experience == 10 - 1
    table.do(kira.me, "characters:buy-ability", kira.held, 2)
    assert kira.experience == 10 - 1 - 2


def test_vehicle_bay_2_is_left_to_the_player(table):
    assert "Apply by hand" in Kira(table, "vehicle_bay 2").part("panel", open="assets").html
