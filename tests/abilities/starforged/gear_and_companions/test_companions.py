"""Each companion's abilities, with the values that its card gives."""

import pytest

from tests.abilities.starforged.gear_and_companions.cases import (
    A_MOVE,
    ACTION_DIE,
    ANY_DICE,
    HEALTH,
    MARK,
    PROGRESS,
    Kira,
    Rerolled,
    Ticked,
    each,
    momentum,
)
from tests.moves.outcomes.playing import MISS, STRONG, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database, pytest.mark.usefixtures("starforged")]

ONE = momentum(1)
CASES = [
    Ticked("banshee 1", "undertake_an_expedition set_a_course", rolls=HEALTH),
    Ticked("banshee 2", "face_danger gather_information", 1, hit=ONE, match=ONE),
    Rerolled(
        "banshee 3",
        "enter_the_fray gain_ground react_under_fire strike clash battle",
        ACTION_DIE,
        below=2,
        never_on="face_danger",
    ),
    Ticked("combat_bot 1", "strike", 1),
    Ticked("combat_bot 1", "clash", hit=ONE),
    Ticked("combat_bot 2", "gain_ground compel", rolls=HEALTH, hit=ONE, match=ONE),
    Ticked("combat_bot 3", "react_under_fire", rolls=HEALTH, strong=PROGRESS),
    Ticked("glowcat 1", "secure_an_advantage", HEALTH),
    Rerolled("glowcat 2", "compel", ACTION_DIE, below=HEALTH, never_on="face_danger"),
    Ticked("glowcat 3", "endure_stress", 1, match=momentum(HEALTH)),
    Ticked("protocol_bot 1", "face_danger compel", 1, match={"bonds": 1}),
    Rerolled("protocol_bot 3", "compel face_danger", ACTION_DIE, below=HEALTH),
    Ticked("rockhorn 1", "face_danger strike", rolls=HEALTH),
    Rerolled("rockhorn 3", "endure_stress", ACTION_DIE, below=HEALTH, never_on="face_danger"),
    Ticked("sidekick 2", "enter_the_fray", hit=momentum(2)),
    Ticked("sidekick 2", "clash", 1),
    Ticked("sidekick 3", "face_danger react_under_fire", rolls=HEALTH, hit=ONE),
    Ticked("sprite 1", A_MOVE, HEALTH),
    Ticked("sprite 2", "secure_an_advantage gather_information", 1, values={"health": 1}),
    Ticked("survey_bot 1", "undertake_an_expedition", 1, stat="+wits"),
    Ticked(
        "survey_bot 2",
        "secure_an_advantage",
        rolls=HEALTH,
        hit={"expedition": MARK},
        match={"discoveries": 1},
    ),
    Ticked("survey_bot 3", "explore_a_waypoint face_danger", rolls=HEALTH, hit=ONE),
    Ticked("symbiote 1", "strike face_danger", HEALTH),
    Rerolled("symbiote 2", A_MOVE, ANY_DICE, price={"spirit": -2}),
    Ticked("utility_bot 1", A_MOVE, rolls=HEALTH, hit=ONE, match=ONE),
    Ticked("utility_bot 2", "repair", 1),
    Ticked("utility_bot 3", "check_your_gear", rolls=HEALTH, hit=ONE),
    Ticked("voidglider 1", "undertake_an_expedition", 1),
    Ticked("voidglider 2", A_MOVE, rolls=HEALTH),
    Ticked("voidglider 3", "face_danger strike", rolls=HEALTH, hit=ONE),
]


@each(CASES)
def test_it_pays_what_its_card_says(table, case):
    case.check(Kira(table, case.name, values=case.values))


def test_combat_bot_3_wins_control_on_a_weak_hit_once_a_fight(table):
    kira = Kira(table, "combat_bot 3", position="bad_spot")

    kira.take(kira.roll("react_under_fire", "Combat Bot", WEAK), "endure_harm")

    assert kira.position == "in_control"
    assert "Used this fight" in kira.form("react_under_fire").html


def test_protocol_bot_2_gives_momentum_with_no_roll(table):
    kira = Kira(table, "protocol_bot 2")
    with kira.changing(momentum=1):
        kira.press_on_card("+1 momentum")


