import json
from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection
from django.urls import reverse

from forge.library.models import OracleCollection, OracleTable, Pack
from forge.library.shelf import Shelf
from tests.library import packs, test_admin
from tests.library.test_admin import first_word, load_rulebook, submit, url

weather, editor = test_admin.weather, test_admin.editor


def collections(page, *args):
    return reverse(f"admin:library_oraclecollection_{page}", args=args)


def test_an_official_table_cannot_be_deleted(editor, weather):
    assert url("delete", weather) not in editor.get(url("change", weather)).text
    assert "but not deleted" in editor.post(url("delete", weather), follow=True).text
    assert first_word() == "Ash"


def test_restoring_it_as_published_makes_it_its_packs_again(editor, weather):
    submit(editor, url("change", weather), rows="1-2 | Hail")
    editor.post(url("history", weather), {"restore": 1})

    weather.refresh_from_db()
    assert (weather.original, first_word()) == (None, "Ash")
    load_rulebook("Embers", "Sleet")
    assert first_word() == "Embers"


def test_a_table_moved_out_of_a_packs_collection_leaves_the_pack(editor):
    drift = packs.load(packs.pack(oracles=packs.group("void", dust=packs.table("Fine"))))
    void = OracleCollection.objects.get(pack=drift)
    submit(editor, url("add"), name="Omens", rows="A comet", collection=void.pk)
    omens = OracleTable.objects.get(name="Omens")
    assert Shelf().table(omens.key) is None

    submit(editor, url("change", omens), collection="")
    assert Shelf().table(omens.key) == omens
    editor.post(url("history", omens), {"restore": 1})
    assert (Shelf().table(omens.key), void.tables.count()) == (None, 2)
    editor.post(url("history", omens), {"restore": 2})
    assert Shelf().table(omens.key) == omens

    editor.post(collections("add"), {"name": "Ours", "parent": void.pk})
    ours = OracleCollection.objects.get(name="Ours")
    submit(editor, url("change", omens), collection=ours.pk)
    assert "another pack" in editor.post(collections("change", ours.pk), {"name": "Ours"}).text
    editor.post(collections("delete", ours.pk), {"post": "yes"})
    assert void.tables.count() == 2


def test_a_packs_own_broken_call_does_not_stop_an_edit(editor):
    broken = packs.table("{{text>oracle_rollable:gone/x/y}}")
    packs.load(packs.pack(oracles=packs.group("void", dust=broken)))
    dust = OracleTable.objects.get(name="Dust")

    assert submit(editor, url("change", dust), name="Grit").status_code == 302


def test_a_home_made_table_is_exported_with_an_address(editor):
    submit(editor, url("add"), name="Omens", rows="A comet")
    omens = OracleTable.objects.get(name="Omens")

    package = json.loads(editor.get(url("export", omens, "json")).content)
    for source in (package, package["oracles"]["tables"]["contents"]["omens"]["_source"]):
        assert source["url"].startswith("https://")


def test_search_knows_every_alphabets_capitals_and_takes_signs_as_they_are(editor):
    submit(editor, url("add"), name="Étoiles", rows="Ødegård (old)")
    editor.post(collections("add"), {"name": "Été"})

    def found(address, words):
        return [each.name for each in editor.get(address, {"q": words}).context["cl"].result_list]

    for words in ("étoiles", "øDEGÅRD", "(old"):
        assert found(url("changelist"), words) == ["Étoiles"]
    assert found(url("changelist"), ".*") == []
    assert found(collections("changelist"), "éTÉ") == ["Été"]


def test_tables_that_an_earlier_version_hid_are_found_again(weather):
    mending = import_module("forge.library.migrations.0008_hidden_tables")
    storms = packs.table("Wild", replaces=[weather.key])
    drift = packs.load(packs.pack(oracles=packs.group("void", storms=storms)))
    own, copied = Pack.objects.create_private("Ours"), OracleTable.objects.get(name="Storms")
    stand_in = OracleTable.objects.create(pack=own, key="a", name="A", replaces=[copied.key])
    moved = OracleTable.objects.create(pack=drift, key="b", name="B")

    for operation in mending.Migration.operations:
        operation.code(apps, SimpleNamespace(connection=connection))

    assert Shelf([own.pk]).table(weather.key) == stand_in
    assert (Shelf().table("b"), Shelf().table("a")) == (moved, None)
