import io
import json
from html import unescape
from re import findall
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse

from forge.library import archives
from forge.library.models import OracleTable
from forge.library.tables.reading import read_tables
from forge.rules.refusal import Refusal
from tests.accounts.factories import UserFactory
from tests.library import packs


def zipped(files):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return file.getvalue()


VAULT = zipped(
    {
        "../Sea/Gap.csv": "1-20,Ice\n31-100,Ash",
        "Sea/Tides.md": "## Ebb\n|d2|What|\n|-|-|\n|1-2|Mud|\n## Flood\n|Sky|\n|-|\n|Foam|",
        "Winds.json": json.dumps([{"results": 1}, {"name": "Gale", "results": [{"text": "Up"}]}]),
        "map.png": "PNG",
        ".obsidian/app.json": "{}",
    }
)
SOUND = {"Ebb": "Sea › Tides", "Flood": "Sea › Tides", "Gale": None}


def added():
    tables = OracleTable.objects.filter(official=False)
    return sorted((table.name, table.collection and table.collection.path) for table in tables)


@pytest.fixture(params=["campaign", "admin"])
def post(request, starforged, table):
    if request.param == "campaign":
        client, url = table.client(table.owner), table.url("oracles:many")
    else:
        client = table.client(UserFactory(is_superuser=True))
        url = reverse("admin:library_oracletable_many")
    return lambda **fields: client.post(url, fields)


def listed(post, data):
    page = post(file=SimpleUploadedFile("vault.zip", data))
    hidden = findall(r'name="(upload\w*|token)" value="([^"]*)"', page.text)
    return page, {name: unescape(value) for name, value in hidden}


def test_all_that_are_sound_are_added_once_each_in_its_collection(post):
    page, fields = listed(post, VAULT)
    assert "no row has 21–30" in page.text
    assert added() == []

    assert [post(**fields, do="add_all").status_code for _click in range(2)] == [302, 302]
    assert added() == sorted(SOUND.items())


def test_a_campaign_lists_its_tables_under_their_collections(table):
    def post(**fields):
        return table.client(table.owner).post(table.url("oracles:many"), fields)

    post(**listed(post, VAULT)[1], do="add_all")

    page = table.client(table.owner).get(table.url("oracles:browse"), {"chapter": "own"})
    assert "Sea › Tides" in page.text


def test_only_those_ticked_are_added(post):
    _page, fields = listed(post, VAULT)

    assert "Tick at least one" in post(**fields, do="add").text
    post(**fields, do="add", tables=["0", "2"])
    assert added() == [("Flood", "Sea › Tides")]


def test_tables_that_call_each_other_still_do(post):
    calling = {"text": "More", "oracle_rolls": [{"oracle": "oracle_rollable:drift/sky/sun"}]}
    tables = packs.group("sky", moon=packs.table(calling), sun=packs.table("Dim"))
    _page, fields = listed(post, packs.as_file(packs.pack(oracles=tables)))

    assert post(**fields, do="add", tables="0").status_code == 400
    post(**fields, do="add_all")
    moon, sun = OracleTable.objects.filter(official=False).order_by("name")
    assert moon.rows.get().oracle_rolls[0]["oracle"] == sun.key


def test_the_command_takes_all_or_some(starforged, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("forge.hosting.management.commands.import_oracle.prepare", print)
    (file := tmp_path / "vault.zip").write_bytes(VAULT)

    call_command("import_oracle", file, "--dry-run", "--only", "tides")
    assert capsys.readouterr().out == "1\t2\tMud\n1\t1\tFoam\n"
    with pytest.raises(CommandError, match="no table or collection called “Neap”"):
        call_command("import_oracle", file, "--only", "Neap")

    call_command("import_oracle", file)
    assert "Left out “Sea › Gap”: Gap" in capsys.readouterr().err
    assert added() == sorted(SOUND.items())


def test_a_zip_past_its_limits_or_damaged_is_refused(monkeypatch):
    monkeypatch.setattr(archives, "LARGEST_UNZIPPED", 20_000)
    refused = {
        "1,000 files": zipped({f"{n}.txt": "Ice" for n in range(1001)}),
        "at most, unzipped": zipped({"a.xlsx": zipped({"sheet": " " * 20_001})}),
        "500 tables": zipped({f"{n}.txt": "Ice" for n in range(501)}),
        "damaged": VAULT[:-30],
    }
    for cause, data in refused.items():
        with pytest.raises(Refusal, match=cause):
            read_tables(data)
