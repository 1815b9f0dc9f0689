"""The starship's and each support vehicle's abilities, with the values that its card gives."""

import pytest

from tests.abilities.starforged.gear_and_companions.cases import (
    A_MOVE,
    ANY_DICE,
    INTEGRITY,
    MARK,
    ONE_CHALLENGE,
    PROGRESS,
    Kira,
    Rerolled,
    Ticked,
    each,
    momentum,
)
from tests.moves.outcomes.playing import DANGEROUS, MISS, STRONG, TROUBLESOME, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database, pytest.mark.usefixtures("starforged")]

ONE = momentum(1)
PILOTING = "face_danger gain_ground react_under_fire"
CASES = [
    Rerolled("exosuit 2", A_MOVE, ANY_DICE, price={"supply": -1}),
    Rerolled("exosuit 3", "withstand_damage", ONE_CHALLENGE, never_on="face_danger"),
    Ticked(
        "hoverbike 1", "undertake_an_expedition", stat="+edge", hit=ONE, match={"expedition": MARK}
    ),
    Ticked("rover 1", "undertake_an_expedition set_a_course", 1),
    Rerolled("rover 1", "finish_an_expedition", ONE_CHALLENGE),
    Ticked("rover 3", "face_danger react_under_fire", rolls=INTEGRITY, hit=ONE),
    Ticked("service_pod 1", A_MOVE, 1, hit=ONE),
    Ticked("service_pod 2", PILOTING, 2, rolls=INTEGRITY, stat="Careful", price=momentum(-1)),
    Ticked("service_pod 2", PILOTING, rolls=INTEGRITY, stat="Reckless", hit=ONE),
    Ticked("shuttle 2", "face_danger react_under_fire", 1, hit=ONE),
    Ticked("shuttle 3", "withstand_damage", 1, tick=None),
    Ticked("skiff 1", "undertake_an_expedition set_a_course", rolls=INTEGRITY, hit=ONE),
    Ticked("skiff 2", "strike clash", rolls=INTEGRITY, hit=ONE, match=PROGRESS),
    Ticked("skiff 3", "check_your_gear", 1, hit=ONE),
    Ticked("snub_fighter 1", "enter_the_fray", rolls=INTEGRITY, hit=momentum(2)),
    Ticked("snub_fighter 2", "strike clash", 1, match=PROGRESS),
]


@each(CASES)
def test_it_pays_what_its_card_says(table, case):
    case.check(Kira(table, case.name, values=case.values))


@pytest.mark.parametrize(
    ("rank", "result", "bonds"),
    [(DANGEROUS, STRONG, 1), (DANGEROUS, WEAK, 1), (DANGEROUS, MISS, 0), (TROUBLESOME, STRONG, 0)],
)
def test_starship_2_marks_a_bond_for_all_aboard(table, rank, result, bonds):
    kira, tomas = Kira(table, "starship 2"), table.ally()
    journey = table.track(kira.me, tomas, kind="expedition", name="Home", rank=rank, ticks=20)

    roll = kira.roll("finish_an_expedition", journey, result)
    kira.take(roll, "abandon" if result == MISS else "take")

    assert (kira.bonds, tomas.bonds) == (bonds, bonds)


@pytest.mark.parametrize(
    ("result", "option", "changes"),
    [
        (STRONG, "momentum", {"momentum": 1}),
        (WEAK, "press_on", {"spirit": -1}),
        (MISS, "momentum", {"momentum": -2, "spirit": -1}),
    ],
)
def test_starship_3_rolls_heart_at_the_risk_of_stress(table, result, option, changes):
    kira = Kira(table, "starship 3")
    with kira.changing(**changes):
        roll = kira.roll("withstand_damage", "heart", result)
        kira.take(roll, option)
    assert roll.value == kira.heart


def test_exosuit_1_puts_its_integrity_on_the_action_die(table):
    kira = Kira(table, "exosuit 1")
    roll = kira.roll("face_danger", "+iron", die=1, first=3, second=9)

    with kira.changing(momentum=-1):
        kira.press("Exosuit")

    assert (roll.latest.die, roll.outcome) == (INTEGRITY, WEAK)


def test_exosuit_2_can_burn_cargo_as_any_sacrifice_can(table):
    kira = Kira(table, "exosuit 2")
    hold = table.asset(kira.me, "module/expanded_hold", cargo=2)
    kira.barely_miss("face_danger")

    with kira.changing():
        kira.press("Exosuit", "reroll")
        kira.press("−1 cargo")

    assert kira.value("cargo", hold) == 1


def test_hoverbike_1_is_only_with_edge(table):
    kira = Kira(table, "hoverbike 1")
    with kira.changing(expedition=MARK):
        kira.take(kira.roll("undertake_an_expedition", "+wits", STRONG, match=True))


def test_hoverbike_2_is_all_or_nothing(table):
    kira = Kira(table, "hoverbike 2")
    with kira.changing(momentum=1 + 2):
        roll = kira.roll("face_danger", "+iron", STRONG, tick=True)
        kira.take(roll)

    assert roll.latest.adds == INTEGRITY
    assert kira.roll("face_danger", "+iron", WEAK, tick=True).outcome == MISS


@pytest.mark.parametrize(("face", "left"), [(4, 2), (5, 8), (6, 8)])
def test_hoverbike_3_may_keep_momentum_after_a_burn(table, face, left):
    kira = Kira(table, "hoverbike 3", momentum=8)
    roll = kira.barely_miss("face_danger")
    assert kira.offered("Hoverbike") == []
    table.burn_momentum(roll)
    table.dice.will_roll(face)

    kira.press("Hoverbike:")

    assert (roll.outcome, kira.momentum) == (WEAK, left)


def test_rover_2_is_left_to_the_player(table):
    assert "Apply by hand" in Kira(table, "rover 2").part("panel", open="assets").html


def test_service_pod_3_trades_damage_for_a_strong_hit(table):
    kira = Kira(table, "service_pod 3")
    with kira.changing(momentum=1, integrity=-2):
        roll = kira.roll("face_danger", tick=True)
        kira.take(roll)
    assert (roll.kind, roll.outcome) == ("automatic", STRONG)


def test_shuttle_1_gives_everyone_momentum_on_arrival(table):
    kira, tomas = Kira(table, "shuttle 1"), table.ally(momentum=0)

    with kira.changing(momentum=1):
        kira.press_on_card("+1 momentum")

    assert tomas.momentum == 1


def test_snub_fighter_3_pays_for_every_fifth_victory(table):
    kira = Kira(table, "snub_fighter 3", values={"2-victory_marks": 3})
    quests = []
    for _ in range(7):
        kira.press_on_card("+1 victory")
        quests.append(kira.quests)

    assert (quests, kira.value("2-victory_marks")) == ([0, 2, 2, 2, 2, 2, 4], 10)
