import pytest

from campaigns.moves.models import OracleRoll
from tests.moves.outcomes.playing import (
    DANGEROUS,
    EXTREME,
    FORMIDABLE,
    MISS,
    STRONG,
    TROUBLESOME,
    WEAK,
)

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

UNDERTAKE, EXPLORE = "exploration/undertake_an_expedition", "exploration/explore_a_waypoint"
FINISH = "exploration/finish_an_expedition"


def test_an_expedition_is_named_as_it_is_rolled_and_a_strong_hit_marks_it(table, play):
    kira = table.character()

    play.take(kira, UNDERTAKE, "wits", STRONG, name="The Veil", rank=TROUBLESOME)

    assert kira.stakes.get().track.ticks == 12


@pytest.mark.parametrize(
    ("choices", "after"),
    [
        (("suffer", "endure_harm"), (3, 5)),
        (("suffer_twice", "endure_harm", "endure_stress"), (4, 4)),
        (("peril",), (5, 5)),
    ],
)
def test_a_weak_hit_on_the_way_costs_two_or_twice_one_or_a_peril(table, play, choices, after):
    for move, stat, ticks in ((UNDERTAKE, "wits", 8), ("exploration/set_a_course", "supply", 0)):
        kira = table.character()
        expedition = table.track(kira, kind="expedition", rank=DANGEROUS)

        roll = play.take(kira, move, stat, WEAK, *choices)

        assert (kira.health, kira.spirit) == after
        assert (expedition.ticks, play.offered(roll)) == (ticks, [])


def test_set_a_course_gives_one_momentum(table, play):
    kira = table.character(momentum=2)

    play.take(kira, "exploration/set_a_course", "supply", STRONG)

    assert kira.momentum == 3


@pytest.mark.parametrize(
    ("outcome", "choice", "after"),
    [(STRONG, "opportunity", (4, 0)), (STRONG, "progress", (2, 8)), (WEAK, "take", (3, 0))],
)
def test_a_waypoint_gives_momentum_or_progress(table, play, outcome, choice, after):
    kira = table.character(momentum=2)
    expedition = table.track(kira, kind="expedition", rank=DANGEROUS)

    play.take(kira, EXPLORE, "wits", outcome, choice)

    assert (kira.momentum, expedition.ticks) == after


@pytest.mark.parametrize(("outcome", "option"), [(STRONG, "discovery"), (MISS, "chaos")])
def test_only_a_match_at_a_waypoint_leads_to_a_discovery_or_chaos(table, play, outcome, option):
    kira = table.character()

    assert option not in play.offered(play.roll(kira, EXPLORE, "wits", outcome))
    assert option in play.offered(play.roll(kira, EXPLORE, "wits", outcome, match=True))


def test_a_discovery_marks_two_ticks_for_the_whole_crew(table, play):
    kira, tomas = table.character(), table.ally()

    table.take(table.make(kira, "exploration/make_a_discovery", "table"), "engage")

    assert (kira.discoveries, tomas.discoveries) == (2, 2)


def test_chaos_marks_one_tick_for_each_aspect_confronted(table, play):
    kira, tomas = table.character(), table.ally()

    chaos = table.make(kira, "exploration/confront_chaos", "aspects_2")
    for option in ("table", "confront", "confront"):
        table.take(chaos, option)

    assert (OracleRoll.objects.count(), kira.discoveries, tomas.discoveries) == (2, 2, 2)
    assert play.offered(chaos) == []


@pytest.mark.parametrize(("outcome", "ticks"), [(STRONG, 4), (WEAK, 2)])
def test_a_formidable_expedition_earns_a_box_or_two_ticks(table, play, outcome, ticks):
    kira = table.character()
    expedition = table.track(kira, kind="expedition", rank=FORMIDABLE, ticks=24)

    play.take(kira, FINISH, expedition, outcome)

    assert (kira.discoveries, expedition.status) == (ticks, "finished")


@pytest.mark.parametrize(
    ("choice", "after"),
    [("recommit", (12, EXTREME, "open")), ("abandon", (24, FORMIDABLE, "forsaken"))],
)
def test_a_missed_expedition_is_returned_to_or_abandoned(table, play, choice, after):
    kira = table.character()
    expedition = table.track(kira, kind="expedition", rank=FORMIDABLE, ticks=24)
    roll = play.roll(kira, FINISH, expedition, MISS)

    table.dice.will_roll(3, 5)
    table.take(roll, choice)

    assert (expedition.ticks, expedition.rank, expedition.status) == after
