"""Files made by earlier versions, which every later one must open."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.hosting.command import forge
from tests.transfer.files import KEPT, exported, imported, read_every_page
from tests.transfer.saga import PROSE

pytestmark = pytest.mark.slow


def assert_holds_the_saga(tables):
    kira, tomas = tables["characters.character"]
    assert (kira["name"], kira["quests"], kira["failure_ticks"]) == ("Kira", 2, 0)
    assert (tomas["name"], tomas["failure_ticks"]) == ("Tomas", 1)
    causes = [revision["cause"] for revision in tables["moves.rollrevision"]]
    assert causes == ["rolled", "rolled", "burned", "rolled", "rerolled", "rolled", "rolled"]
    assert PROSE in [entry["text"] for entry in tables["campaigns.entry"]]
    assert [row["text"] for row in tables["library.oraclerow"]] == ["A café", "A war", "Both"]


@pytest.mark.quick
@pytest.mark.parametrize("file", sorted(KEPT.glob("campaign-*.json")), ids=lambda file: file.name)
def test_a_kept_export_imports_and_its_pages_open(starforged, client, importer, file):
    campaign = imported(file.read_bytes(), importer).campaign

    assert_holds_the_saga(json.loads(exported(campaign.pk))["tables"])
    assert all(read_every_page(client, campaign))


@pytest.mark.parametrize("dump", sorted(KEPT.glob("database-*.sql")), ids=lambda file: file.name)
def test_a_kept_sqlite_site_is_restored_and_moves_to_this_database(
    starforged, importer, tmp_path, dump
):
    with closing(sqlite3.connect(tmp_path / "backup")) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    site, file = tmp_path / "site", tmp_path / "campaign.json"

    for command in (["restore", tmp_path / "backup"], ["export_campaign", "1", file]):
        done = forge(site, *command)
        assert done.returncode == 0, done.stderr

    assert_holds_the_saga(json.loads(file.read_bytes())["tables"])
    assert exported(imported(file.read_bytes(), importer).campaign.pk) == file.read_bytes()
