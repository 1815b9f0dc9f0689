"""What a release stored opens with nothing lost, and its log can still be undone."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.hosting.command import forge
from tests.transfer.files import KEPT, exported, imported
from tests.transfer.saga import stand_in_rulebook
from tests.transfer.second_session import play_second_session
from tests.transfer.undoing import undo_back_to

DUMPS = sorted(KEPT.rglob("database-*.sql"))
EXPORTS = sorted(KEPT.rglob("campaign-*.json"))
# These differ between two playings of one story, or go on counting through an undo.
VARYING = {"created", "date", "key", "revision", "saved"}
# Neither the making of a character nor a save of an oracle table can be undone.
BEYOND_UNDO = {"campaigns.campaign", "campaigns.entry", "campaigns.session", "characters.character"}
BEYOND_UNDO |= {f"library.{name}" for name in ("oraclecollection", "oracletable", "oraclerow")}
BEYOND_UNDO |= {"library.tableversion"}
# A picture is kept until it is erased, and the saga's own move is made outside the log.
BEYOND_UNDO |= {"pictures.picture", "library.move"}


def name_of(file):
    return file.relative_to(KEPT).as_posix()


def assert_holds(tables, kept, ignoring=()):
    """Every kept row, with every kept value. There may be new tables and columns beside them."""
    for label, rows in kept.items():
        assert len(tables[label]) == len(rows), label
        for row, old in zip(tables[label], rows, strict=True):
            old = {column: value for column, value in old.items() if column not in ignoring}
            assert {column: row[column] for column in old} == old, label


def assert_is_as_the_first_session_left_it(tables):
    kept = json.loads((KEPT / "campaign-1.json").read_bytes())["tables"]
    del kept["campaigns.entry"]
    assert_holds(tables, kept, ignoring=VARYING)


def assert_is_as_play_began(tables):
    assert {label for label, rows in tables.items() if rows} <= BEYOND_UNDO
    sheets = [
        (c["name"], c["momentum"], c["failure_ticks"]) for c in tables["characters.character"]
    ]
    assert sheets == [("Kira", 7, 0), ("Tomas", 2, 0)]


def rows_in(file):
    with closing(sqlite3.connect(file)) as database:
        database.row_factory = sqlite3.Row
        listed = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: [dict(row) for row in database.execute(f"SELECT * FROM {name} ORDER BY 1")]
            for (name,) in listed
            if not name.startswith(("sqlite_", "django_", "auth_"))
        }


class Site:
    """A kept database, restored and migrated as its owner would."""

    def __init__(self, dump, folder):
        self.backup, self.folder = folder / "backup", folder / "site"
        with closing(sqlite3.connect(self.backup)) as database:
            database.executescript(dump.read_text(encoding="utf-8"))
        self.run("restore", self.backup)
        self.run("migrate")

    def run(self, *command):
        done = forge(self.folder, *command)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def undo_back_to(self, revision):
        """How many entries were undone, and the campaign's tables afterwards."""
        code = f"from tests.transfer.undoing import *; print(undo_back_to({revision}))"
        undone = self.run("shell", "--no-imports", "-c", code)
        self.run("export_campaign", "1", file := self.folder / f"at-{revision}.json")
        return int(undone), json.loads(file.read_bytes())["tables"]


@pytest.mark.parametrize("file", EXPORTS, ids=name_of)
def test_a_kept_export_loses_nothing(importer, file):
    stand_in_rulebook()

    campaign = imported(file.read_bytes(), importer).campaign

    kept = json.loads(file.read_bytes())["tables"]
    assert_holds(json.loads(exported(campaign.pk))["tables"], kept)


@pytest.mark.parametrize("dump", DUMPS, ids=name_of)
def test_a_kept_database_loses_nothing(dump, tmp_path):
    site = Site(dump, tmp_path)

    kept = rows_in(site.backup)
    assert len(kept["campaigns_entry"]) >= 45
    assert_holds(rows_in(site.folder / "forge.sqlite3"), kept)


@pytest.mark.parametrize("dump", sorted(KEPT.glob("two_sessions/*.sql")), ids=name_of)
def test_each_player_undoes_all_of_a_kept_log(dump, tmp_path):
    site = Site(dump, tmp_path)

    undone, tables = site.undo_back_to(45)
    assert undone == 37
    assert_is_as_the_first_session_left_it(tables)

    undone, tables = site.undo_back_to(0)
    assert undone == 41
    assert_is_as_play_began(tables)


def test_so_too_a_log_that_this_version_wrote(saga):
    first_session = saga.owner.entries.last().revision
    left = json.loads(exported(saga.id))["tables"]
    del left["campaigns.entry"]
    play_second_session(saga)

    undo_back_to(first_session)
    assert_holds(json.loads(exported(saga.id))["tables"], left, ignoring=VARYING)

    undo_back_to(0)
    assert_is_as_play_began(json.loads(exported(saga.id))["tables"])
