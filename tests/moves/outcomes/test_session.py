from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.moves.models import OracleRoll
from tests.moves.outcomes.playing import DANGEROUS, EPIC

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def test_begin_a_session_with_a_vignette_gives_every_player_one_momentum(table, play):
    kira, tomas = table.character(momentum=2), table.ally(momentum=4)

    made = table.make(kira, "session/begin_a_session")
    assert table.campaign.sessions.get().number == 1
    table.take(made, "table")

    assert (kira.momentum, tomas.momentum, OracleRoll.objects.count()) == (3, 5, 1)
    assert play.offered(made) == []


@pytest.mark.parametrize(
    ("earlier", "days_ago", "sessions"), [("roll", 0, 1), ("roll", 1, 2), ("begin", 0, 2)]
)
def test_begin_a_session_takes_up_one_that_started_by_itself_today(
    table, play, earlier, days_ago, sessions
):
    kira = table.character()
    table.roll(kira, "wits") if earlier == "roll" else table.make(kira, "session/begin_a_session")
    table.campaign.sessions.update(date=timezone.localdate() - timedelta(days=days_ago))

    table.make(kira, "session/begin_a_session")

    assert table.campaign.sessions.count() == sessions


def test_a_flag_is_shown_when_the_next_session_begins(table, play):
    kira = table.character()

    table.make(kira, "session/set_a_flag", "flag", text="Spiders")

    assert "Spiders" in play.panel(kira, "move", key="move:starforged/session/begin_a_session")


def test_take_a_break_can_give_its_plus_one_to_an_ally(table, play):
    kira, tomas = table.character(), table.ally()

    table.make(kira, "session/take_a_break", "move_on", target=tomas)

    assert (kira.next_move_adds, tomas.next_move_adds) == (0, 1)


def test_end_a_session_marks_missed_progress_and_gives_one_momentum_for_a_focus(table, play):
    kira = table.character(momentum=2)
    vow, friend = table.track(kira, rank=DANGEROUS), table.track(kira, kind="connection", rank=EPIC)
    table.make(kira, "session/begin_a_session")

    made = table.make(kira, "session/end_a_session")
    table.take(made, "milestone")
    table.take(made, "relationship")
    table.take(made, "focus", text="The convoy")

    assert (vow.ticks, friend.ticks, kira.momentum) == (8, 1, 3)
    assert table.campaign.sessions.get().ended
