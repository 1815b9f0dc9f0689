import pytest

from campaigns.moves.models import OracleRoll
from campaigns.tracks.models import Track
from tests.moves.outcomes.playing import (
    DANGEROUS,
    FORMIDABLE,
    MISS,
    STRONG,
    WEAK,
)

IN_CONTROL, BAD_SPOT = "in_control", "bad_spot"
DECIDE = "combat/take_decisive_action"


@pytest.mark.parametrize(
    ("move", "outcome", "choices", "position", "momentum", "times"),
    [
        ("enter_the_fray", STRONG, ["take"], IN_CONTROL, 4, 0),
        ("enter_the_fray", WEAK, ["control"], IN_CONTROL, 2, 0),
        ("enter_the_fray", WEAK, ["momentum"], BAD_SPOT, 4, 0),
        ("enter_the_fray", MISS, ["take"], BAD_SPOT, 2, 0),
        ("gain_ground", STRONG, ["progress", "momentum"], IN_CONTROL, 4, 1),
        ("gain_ground", WEAK, ["progress"], IN_CONTROL, 2, 1),
        ("gain_ground", MISS, ["take"], BAD_SPOT, 2, 0),
        ("react_under_fire", STRONG, ["take"], IN_CONTROL, 3, 0),
        ("react_under_fire", WEAK, ["lose_momentum"], BAD_SPOT, 1, 0),
        ("react_under_fire", MISS, ["take"], BAD_SPOT, 2, 0),
        ("strike", STRONG, ["take"], IN_CONTROL, 2, 2),
        ("strike", WEAK, ["take"], BAD_SPOT, 2, 2),
        ("strike", MISS, ["take"], BAD_SPOT, 2, 0),
        ("clash", STRONG, ["take"], IN_CONTROL, 2, 2),
        ("clash", WEAK, ["take"], BAD_SPOT, 2, 1),
        ("clash", MISS, ["take"], BAD_SPOT, 2, 0),
    ],
)
def test_each_exchange_sets_position_momentum_and_progress(
    table, play, move, outcome, choices, position, momentum, times
):
    kira = table.character(momentum=2)
    fight = table.track(kira, kind="fight", rank=FORMIDABLE)

    roll = play.take(kira, f"combat/{move}", "iron", outcome, *choices)

    assert (kira.position, kira.momentum, fight.ticks) == (position, momentum, 4 * times)
    assert play.offered(roll) == []


def test_decisive_action_wins_the_objective_and_ends_the_fight_for_everyone(table, play):
    kira, tomas = table.character(momentum=2, position=IN_CONTROL), table.ally(position=BAD_SPOT)
    fight = table.track(kira, tomas, kind="fight", ticks=24)

    play.take(kira, DECIDE, fight, STRONG)

    assert (fight.status, kira.momentum, kira.position, tomas.position) == ("finished", 3, "", "")


def test_a_weak_hit_leaves_you_in_a_bad_spot_if_an_objective_remains(table, play):
    kira = table.character(position=IN_CONTROL)
    fight = table.track(kira, kind="fight", ticks=24)
    table.track(kira, kind="fight")

    play.take(kira, DECIDE, fight, WEAK, "take", "table")

    assert (fight.status, kira.position, OracleRoll.objects.count()) == ("finished", BAD_SPOT, 1)


@pytest.mark.parametrize(
    ("challenge", "outcome", "failure_ticks"),
    [((2, 2), STRONG, 5), ((2, 3), WEAK, 5), ((2, 9), MISS, 8), ((8, 9), MISS, 8)],
)
def test_a_bad_spot_lowers_decisive_action_and_a_weak_hit_marks_three_failure_ticks(
    table, play, challenge, outcome, failure_ticks
):
    kira = table.character(position=BAD_SPOT, failure_ticks=5)

    roll = table.roll(kira, table.track(kira, kind="fight", ticks=24), challenge=challenge)

    assert (roll.outcome, kira.failure_ticks) == (outcome, failure_ticks)


def test_facing_defeat_clears_the_objective_and_may_set_another(table, play):
    kira = table.character(position=IN_CONTROL)
    fight = table.track(kira, kind="fight")

    defeat = table.make(kira, "combat/face_defeat")
    assert (fight.status, kira.position) == ("forsaken", "")
    table.take(defeat, "objective", name="Get out alive", rank=DANGEROUS)

    assert (Track.objects.open().get().name, kira.position) == ("Get out alive", BAD_SPOT)
    assert play.last("fate/pay_the_price")


def test_each_ally_in_a_battle_takes_two_momentum_once(table, play):
    kira, tomas = table.character(momentum=2), table.ally(momentum=0)

    roll = play.take(kira, "combat/battle", "iron", STRONG)
    table.take(roll, by=tomas)

    assert (kira.momentum, tomas.momentum, play.offered(roll, tomas)) == (4, 2, [])