@pytest.mark.parametrize(
    ("words", "more"),
    [("health", {"its_health": 2}), ("momentum", {"its_health": 1, "momentum": 1})],
)
def test_rockhorn_2_makes_a_weak_hit_strong_and_pays_for_a_match(table, words, more):
    kira = Kira(table, "rockhorn 2")
    with kira.changing(its_health=1):
        roll = kira.roll("companion_takes_a_hit", result=WEAK)
        kira.take(roll)
    assert roll.outcome == STRONG

    with kira.changing(**more):
        kira.take(kira.roll("companion_takes_a_hit", result=STRONG, match=True))
        kira.press("Rockhorn:", words)


def test_rockhorn_2_is_not_for_another_companion(table):
    kira = Kira(table, "rockhorn 2")
    sprite = table.asset(kira.me, "companion/sprite")

    about = {"asset": sprite.pk, "step": "roll"}

    assert kira.roll("companion_takes_a_hit", result=WEAK, query=about).outcome == WEAK


def test_rockhorn_3_is_only_for_a_miss(table):
    kira = Kira(table, "rockhorn 3", health=3)

    assert kira.rerolls(kira.barely_miss("endure_harm")) == ACTION_DIE
    assert kira.rerolls(kira.roll("endure_harm", die=1, first=1, second=6)) == set()


@pytest.mark.parametrize(("second", "bonds"), [(5, 1), (6, 0)])
def test_sidekick_1_marks_a_bond_for_a_match_after_the_reroll(table, second, bonds):
    kira = Kira(table, "sidekick 1")
    assert kira.rerolls(kira.barely_miss("face_danger")) == set()
    kira.leave_the_fight()
    assert kira.rerolls(kira.barely_miss("face_danger", die=HEALTH)) == set()
    roll = kira.roll("face_danger", "+wits", die=1, first=5, second=second)
    table.dice.will_roll(6)

    with kira.changing(momentum=1, bonds=bonds):
        kira.press("Sidekick", "reroll")
        kira.take(roll)


def test_sprite_3_mends_itself(table):
    kira = Kira(table, "sprite 3", values={"health": 0, "out_of_action": True})

    kira.press_on_card("Rest")

    assert (kira.value("health"), kira.value("out_of_action")) == (2, False)


def test_survey_bot_1_is_only_with_wits(table):
    kira = Kira(table, "survey_bot 1")
    assert kira.roll("undertake_an_expedition", "+edge", MISS).latest.adds == 0


def test_survey_bot_2_is_once_an_expedition(table):
    kira = Kira(table, "survey_bot 2")
    kira.roll("secure_an_advantage", "Survey Bot", MISS)
    assert "Used this expedition" in kira.form("secure_an_advantage").html


def test_symbiote_1_is_healed_with_spirit_and_can_take_harm(table):
    kira = Kira(table, "symbiote 1", values={"health": 0})
    with kira.changing(spirit=-2, its_health=2):
        kira.press_on_card("+2", "health")

    with kira.changing(its_health=-1):
        kira.take(kira.roll("face_danger", result=WEAK), "companion_takes_a_hit")


def test_symbiote_1_loses_its_bond_on_a_one(table):
    kira = Kira(table, "symbiote 1")

    kira.take(kira.roll("strike", result=MISS, tick=True))

    assert kira.boxes("strike") == []


def test_symbiote_2_loses_its_bond_on_a_rerolled_one(table):
    kira = Kira(table, "symbiote 2", 1)
    roll = kira.barely_miss("strike", die=2)

    kira.press("Reroll these dice", dice="die", die=1)
    kira.take(roll)

    assert kira.boxes("strike") == []


def test_symbiote_3_has_a_third_point_of_health(table):
    assert Kira(table, "symbiote 3").held.control("health").high == 3


def test_utility_bot_2_rerolls_a_miss_for_momentum(table):
    kira = Kira(table, "utility_bot 2")
    assert kira.rerolls(kira.roll("repair", result=WEAK, tick=True)) == set()

    assert kira.rerolls(kira.barely_miss("repair", tick=True)) == ANY_DICE
    with kira.changing(momentum=-2):
        kira.press("Utility Bot", "reroll")
