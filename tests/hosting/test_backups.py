"""On a SQLite site of their own, whichever database the other tests use."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from threading import Event, Thread

import pytest

from forge.hosting import backups, restoring
from forge.rules.refusal import Refusal
from tests.hosting.command import forge

NEWER = (
    "INSERT INTO django_migrations (app, name, applied) VALUES ('moves', '9999_x', '2999-01-01')"
)


def sql(path, statement):
    with closing(sqlite3.connect(path, timeout=30)) as database, database:
        return database.execute(statement).fetchall()


@pytest.fixture(scope="module")
def migrated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("migrated")
    assert forge(folder, "migrate").returncode == 0
    sql(folder / "forge.sqlite3", "CREATE TABLE tally AS SELECT 0 AS gained, 0 AS lost")
    return folder


@pytest.fixture
def live(migrated, tmp_path, settings, monkeypatch):
    settings.DATA_DIR = shutil.copytree(migrated, tmp_path / "data")
    path = settings.DATA_DIR / "forge.sqlite3"
    monkeypatch.setattr(backups, "database", lambda: path)
    return path


@pytest.fixture
def backup(live, tmp_path):
    backups.back_up(path := tmp_path / "Zoë’s backup #1.sqlite3")
    sql(live, "UPDATE tally SET gained = 7")
    return path


def test_a_restore_brings_the_backup_back_and_keeps_what_it_replaced(live, tmp_path):
    assert forge(live.parent, "backup", tmp_path / "copy").returncode == 0
    sql(live, "UPDATE tally SET gained = 7")

    done = forge(live.parent, "restore", tmp_path / "copy")

    [kept] = backups.made_for(backups.BEFORE_RESTORE)
    assert str(kept) in done.stdout
    assert sql(live, "SELECT gained FROM tally") == [(0,)]
    assert sql(kept, "SELECT gained FROM tally") == [(7,)]


def test_a_backup_made_during_play_holds_no_half_of_an_action(live, tmp_path):
    stop, begun = Event(), Event()

    def play():
        with closing(sqlite3.connect(live)) as database:
            while not stop.is_set():
                with database:
                    database.execute("UPDATE tally SET gained = gained + 1")
                    database.execute("UPDATE tally SET lost = lost + 1")
                begun.set()

    (player := Thread(target=play)).start()
    try:
        assert begun.wait(30)
        for _ in range(5):
            backups.back_up(tmp_path / "copy")
            [(gained, lost)] = sql(tmp_path / "copy", "SELECT * FROM tally")
            assert gained == lost > 0
    finally:
        stop.set()
        player.join()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["copy", "data"]


def test_a_backup_overwrites_neither_the_database_nor_a_stranger(live, tmp_path):
    (novel := tmp_path / "novel.txt").write_text("Chapter one")

    for target, cause in [(live, "itself"), (novel, "left alone"), (tmp_path / "no/x", "folder")]:
        with pytest.raises(Refusal, match=cause):
            backups.back_up(target)
    assert novel.read_text() == "Chapter one"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "no file"),
        (lambda file: file.write_text("{}"), "not a SQLite database"),
        (lambda file: file.write_bytes(file.read_bytes()[:-9000]), "damaged or cut short"),
        (lambda file: sql(file, "DROP TABLE campaigns_campaign"), "not one of Forge’s"),
        (lambda file: sql(file, NEWER), "newer Forge"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(db_access, live, backup, spoil, cause):
    spoil(backup)

    with pytest.raises(Refusal, match=cause):
        restoring.restore(backup)
    assert sql(live, "SELECT gained FROM tally") == [(7,)]
    assert backups.made_for(backups.BEFORE_RESTORE) == []


@pytest.fixture
def db_access(monkeypatch):
    """The tests' own connection is not the one to close."""
    monkeypatch.setattr(restoring, "connection", sqlite3.connect(":memory:"))
    monkeypatch.setattr(restoring, "SECONDS_TO_WAIT", 0)


def test_a_restore_waits_for_forge_to_be_stopped(db_access, live, backup):
    with closing(sqlite3.connect(live)) as server:
        server.execute("SELECT * FROM tally").fetchall()
        with pytest.raises(Refusal, match="Stop Forge"):
            restoring.restore(backup)
    assert sql(live, "SELECT gained FROM tally") == [(7,)]


def test_a_ruined_database_is_restored_over_and_still_kept(live, backup):
    live.write_bytes(b"ruined" * 1000)

    assert forge(live.parent, "restore", backup).returncode == 0

    assert backups.made_for(backups.BEFORE_RESTORE)[0].read_bytes() == b"ruined" * 1000
    assert sql(live, "SELECT gained FROM tally") == [(0,)]


def test_a_backup_is_restored_on_a_new_machine(backup, tmp_path):
    assert forge(tmp_path / "new", "restore", backup).returncode == 0
    assert sql(tmp_path / "new/forge.sqlite3", "SELECT gained FROM tally") == [(0,)]


def test_one_daily_backup_is_made_a_day_and_the_last_seven_are_kept(live):
    made = []
    for _ in range(9):
        backups.back_up_if_due()
        backups.back_up_if_due()
        made.append(backups.made_for(backups.DAILY)[-1])
        os.utime(made[-1], (yesterday := time.time() - 25 * 60 * 60, yesterday))

    assert backups.made_for(backups.DAILY) == made[2:]


def test_the_database_is_backed_up_before_a_migration_and_not_otherwise(live):
    forge(live.parent, "migrate")
    assert backups.made_for(backups.BEFORE_MIGRATION) == []
    sql(live, "DROP TABLE django_session")
    sql(live, "DELETE FROM django_migrations WHERE app IN ('sessions', 'push')")

    forge(live.parent, "migrate")

    [before] = backups.made_for(backups.BEFORE_MIGRATION)
    has_sessions = "SELECT count(*) FROM sqlite_master WHERE name = 'django_session'"
    assert (sql(before, has_sessions), sql(live, has_sessions)) == ([(0,)], [(1,)])


@pytest.mark.parametrize("command", [["demo"], ["migrate"]])
def test_a_database_from_a_newer_forge_is_refused(live, command):
    sql(live, NEWER)

    refused = forge(live.parent, *command)

    assert refused.returncode == 1
    assert refused.stderr.startswith("forge: This database is from a newer Forge")


def test_on_postgresql_its_own_tools_are_named(monkeypatch, tmp_path):
    monkeypatch.setattr(backups, "are_ours_to_make", lambda: False)

    with pytest.raises(Refusal, match="pg_dump"):
        backups.back_up(tmp_path / "copy")
