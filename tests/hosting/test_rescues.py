"""Backups, exports and restores, when something is amiss."""

import os
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest

from forge.hosting import backups, data_folder
from forge.rules.refusal import Refusal
from tests.hosting.command import FORGE, environment, forge
from tests.hosting.test_backups import sql

RELEASED = Path(__file__).parents[1] / "transfer/kept/two_sessions/database-0.1.0.sql"


@pytest.fixture
def live(tmp_path, monkeypatch):
    """A played site, as the release left it."""
    (path := tmp_path / "data/forge.sqlite3").parent.mkdir()
    with closing(sqlite3.connect(path)) as database:
        database.executescript(RELEASED.read_text(encoding="utf-8"))
        database.execute("PRAGMA journal_mode=WAL")
    monkeypatch.setattr(backups, "database", lambda: path)
    return path


def test_a_backup_leaves_another_programs_database_alone(live, tmp_path):
    sql(theirs := tmp_path / "photos.sqlite3", "CREATE TABLE photos AS SELECT 1")
    before = theirs.read_bytes()

    with pytest.raises(Refusal, match="left alone"):
        backups.back_up(theirs)
    assert theirs.read_bytes() == before


def test_a_restore_waits_for_a_server_and_then_names_the_links_that_it_brings_back(live, tmp_path):
    sql(live, "DELETE FROM campaigns_publication")
    sql(live, "DELETE FROM campaigns_invitation")
    sql(
        live,
        "INSERT INTO campaigns_publication (session_id, detail, created) "
        "SELECT min(id), 'story', '2020-01-01' FROM campaigns_session",
    )
    for role in ("guide", "player"):
        sql(
            live,
            "INSERT INTO campaigns_invitation (campaign_id, code, role, expires) "
            f"SELECT min(id), '{role}', '{role}', '2999-01-01' FROM campaigns_campaign",
        )
    backups.back_up(copy := tmp_path / "copy")
    sql(live, "DELETE FROM campaigns_publication")
    sql(live, "DELETE FROM campaigns_invitation WHERE role = 'guide'")

    with data_folder.serving(live.parent):
        assert "Stop Forge" in forge(live.parent, "restore", copy).stderr
    said = forge(live.parent, "restore", copy).stdout

    assert "the read-only link to session 1" in said
    assert ("as a guide" in said, "as a player" in said) == (True, False)


def test_a_read_only_data_folder_can_be_backed_up_and_exported(live, tmp_path):
    # Root may write anywhere, unless it gives that right up.
    obeying = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    if obeying and not shutil.which("setpriv"):
        pytest.skip("As root, this needs setpriv.")

    def rescue(*arguments):
        for path in (*live.parent.iterdir(), live.parent):
            path.chmod(0o500)
        before = sorted(live.parent.iterdir())
        subprocess.run([*obeying, *FORGE, *arguments], env=environment(live.parent), check=True)
        assert sorted(live.parent.iterdir()) == before
        for path in (*live.parent.iterdir(), live.parent):
            path.chmod(0o700)

    [(campaign,)] = sql(live, "SELECT min(id) FROM campaigns_campaign")
    rescue("export_campaign", str(campaign), tmp_path / "export")
    with closing(sqlite3.connect(live, isolation_level=None)) as server:
        server.execute("UPDATE campaigns_campaign SET name = 'Only in the write-ahead log'")
        rescue("backup", tmp_path / "copy")

    assert '"campaigns.entry"' in (tmp_path / "export").read_text()
    names = sql(tmp_path / "copy", "SELECT DISTINCT name FROM campaigns_campaign")
    assert names == [("Only in the write-ahead log",)]


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_a_killed_backup_leaves_no_draft_for_good(live, tmp_path, how):
    (place := tmp_path / "backups").mkdir()
    sql(live, "CREATE TABLE ballast AS SELECT zeroblob(50000000)")
    with subprocess.Popen([*FORGE, "backup", place / "copy"], env=environment(live.parent)) as run:
        while run.poll() is None and not any(
            path.stat().st_size > 10**6 for path in place.glob("*.part")
        ):
            time.sleep(0.001)
        run.send_signal(how)
    assert run.returncode != 0
    assert bool(list(place.glob("*.part*"))) == (how == signal.SIGKILL)

    backups.back_up(place / "copy")

    assert [path.name for path in place.iterdir()] == ["copy"]


def test_a_backup_leaves_the_draft_of_one_that_is_under_way(live, tmp_path):
    with closing(sqlite3.connect(draft := tmp_path / ".forge-busy.part")) as under_way:
        under_way.execute("BEGIN EXCLUSIVE")
        backups.back_up(tmp_path / "copy")
        assert draft.exists()
