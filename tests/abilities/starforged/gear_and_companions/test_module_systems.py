"""The ship's systems and weapons: what no table of cases can say, with the cards' values."""

import pytest

from tests.abilities.starforged.gear_and_companions.cases import (
    ANY_CHALLENGE,
    ANY_DICE,
    INTEGRITY,
    MARK,
    ONE_CHALLENGE,
    Kira,
)
from tests.moves.outcomes.playing import MISS, STRONG, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database, pytest.mark.usefixtures("starforged")]


@pytest.mark.parametrize(("stat", "momentum"), [("+edge", 2), ("+wits", 0)])
def test_engine_upgrade_1_pays_more_for_a_six_with_edge(table, stat, momentum):
    kira = Kira(table, "engine_upgrade 1")
    with kira.changing(expedition=MARK, momentum=momentum):
        kira.take(kira.roll("undertake_an_expedition", stat, STRONG, die=6))


def test_engine_upgrade_3_rerolls_and_makes_a_weak_hit_strong(table):
    kira = Kira(table, "engine_upgrade 3")
    roll = kira.barely_miss("face_danger")
    assert kira.rerolls(roll) == ANY_DICE

    with kira.changing(integrity=-2):
        kira.press("Reroll these dice", dice="first", first=1)

    assert roll.outcome == STRONG


def ready(kira, result):
    roll = kira.roll("ready_grappler", result=result)
    kira.take(roll)


@pytest.mark.parametrize(
    ("result", "cost", "charged"),
    [(STRONG, {}, True), (WEAK, {"momentum": -1}, True), (MISS, {"integrity": -2}, False)],
)
def test_grappler_1_is_readied_and_then_hits_once(table, result, cost, charged):
    kira = Kira(table, "grappler 1")
    assert kira.boxes("strike") == []
    with kira.changing(**cost):
        ready(kira, result)

    if charged:
        roll = kira.roll("strike", tick=True)
        assert (roll.kind, roll.outcome) == ("automatic", STRONG)
    assert kira.boxes("face_danger") == []


@pytest.mark.parametrize(("status", "progress"), [("open", MARK), ("finished", 0)])
def test_grappler_2_is_overcharged_for_supply(table, status, progress):
    kira = Kira(table, "grappler 2", 1)
    if status != "open":
        kira.leave_the_fight()
    with kira.changing(supply=-1):
        ready(kira, STRONG)
        kira.press("overcharge")

    with kira.changing(momentum=1 + 2, fight=progress):
        kira.take(kira.roll("face_danger", tick="automatic"))

    ready(kira, WEAK)
    assert kira.offered("overcharge") == []


@pytest.mark.parametrize(
    "more", [{}, {"momentum": 2, "fight": MARK}], ids=["charged", "overcharged"]
)
def test_grappler_3_spends_its_charge_on_a_reroll(table, more):
    kira = Kira(table, "grappler 3", 1, 2)
    assert kira.rerolls(kira.barely_miss("take_decisive_action")) == set()
    ready(kira, STRONG)
    if more:
        kira.press("overcharge")

    with kira.changing(**more):
        roll = kira.barely_miss("take_decisive_action", tick=True)

    assert roll.latest.result.score == (5 if more else 3)
    assert (kira.rerolls(roll), kira.boxes("strike")) == (ONE_CHALLENGE, [])


def test_heavy_cannons_2_makes_a_weak_hit_strong_once_a_fight(table):
    kira = Kira(table, "heavy_cannons 2")
    with kira.changing(fight=3 * MARK):
        roll = kira.roll("clash", result=WEAK, tick=True)
        kira.take(roll)

    assert (roll.outcome, roll.latest.adds, kira.boxes("clash")) == (STRONG, 1, [])


def test_missile_array_1_takes_ammo_in_place_of_supply(table):
    kira = Kira(table, "missile_array 1", values={"ammo": 1})
    table.house_rules(supply=2)
    with kira.changing(ammo=2):
        kira.roll("resupply", result=STRONG)
        kira.press("+2 ammo")
    assert kira.offered("+2 supply") == []


