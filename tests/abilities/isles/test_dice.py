"""Cards that roll dice of their own, or change what the dice say."""

import pytest

from campaigns.characters.models import HeldAsset
from campaigns.moves.models import OracleRoll
from tests.abilities.holder import saying
from tests.moves.outcomes.playing import MISS, STRONG

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

DANGER = "adventure/face_danger"


def test_the_skulls_ten_pays_on_a_hit_and_a_box_for_a_match(holding, dice):
    kira = holding("companion/chattering_skull", 1, 2, momentum=2)
    dice.will_roll(9)
    kira.take(kira.roll(DANGER, "+wits", STRONG, match=True))
    assert (kira.momentum, kira.next_move_adds, kira.bonds) == (3, 0, 0)

    dice.will_roll(10)
    kira.take(kira.roll(DANGER, "+wits", STRONG, match=True))
    assert (kira.momentum, kira.next_move_adds, kira.bonds) == (5, 1, 4)


def test_the_skulls_ten_rerolls_a_miss_and_then_pays_nothing(holding, dice, table):
    kira = holding("companion/chattering_skull", momentum=2)
    dice.will_roll(10)
    roll = kira.roll(DANGER, "+wits", MISS)
    dice.will_roll(6, 1, 2)
    kira.press("Skull", "reroll")
    kira.take(roll)

    assert (kira.momentum, kira.next_move_adds, kira.failure_ticks) == (3, 0, 0)


def test_the_cursed_die_stands_in_once_a_situation(holding, dice, table):
    kira = holding("companion/chattering_skull", 1, 3, wits=1)
    fight = kira.track("fight")
    dice.will_roll(9)
    kira.roll(DANGER, "+wits", die=2, first=8, second=9)
    kira.press("Skull", "once a situation")
    assert table.current_roll(kira.me).latest.result.score == 10

    dice.will_roll(9)
    kira.roll(DANGER, "+wits", die=2, first=8, second=9)
    assert not kira.offered("once a situation")

    kira.take(kira.roll("take_decisive_action", fight, MISS))
    assert not kira.value("used2")


@pytest.mark.parametrize(
    ("way", "faces", "kept", "momentum"),
    [("True to", (2, 5), 5, 3), ("Against its", (2, 5), 2, 3), ("True to", (4, 4), 4, 4)],
)
def test_a_shapechanger_keeps_one_of_two_dice(holding, dice, way, faces, kept, momentum):
    kira = holding("path/shapechanger", 1, 2, momentum=2, wits=2)
    dice.will_roll(*faces)
    roll = kira.roll(DANGER, "+wits", tick=way, first=1, second=2)
    kira.take(roll)

    assert (roll.latest.die, kira.momentum) == (kept, momentum)


def test_pistols_roll_three_dice_and_can_run_out(holding, dice):
    kira = holding("path/pistoleer", 1, 2)
    kira.track("fight")
    dice.will_roll(1, 3, 2)
    roll = kira.roll("strike", "+edge", tick=True, first=10, second=9)
    assert roll.latest.die == 3

    kira.take(kira.roll("check_your_gear", "+supply", MISS))
    assert kira.value("empty")
    assert not saying(kira.form("strike").inputs, "Pistoleer")


def test_a_bold_shot_keeps_the_two_highest(holding):
    kira = holding("path/musketeer", 2, edge=2)
    kira.track("fight")
    roll = kira.roll("clash", "+edge", tick=True, die=4, first=1, second=5, third=9)

    assert (roll.latest.result.challenge, roll.outcome) == ((5, 9), STRONG)


def test_a_jinx_gives_up_a_box_to_roll_again(holding, dice, table):
    kira = holding("path/jinx", 2)
    kira.roll("fulfill_your_vow", kira.track("vow", ticks=24), first=2, second=9)
    dice.will_roll(5, 6)
    kira.press("Jinx", "progress score")
    roll = table.current_roll(kira.me)

    assert (roll.latest.result.score, roll.outcome) == (5, MISS)


def test_the_figurehead_rerolls_only_its_own_stat_while_lucky(holding):
    kira = holding("module/lucky_figurehead", 1, 2, values={"linked_stat": "iron"})
    kira.roll(DANGER, "+wits", MISS, match=True)
    assert not kira.offered("Figurehead", "reroll")
    kira.roll(DANGER, "+iron", MISS, match=True)
    assert kira.offered("Figurehead", "reroll")

    kira.take(kira.roll("depart_port", None, MISS))
    kira.roll(DANGER, "+iron", MISS, match=True)
    assert not kira.offered("Figurehead", "reroll")


@pytest.mark.parametrize(("face", "name"), [(25, "Action"), (26, "Theme"), (100, "Focus")])
def test_the_parrot_speaks_from_one_of_four_tables(holding, dice, face, name):
    kira = holding("companion/parrot", momentum=2)
    dice.will_roll(face, 1)
    kira.press_on_card("Hear what")
    kira.press("It fits")

    assert name in str(OracleRoll.objects.get())
    assert kira.momentum == 3


@pytest.mark.parametrize(("face", "clock"), [(50, []), (51, [3])])
def test_the_kraken_may_turn_once_its_clock_is_full(holding, dice, face, clock):
    kira = holding("companion/kraken", values={"0-clock": 3})
    assert kira.roll("take_decisive_action", kira.track("fight"), tick=True).outcome == STRONG
    dice.will_roll(face)
    kira.press_on_card("turns on you")
    kira.press("epic foe" if face == 50 else "on its clock")

    assert [held.values["0-clock"] for held in HeldAsset.objects.all()] == clock
