"""Getting a pack, from a stand-in for npm and a server on the loopback address."""

import hashlib
import io
import os
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from forge.library import sources
from forge.library.install import ensure_default_pack
from forge.library.models import Pack
from forge.library.shelf import Shelf

from .packs import as_file, group, pack, rulebook, table

BOOK = as_file(rulebook(oracles=group("core", omen=table("Ash"))))
SOURCE = sources.Source("starforged", "@invented/book@1.0.0", hashlib.sha256(BOOK).hexdigest())
ADDRESS = "/npm/@invented/book@1.0.0/json/starforged.json"


class Files(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path not in self.server.files:
            self.send_error(404)
            return
        self.send_response(200)
        self.end_headers()
        self.wfile.write(self.server.files[self.path])

    def log_message(self, *args):
        pass


@pytest.fixture(autouse=True)
def cdn(no_content, monkeypatch, settings, tmp_path):
    """An empty cache, no npm, and a CDN that has nothing until a test gives it something."""
    with HTTPServer(("127.0.0.1", 0), Files) as server:
        server.files, server.asked = {}, []
        settings.CACHE_DIR = tmp_path / "cache"
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(sources, "CDN", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setitem(sources.OFFICIAL, "starforged", SOURCE)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def npm(tmp_path):
    """Put an `npm` on the PATH that runs a line of shell, with an archive of these files."""
    if os.name != "posix":
        pytest.skip("The stand-in for npm is a shell script.")

    def install(files, script='PATH=/bin:/usr/bin; cp "$0.tgz" book.tgz'):
        with tarfile.open(tmp_path / "npm.tgz", "w:gz") as archive:
            for name, data in files.items():
                member = tarfile.TarInfo(name)
                member.size = len(data)
                archive.addfile(member, io.BytesIO(data))
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)

    return install


def start():
    lines = []
    return ensure_default_pack(lines.append), "\n".join(lines)


def add_content(name):
    call_command("add_content", name, stdout=(out := io.StringIO()))
    return out.getvalue()


def test_npm_is_tried_before_the_cdn(npm, cdn):
    npm({"package/json/starforged.json": BOOK})

    loaded, said = start()

    assert (loaded, cdn.asked) == (True, [])
    assert "Loaded 1 oracle table, 1 row." in said


def test_without_npm_the_pack_comes_from_the_cdn(cdn):
    cdn.files[ADDRESS] = BOOK

    assert start()[0]
    assert Shelf().is_stocked()


@pytest.mark.parametrize(
    "fault",
    [
        {"files": {"package/json/starforged.json": BOOK + b" "}},
        {"files": {"package/other.json": BOOK}},
        {"files": {}, "script": "exit 1"},
        {"files": {}, "script": "echo junk > book.tgz"},
        {"files": {}, "script": "exit 0"},
    ],
)
def test_the_cdn_is_tried_when_npm_goes_wrong(npm, cdn, fault):
    npm(**fault)
    cdn.files[ADDRESS] = BOOK

    assert (start()[0], cdn.asked) == (True, [ADDRESS])


def test_once_fetched_the_pack_needs_no_network(cdn):
    cdn.files[ADDRESS] = BOOK
    start()
    Pack.objects.all().delete()

    assert (start()[0], cdn.asked) == (True, [ADDRESS])


def test_a_damaged_cache_is_fetched_again(cdn):
    cdn.files[ADDRESS] = BOOK
    SOURCE.cached.parent.mkdir()
    SOURCE.cached.write_bytes(BOOK[:10])

    assert (start()[0], SOURCE.cached.read_bytes()) == (True, BOOK)


def test_a_cache_that_cannot_be_written_does_not_stop_the_load(cdn, settings):
    cdn.files[ADDRESS] = BOOK
    settings.CACHE_DIR.write_text("a file, not a folder")

    loaded, said = start()

    assert loaded
    assert "Couldn’t keep a copy" in said


def test_a_download_with_the_wrong_checksum_is_neither_loaded_nor_kept(cdn):
    cdn.files[ADDRESS] = BOOK.replace(b"Ash", b"Ice")

    loaded, said = start()

    assert (loaded, Shelf().is_stocked(), SOURCE.cached.exists()) == (False, False, False)
    assert "checksum is wrong" in said


def test_when_every_route_fails_it_says_why_and_how_to_add_the_pack():
    loaded, said = start()

    assert not loaded
    assert "npm: not installed; jsDelivr: Not Found" in said
    assert "forge add_content starforged" in said


def test_a_later_start_takes_one_query_and_says_nothing(cdn, django_assert_num_queries):
    cdn.files[ADDRESS] = BOOK
    start()

    with django_assert_num_queries(1):
        assert start() == (True, "")


def test_a_pack_is_added_from_a_file_with_its_credit(tmp_path):
    credit = {
        "authors": [{"name": "Mae"}],
        "license": "https://creativecommons.org/licenses/by/4.0",
    }
    (tmp_path / "drift.json").write_bytes(as_file(pack(moves=group("a", b={}), **credit)))

    assert "By Mae. Licence: CC BY 4.0." in add_content(tmp_path / "drift.json")
    assert Pack.objects.expansions().get().key == "drift"


def test_the_official_file_given_by_hand_is_cached(tmp_path):
    (tmp_path / "book.json").write_bytes(BOOK)

    add_content(tmp_path / "book.json")

    assert SOURCE.cached.read_bytes() == BOOK


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nonesuch", "neither a file nor a pack"),
        pytest.param(str(Path(__file__).parent), "no Datasworn here", id="a folder"),
        ("Starforged", "Couldn’t get"),
    ],
)
def test_the_command_refuses_in_one_line(name, cause):
    with pytest.raises(CommandError, match=rf"\A[^\n]*{cause}[^\n]*\Z"):
        add_content(name)
