import stat
import zipfile
from io import BytesIO

import pytest

from campaigns.transfer.iron_vault import archive
from campaigns.transfer.iron_vault.archive import read_folder, read_zip
from forge.rules.refusal import Refusal
from tests.transfer.zips import zipped

VAULT = {"Café.md": b"one", "Journals/1 - Départ.md": b"two", "People/Empty.md": b""}


def read(data):
    return dict(read_zip(BytesIO(data)))


@pytest.mark.parametrize(
    "written",
    [
        lambda name: name,
        lambda name: f"Documents/My vault/{name}",
        lambda name: f"My vault/{name}".replace("/", "\\"),
        lambda name: name.replace("é", "e\u0301"),
        lambda name: f"./{name}",
        lambda name: f"/../../{name}",
    ],
)
def test_a_zip_reads_the_same_however_its_names_are_written(written):
    clutter = [".obsidian/app.json", ".trash/Old.md", "People/.DS_Store", "Thumbs.db", "Maps/"]
    files = {written(name): data for name, data in (VAULT | dict.fromkeys(clutter, b"")).items()}

    assert read(zipped(files | {"__MACOSX/My vault/._Café.md": b"x"})) == VAULT


@pytest.mark.parametrize(("stand_in", "encoding"), [("##", "utf-8"), ("#", "cp437")])
def test_names_are_read_without_the_flag_for_utf_8(stand_in, encoding):
    data = zipped({f"Caf{stand_in}.md": b"one"})

    assert read(data.replace(f"Caf{stand_in}".encode(), "Café".encode(encoding))) == {
        "Café.md": b"one"
    }


def test_the_only_folder_keeps_its_name_and_a_name_its_odd_spaces():
    assert list(read(zipped({"Vault/Journals/9\u202fPM.md": b""}))) == ["Journals/9\u202fPM.md"]


def test_a_folder_reads_like_its_zip_and_no_link_is_followed(tmp_path):
    for name, data in (VAULT | {".obsidian/app.json": b"", "../outside/Secret.md": b"x"}).items():
        path = tmp_path / "vault" / name.replace("é", "e\u0301")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    (tmp_path / "vault/Linked").symlink_to(tmp_path / "outside")
    (tmp_path / "vault/Linked.md").symlink_to(tmp_path / "outside/Secret.md")
    link = zipfile.ZipInfo("Linked.md")
    link.external_attr = stat.S_IFLNK << 16

    assert dict(read_folder(tmp_path / "vault")) == VAULT
    assert read(zipped(VAULT | {link: b"../outside/Secret.md"})) == VAULT


def test_a_broken_or_locked_zip_is_refused():
    data = zipped({"Note.md": b"the words"}, zipfile.ZIP_STORED)
    locked = bytearray(data)
    locked[data.index(b"PK\x01\x02") + 8] |= 1

    for broken, cause in [
        (data[:-30], "cut short"),
        (data.replace(b"the words", b"the birds"), "“Note.md” can’t be unpacked"),
        (bytes(locked), "password"),
        (zipped(VAULT, zipfile.ZIP_BZIP2), "unusual compression"),
    ]:
        with pytest.raises(Refusal, match=cause):
            read(broken)


def test_past_a_limit_it_is_refused_before_anything_is_unpacked(monkeypatch, settings):
    monkeypatch.setattr(archive, "MOST_FILES", 3)
    monkeypatch.setattr(archive, "MOST_LISTED", 5)
    monkeypatch.setattr(archive, "LARGEST_NOTES", 10)
    settings.LARGEST_IMPORT = 100

    assert len(read(zipped({"a/" * 20 + "b.md": b"x" * 10, "c.png": b"x" * 90, "d": b""}))) == 3
    for files, cause in [
        (dict.fromkeys("abcd", b""), "3 files at most"),
        ({f".git/{name}": b"" for name in "abcdef"}, "files at most"),
        ({"a/" * 21 + "b.md": b""}, "20 deep"),
        ({"a.md": b"x" * 11}, "notes can come to"),
        ({"a.png": b"x" * 101}, "FORGE_LARGEST_IMPORT_MB"),
    ]:
        with pytest.raises(Refusal, match=cause):
            read_zip(BytesIO(zipped(files)))
