import errno
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection, transaction
from django.db.models import F
from django.http import QueryDict
from django.urls import reverse

from campaigns.models import Entry
from forge import cli
from forge.hosting.full_disk import is_full_disk
from forge.hosting.uploads import MB

pytestmark = pytest.mark.slow

HTMX = {"HX-Request": "true"}


def step_momentum(table, character, **extras):
    url = table.url("characters:step-momentum", character)
    return table.client(character).post(url, {"by": 1, **extras.pop("form", {})}, **extras)


def test_a_member_who_writes_too_fast_waits_and_their_ally_does_not(table, settings):
    settings.ACTIONS_A_MINUTE = 3
    kira, tomas = table.character(momentum=0), table.ally()

    answers = [step_momentum(table, kira) for _ in range(4)]

    assert [answer.status_code for answer in answers] == [302, 302, 302, 429]
    assert 0 < int(answers[-1]["Retry-After"]) <= 60
    assert step_momentum(table, kira, headers=HTMX).text.startswith("That is over 3 actions")
    assert step_momentum(table, tomas).status_code == 302
    table.refresh()
    assert kira.momentum == 3

    Entry.objects.update(created=F("created") - timedelta(minutes=1))
    assert step_momentum(table, kira).status_code == 302


def test_a_request_over_the_limit_is_refused_by_its_stated_size(table):
    answer = step_momentum(table, table.character(), CONTENT_LENGTH=str(33 * MB))

    assert answer.status_code == 413
    assert "more than the 32 MB" in answer.text


def test_a_visitor_can_send_nothing_large(client, db):
    answer = client.post(reverse("accounts:login"), {}, CONTENT_LENGTH=str(2 * MB))

    assert answer.status_code == 302


def test_a_25_mb_pack_and_a_5000_row_table_are_within_the_limits(table):
    kira = table.character()
    pack = SimpleUploadedFile("pack.json", b" " * 25 * MB)
    rows = "&".join(f"rows-{n // 12}-{n % 12}={'word+' * 10}" for n in range(5000 * 12))

    assert step_momentum(table, kira, form={"file": pack}).status_code == 302
    assert len(QueryDict(rows)) == 60_000


@pytest.mark.skipif(connection.vendor != "sqlite", reason="fills a SQLite database")
def test_a_full_disk_is_named_and_leaves_no_half_of_a_roll(transactional_db, table):
    kira = table.character(wits=1)
    client, url = table.client(kira), table.url("moves:make-roll", kira)
    client.raise_request_exception = False
    miss = {"using": "wits", "die": 1, "first": 9, "second": 8}
    connection.cursor().execute("VACUUM")
    connection.cursor().execute("PRAGMA max_page_count = 1")
    try:
        answers = [client.post(url, miss) for _ in range(20)]
        live_answer = client.post(url, miss, headers=HTMX)
        assert client.get(kira.get_absolute_url()).status_code == 200
    finally:
        connection.close()

    assert answers[-1].status_code == live_answer.status_code == 507
    assert "disk is full" in answers[-1].text
    assert live_answer["Content-Type"].startswith("text/plain")
    table.refresh()
    saved = sum(answer.status_code == 302 for answer in answers)
    assert kira.rolls.count() == kira.failure_ticks == Entry.objects.count() == saved
    assert client.post(url, miss).status_code == 302


@pytest.mark.skipif(connection.vendor != "postgresql", reason="asks PostgreSQL for its error")
def test_postgresql_s_full_disk_is_known(db):
    with pytest.raises(OperationalError) as raised, transaction.atomic():
        connection.cursor().execute("DO $$ BEGIN RAISE disk_full; END $$")

    assert is_full_disk(raised.value)


def test_other_failures_are_not_blamed_on_the_disk():
    assert is_full_disk(OSError(errno.ENOSPC, "No space left on device"))
    assert not is_full_disk(OSError(errno.EACCES, "Permission denied"))
    assert not is_full_disk(OperationalError("database is locked"))


def test_a_backup_can_be_made_off_a_full_disk(monkeypatch):
    def no_room(**options):
        raise OSError(errno.ENOSPC, "No space left on device")

    ran = []
    monkeypatch.setenv("FORGE_SECRET_KEY", "x" * 50)
    monkeypatch.setattr("tempfile.TemporaryFile", no_room)
    monkeypatch.setattr(cli, "execute_from_command_line", ran.append)

    monkeypatch.setattr("sys.argv", ["forge", "serve"])
    with pytest.raises(SystemExit, match="No space left"):
        cli.main()
    monkeypatch.setattr("sys.argv", ["forge", "backup", "elsewhere"])
    cli.main()

    assert ran == [["forge", "backup", "elsewhere"]]


def test_an_action_sent_again_at_the_limit_is_answered_and_not_refused(table, settings):
    settings.ACTIONS_A_MINUTE = 1
    kira = table.character(momentum=0)

    answers = [step_momentum(table, kira, form={"token": token}) for token in "aab"]

    table.refresh()
    assert ([answer.status_code for answer in answers], kira.momentum) == ([302, 302, 429], 1)