def test_missile_array_2_needs_ammo(table):
    assert Kira(table, "missile_array 2", values={"ammo": 0}).boxes("gain_ground") == []


@pytest.mark.parametrize(("face", "allowed"), [(3, ANY_CHALLENGE), (4, set())])
def test_missile_array_3_spends_all_for_a_chance_to_reroll(table, face, allowed):
    kira = Kira(table, "missile_array 3", values={"ammo": 2})
    assert kira.boxes("take_decisive_action") == []
    kira.set(ammo=3)
    table.dice.will_roll(face)

    roll = kira.barely_miss("take_decisive_action", tick=True)

    assert (kira.rerolls(roll), kira.value("ammo")) == (allowed, 0)


def test_overseer_2_rolls_twice_on_the_damage_table(table):
    kira = Kira(table, "overseer 2")
    kira.set(kira.ship, integrity=0)
    kira.take(kira.roll("withstand_damage", result=MISS), "momentum")
    table.dice.will_roll(5, 95, 50)

    kira.press("Roll on the table")
    kira.press("Roll on the table")

    assert table.dice.faces == [50]


def test_reinforced_hull_2_gives_momentum_on_arrival(table):
    kira = Kira(table, "reinforced_hull 2")
    with kira.changing(momentum=1):
        kira.press_on_card("+1 momentum")


def test_reinforced_hull_3_breaks_in_place_of_the_price(table):
    kira = Kira(table, "reinforced_hull 3")
    for match in (False, True):
        with kira.trying(), kira.changing(momentum=1 + 1 + match):
            kira.take(kira.roll("react_under_fire", result=STRONG, match=match, tick=True))

    with kira.changing(broken=1):
        roll = kira.roll("react_under_fire", result=MISS, tick=True)
        kira.press("Reinforced Hull", "broken")

    assert (roll.latest.adds, kira.position, kira.offered("Pay the price")) == (1, "bad_spot", [])


def test_sensor_array_2_sets_the_action_die(table):
    kira = Kira(table, "sensor_array 2")
    assert kira.roll("gather_information", tick="action die").latest.die == INTEGRITY


@pytest.mark.parametrize(
    ("result", "shields", "cost"), [(STRONG, 4, 0), (WEAK, 3, 0), (MISS, 2, 1)]
)
def test_shields_1_are_raised_and_absorb_damage(table, result, shields, cost):
    kira = Kira(table, "shields 1", values={"shields": 0})
    with kira.changing(shields=shields, momentum=-cost):
        kira.take(kira.roll("raise_shields", result=result))

    with kira.changing(shields=-1, integrity=min(0, shields - 3)):
        table.make(kira.me, "suffer/withstand_damage", "major", target=kira.ship)


def test_shields_2_is_no_help_once_they_have_faded(table):
    kira = Kira(table, "shields 2", 1, values={"shields": 3})

    with kira.changing(shields=-3):
        kira.press_on_card("They fade")

    assert "Only with shields raised." in kira.form("react_under_fire").html


def test_shields_3_are_raised_by_a_strong_start(table):
    kira = Kira(table, "shields 3", values={"shields": 0})
    kira.play("enter_the_fray", result=WEAK)
    assert kira.offered("Shields") == []

    with kira.changing(shields=3, momentum=2 + 1):
        kira.take(kira.play("enter_the_fray", result=STRONG))
        kira.press("Shields")


@pytest.mark.parametrize(
    ("way", "marks", "dice"), [("reroll", 2, ANY_DICE), ("progress", 3, set())]
)
def test_stealth_tech_3_strikes_from_hiding(table, way, marks, dice):
    kira = Kira(table, "stealth_tech 3")
    roll = kira.barely_miss("strike", way)
    assert (roll.value, kira.rerolls(roll)) == (kira.shadow, dice)

    with kira.changing(fight=marks * MARK, momentum=2):
        kira.take(kira.roll("strike", way, STRONG, match=True))

    moves = ("clash", "strike", "strike")
    assert [kira.roll(move, "+edge", MISS).latest.adds for move in moves] == [0, 1, 0]
