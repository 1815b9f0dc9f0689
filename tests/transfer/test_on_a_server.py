import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from urllib.request import Request

import pytest
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from scripts.local_site import Player, Site
from tests.hosting.command import forge, serving

ENTRIES = 100_000
PART_STORED = """SELECT count(*) FROM campaigns_entry
    WHERE campaign_id IN (SELECT campaign_id FROM campaigns_unfinished)"""


def upload(player):
    entries = [{"id": n, "revision": n, "speaker": "Kira"} for n in range(1, ENTRIES + 1)]
    heading = {"id": 1, "name": "The Long One", "revision": ENTRIES}
    tables = {"campaigns.campaign": [heading], "campaigns.entry": entries}
    file = json.dumps({"format": "forge-campaign", "version": 1, "packs": [], "tables": tables})
    csrf = next(cookie.value for cookie in player.cookies if cookie.name == "forge_csrf")
    body = encode_multipart(BOUNDARY, {"csrfmiddlewaretoken": csrf, "file": BytesIO(file.encode())})
    request = Request(f"{player.site.url}/import/", body, {"Content-Type": MULTIPART_CONTENT})
    player.opener.open(request).close()


@pytest.mark.slow
def test_a_roll_is_answered_while_an_import_is_being_stored(starforged, tmp_path):
    demo = json.loads(forge(tmp_path, "demo", "--rolls", "1", "--json").stdout)
    with (
        serving(tmp_path) as server,
        ThreadPoolExecutor(1) as pool,
        closing(sqlite3.connect(tmp_path / "forge.sqlite3")) as database,
    ):
        site = Site([], tmp_path, server.port)
        importer, roller = (Player(site, **player) for player in demo["players"])
        importing = pool.submit(upload, importer)
        while not (importing.done() or database.execute(PART_STORED).fetchall()[0][0]):
            time.sleep(0.02)

        assert roller.roll()
        assert "The Long One" not in importer.get("/")
        assert database.execute(PART_STORED).fetchall()[0][0], "The import was already over."
        importing.result()
        assert "The Long One" in importer.get("/")
