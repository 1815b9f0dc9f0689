from datetime import UTC, date, datetime

import pytest
from django.utils import timezone

from campaigns.journal.zones import COOKIE, readers_zone, zone_of
from forge.rules.refusal import Refusal


def sessions(table):
    return list(table.campaign.sessions.values_list("number", "ended"))


def test_playing_with_no_session_open_starts_one_without_an_entry_of_its_own(table, kira):
    table.roll(kira, "wits")
    table.roll(kira, "wits")
    assert (sessions(table), table.campaign.entries.count()) == ([(1, False)], 2)


def test_playing_after_a_session_has_ended_starts_the_next(table, journal, kira):
    journal.write(kira, "Goodnight.")
    table.post(kira, "journal:end-session")
    assert "Session 1</a>" in table.page(kira)

    seen = table.campaign.revision
    journal.write(kira, "Good morning.")
    assert sessions(table) == [(1, True), (2, False)]
    assert "Session 2</a>" in journal.catch_up(kira, since=seen)


def test_bookkeeping_private_notes_and_insertions_start_no_session(table, journal, kira):
    table.post(kira, "campaigns:set-flag", text="Spiders")
    note = journal.write(kira, "For later.", private="1")
    journal.insert(kira, "before", note, "Earlier.")
    assert sessions(table) == []
    assert "Earlier." in journal.read(kira, "print")


def test_ending_a_session_when_none_is_open_starts_none(starforged, table, kira):
    table.make(kira, "session/end_a_session")
    assert sessions(table) == []


def test_the_roll_that_started_a_session_can_be_undone_after_an_ally_plays_on(table, kira):
    tomas = table.ally()
    table.roll(kira, "wits")
    table.roll(tomas, "wits")
    table.undo(kira)
    assert (kira.rolls.count(), sessions(table)) == (0, [(1, False)])


def test_a_session_goes_when_all_that_was_played_in_it_is_undone(table, kira):
    table.roll(kira, "wits")
    table.post(kira, "journal:end-session")
    table.roll(kira, "wits")
    table.undo(kira)
    table.undo(kira)
    assert sessions(table) == [(1, False)]


def test_a_session_has_a_title_a_date_and_a_recap(table, journal, kira):
    session = table.watch(journal.next_session(kira))
    began = {"initial-date": session.date.isoformat()}
    details = {"title": "Fever", "date": "2031-03-04", "recap": "We *ran*."}
    table.post(kira, "journal:edit-session", session, **began, **details)
    assert (session.heading, session.date) == ("Session 1: Fever", date(2031, 3, 4))
    assert "We <em>ran</em>." in journal.read(kira, "print")
    assert "Session 1: Fever" in table.page(kira)
    assert journal.get(kira, "log", q="FEVER").context["screen"].search.sessions_found() == [
        session
    ]

    with pytest.raises(Refusal, match="valid date"):
        table.post(kira, "journal:edit-session", session, date="someday")


@pytest.mark.parametrize("cookie", ["", "Mars/Olympus", "../../etc/passwd", "Asia"])
def test_a_zone_that_is_not_one_is_utc(rf, cookie):
    request = rf.get("/")
    request.COOKIES[COOKIE] = cookie
    assert zone_of(request) is UTC


def test_the_middleware_puts_a_request_in_its_readers_zone(rf):
    request = rf.get("/")
    request.COOKIES[COOKIE] = "Asia/Tokyo"
    evening = datetime(2031, 3, 4, 20, tzinfo=UTC)
    assert readers_zone(lambda _request: timezone.localdate(evening))(request) == date(2031, 3, 5)
