import pytest

from forge.rules.refusal import Refusal
from tests.moves.outcomes.playing import (
    DANGEROUS,
    EPIC,
    EXTREME,
    FORMIDABLE,
    MISS,
    STRONG,
    TROUBLESOME,
    WEAK,
)

SWEAR, FULFILL = "quest/swear_an_iron_vow", "quest/fulfill_your_vow"


@pytest.mark.parametrize(("outcome", "momentum"), [(STRONG, 4), (WEAK, 3)])
def test_swearing_a_vow_writes_it_and_gives_momentum(table, play, outcome, momentum):
    kira = table.character(momentum=2)

    play.take(kira, SWEAR, "heart", outcome, name="Bring them home", rank=EXTREME)

    vow = kira.stakes.get().track
    assert (vow.kind, vow.name, vow.rank, kira.momentum) == ("vow", "Bring them home", 4, momentum)


@pytest.mark.parametrize(("bonded", "adds"), [(False, 1), (True, 2)])
def test_a_vow_sworn_to_a_connection_adds_one_or_two_with_a_bond(table, play, bonded, adds):
    kira = table.character()
    friend = table.track(kira, kind="connection", bonded=bonded)

    roll = play.roll(kira, SWEAR, "heart", STRONG, boost=f"sworn{friend.pk}", name="Go", rank=1)
    assert roll.latest.adds == adds


def test_a_milestone_marks_progress_on_the_vow_that_is_picked(table, play):
    kira = table.character()
    one, other = table.track(kira, rank=FORMIDABLE), table.track(kira)

    with pytest.raises(Refusal, match="Say which"):
        table.make(kira, "quest/reach_a_milestone")
    table.make(kira, "quest/reach_a_milestone", target=one)

    assert (one.ticks, other.ticks) == (4, 0)


@pytest.mark.parametrize(
    ("rank", "full", "lower"),
    [(TROUBLESOME, 1, 0), (DANGEROUS, 2, 1), (FORMIDABLE, 4, 2), (EXTREME, 8, 4), (EPIC, 12, 8)],
)
def test_a_fulfilled_vow_is_rewarded_by_its_rank(table, play, rank, full, lower):
    for outcome, option, ticks in (
        (STRONG, "take", full),
        (WEAK, "set_right", full),
        (WEAK, "let_be", lower),
    ):
        kira = table.character()
        vow = table.track(kira, rank=rank, ticks=24)

        play.take(kira, FULFILL, vow, outcome, option)

        assert (kira.quests, kira.experience, vow.status) == (ticks, ticks // 4 * 2, "finished")


def test_a_vow_rolled_twice_is_rewarded_once(table, play):
    kira = table.character()
    vow = table.track(kira, ticks=24)
    first = play.roll(kira, FULFILL, vow, STRONG)

    play.take(kira, FULFILL, vow, STRONG)

    assert play.barred(first) == {"take": "“Find the lost convoy” is closed."}


@pytest.mark.parametrize(("rank", "raised"), [(DANGEROUS, FORMIDABLE), (EPIC, EPIC)])
def test_recommitting_clears_the_lower_die_in_boxes_and_raises_the_rank(table, play, rank, raised):
    kira = table.character()
    vow = table.track(kira, rank=rank, ticks=26)
    roll = play.roll(kira, FULFILL, vow, MISS)

    table.dice.will_roll(7, 2)
    table.take(roll, "recommit")

    assert (vow.ticks, vow.rank, vow.status) == (18, raised, "open")


def test_giving_up_forsakes_that_vow_and_offers_its_costs(table, play):
    kira = table.character()
    vow, other = table.track(kira, ticks=24), table.track(kira)
    table.asset(kira, "path/ace")

    play.take(kira, FULFILL, vow, MISS, "give_up")
    forsaking = play.last("quest/forsake_your_vow")
    table.take(forsaking, "asset")

    assert (vow.status, other.status) == ("forsaken", "open")
    assert (kira.assets.count(), kira.experience) == (0, 0)
    assert "stress" in play.offered(forsaking)


@pytest.mark.parametrize("burden", ["doomed", "tormented", "indebted"])
def test_a_fulfilled_vow_may_lift_the_burden_that_it_was_sworn_under(table, play, burden):
    kira = table.character(impacts=["wounded", burden])

    roll = play.take(kira, FULFILL, table.track(kira, ticks=24), STRONG, "take", "lift")

    assert (kira.impacts, play.offered(roll)) == (["wounded"], [])
