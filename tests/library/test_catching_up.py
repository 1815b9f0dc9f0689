"""A start brings an official pack that an earlier Forge read up to date."""

import pytest

from forge.library.catching_up import update_official_packs
from forge.library.models import AtlasEntry, Move, OracleRow, OracleTable, Pack, ReadySite
from tests.fixtures.content import stock

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def started():
    lines = []
    update_official_packs(lines.append)
    return lines


def test_a_pack_of_oracles_alone_gains_the_rest_and_keeps_its_edits(db):
    stock("delve")
    Move.objects.all().delete()
    ReadySite.objects.all().delete()
    Pack.objects.update(reader=0, ruleset="")
    edited = OracleTable.objects.get(key="oracle_rollable:delve/trap/event")
    edited.original = edited.snapshot(list(edited.rows.all()))
    edited.save()
    edited.rows.update(text="Our own")

    assert started() == ["Brought Ironsworn: Delve up to date."]

    assert (Move.objects.count(), ReadySite.objects.count()) == (13, 20)
    assert Pack.objects.whole().count() == 1
    assert {row.text for row in edited.rows.all()} == {"Our own"}
    assert started() == []


def test_without_the_cache_it_says_how_and_with_it_an_atlas_is_added(isles, settings, tmp_path):
    AtlasEntry.objects.all().delete()
    Pack.objects.filter(pk=isles.pk).update(reader=0)
    cache, settings.CACHE_DIR = settings.CACHE_DIR, tmp_path
    assert "forge add_content sundered_isles" in started()[0]

    settings.CACHE_DIR = cache
    started()
    assert AtlasEntry.objects.filter(pack=isles).count() == 3


@pytest.mark.parametrize(("version", "words"), [("0.2.0", "Block"), ("0.1.0", "Bloquear")])
def test_another_edition_or_a_translation_is_not_written_over(db, version, words):
    stock("delve")
    Pack.objects.update(reader=0, version=version)
    OracleRow.objects.filter(text="Block").update(text=words)

    assert "add its file again" in started()[0]

    assert Pack.objects.get().version == version
    assert OracleRow.objects.filter(text=words).exists()
