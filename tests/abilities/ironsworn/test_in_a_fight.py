"""Harm, initiative and armor."""

import pytest

from tests.abilities.holder import saying
from tests.abilities.ironsworn.playing import boxes, foe, harm_to, play
from tests.moves.outcomes.playing import (
    STRONG,
    WEAK,
)

pytestmark = [pytest.mark.slow, pytest.mark.one_database, pytest.mark.usefixtures("ironsworn")]


@pytest.mark.parametrize(
    ("card", "ability", "result", "how", "harm", "position"),
    [
        ("companion/horse", 3, STRONG, {"tick": True}, 4, "in_control"),
        ("companion/young_wyvern", 3, WEAK, {"using": "+heart"}, 3, "bad_spot"),
        ("combat_talent/thunder_bringer", 2, STRONG, {"tick": True}, 2, "in_control"),
        ("combat_talent/slinger", 2, WEAK, {"tick": "Keep them off"}, 1, "in_control"),
        ("combat_talent/duelist", 1, WEAK, {"tick": True}, 0, "bad_spot"),
    ],
)
def test_a_strike(holding, card, ability, result, how, harm, position):
    kira = holding(card, ability)
    track = foe(kira)
    play(kira, "strike", result, **how)
    assert (harm_to(track), kira.position) == (harm, position)


def test_a_burn_sharpens_a_sword_and_keeps_a_veterans_initiative_once(holding, table):
    kira = holding("combat_talent/swordmaster", 1, momentum=8)
    table.asset(kira.me, "path/veteran")
    track = foe(kira)
    made = kira.roll("strike", die=1, first=7, second=10)
    table.burn_momentum(made)
    kira.press("Veteran", "once a fight")
    kira.take(made)
    assert (harm_to(track), kira.momentum, kira.next_move_adds) == (4, 3, 2)
    assert kira.position == "in_control"


def test_a_strike_straight_after_a_strong_clash_adds_one(holding):
    kira = holding("combat_talent/swordmaster", 2)
    foe(kira)
    play(kira, "clash", STRONG, option="momentum")
    assert [kira.roll("strike", result=STRONG).latest.adds for _ in range(2)] == [1, 0]


def test_honorbound_joins_only_the_move_that_turns_the_tide(holding, table):
    kira = holding("path/honorbound")
    foe(kira)
    table.make(kira.me, "combat/turn_the_tide")
    assert [kira.roll("strike", result=STRONG).latest.adds for _ in range(2)] == [2, 0]


def test_armor_follows_what_is_equipped(holding, table):
    kira = holding("combat_talent/ironclad", momentum=10)
    foe(kira)
    for equipped, adds, most in (("lightly_armored", 1, 10), ("geared_for_war", 2, 9)):
        table.do(kira.me, "characters:write-on-asset", kira.held, equipped=equipped)
        made = kira.roll("endure_harm", result=WEAK, query={"step": "roll"})
        assert (made.latest.adds, table.limits(kira)[0], kira.momentum) == (adds, most, most)


def test_geared_for_war_is_encumbered_and_counts_once(holding, table):
    kira = holding("combat_talent/ironclad", impacts=["encumbered"])
    for equipped in ("lightly_armored", "geared_for_war"):
        table.do(kira.me, "characters:write-on-asset", kira.held, equipped=equipped)
        assert table.limits(kira) == (9, 1)


def test_a_duelist_who_is_bared_has_no_armor_or_shield(holding, table):
    kira = holding("combat_talent/ironclad", 1, 2, values={"equipped": "geared_for_war"})
    table.asset(kira.me, "combat_talent/shield_bearer")
    foe(kira)
    assert len(saying(kira.form("clash").inputs, "Shield-Bearer") + boxes(kira, "clash")) == 2
    kira.take(play(kira, "draw_the_circle", WEAK), "bare")
    assert saying(kira.form("clash").inputs, "Shield-Bearer") + boxes(kira, "clash") == []


def test_a_display_is_used_up_only_by_its_reroll(holding):
    kira = holding("combat_talent/duelist", 2)
    foe(kira)
    for result in (STRONG, WEAK):
        kira.roll("secure_an_advantage", "+edge", result, tick=True)
    kira.press("Duelist", "reroll")
    assert boxes(kira, "secure_an_advantage") == []


def test_a_shield_takes_the_harm_and_gives_initiative_once_a_fight(holding, table):
    kira = holding("combat_talent/shield_bearer", 1, 3)
    foe(kira)
    for position in ("in_control", "bad_spot"):
        table.do(kira.me, "characters:switch-control", kira.held, control="destroyed")
        play(kira, "face_danger", WEAK, option="harm")
        kira.press("Give up the shield")
        assert (kira.health, kira.position, boxes(kira, "clash")) == (5, position, [])


def test_a_berserker_is_paid_only_for_taking_the_momentum(holding):
    kira = holding("combat_talent/berserker", 3, health=3, momentum=2)
    foe(kira)
    for option, momentum in (("momentum", 6), ("exchange", 5)):
        play(kira, "endure_harm", STRONG, option=option, tick=True, query={"step": "roll"})
        assert kira.momentum == momentum


def test_a_rune_adds_a_die_of_harm_once(holding, dice):
    kira = holding("combat_talent/sunderer", 3)
    play(kira, "carve_rune", STRONG)
    track = foe(kira)
    dice.will_roll(4)
    play(kira, "strike", WEAK, tick=True)
    assert (harm_to(track), boxes(kira, "strike")) == (6, [])


def test_a_leech_drinks_as_much_as_it_inflicts(holding, table):
    kira = holding("ritual/leech", health=1, momentum=2)
    play(kira, "draw_blood_rune", WEAK)
    assert table.limits(kira) == (9, 1)
    track = foe(kira)
    play(kira, "strike", STRONG, tick=True)
    for gain in ("health",) * 3 + ("momentum",) * 2:
        kira.press("Leech", f"+1 {gain}")
    assert (harm_to(track), kira.health, kira.momentum, table.limits(kira)) == (5, 4, 4, (10, 2))
    assert kira.offered("Leech") == []


def test_light_is_rolled_spent_and_inflicted(holding):
    kira = holding("ritual/lightbearer", 1, 2)
    play(kira, "capture_light", WEAK)
    track = foe(kira)
    assert len(saying(kira.form("strike").buttons, "Lightbearer")) == 3
    made = play(kira, "strike", WEAK, "Lightbearer 2")
    assert (made.value, kira.value("light"), harm_to(track)) == (2, 1, 3)


def test_an_improved_ward_gives_each_thing_once(holding):
    kira = holding("ritual/ward", 1, 2, momentum=2)
    kira.take(play(kira, "ward", STRONG, option="crossing"), "harm")
    track = foe(kira)
    kira.press_on_card("A foe crosses")
    play(kira, "strike", WEAK, tick=True)
    assert (kira.momentum, harm_to(track)) == (4, 4)
    assert not any(map(kira.value, ("crossing", "harm", "trap")))
