import json

import pytest
from django.urls import reverse

from campaigns.models import Campaign
from forge.library.models import Asset, Move, OracleTable, Pack
from forge.rules.refusal import Refusal
from tests.transfer.files import exported, imported

from .conftest import ACTION, FACE_DANGER

DIVER, PORT = "asset:drift/path/diver", "oracle_collection:drift/port"
DIVE = "asset.ability.move:drift/path/diver.0.dive"
DEPTHS = "asset.ability.move.oracle_rollable:drift/path/diver.0.dive.depths"


def seen(campaign):
    shelf = Campaign.objects.get(pk=campaign.pk).shelf
    things = (*shelf.moves(), *shelf.assets(), *shelf.tables(), *shelf.truths())
    return {
        *(each.key for each in (*things, *shelf.encounters())),
        *(listing.key for chapter in shelf.chapters() for listing in chapter.tables),
        *shelf.rules.impacts,
        *shelf.rules.special_tracks,
    }


def take(table, pack, *parts):
    table.post(table.owner, "oracles:parts", pack=pack, parts=parts)


def test_taking_one_asset_and_one_collection_changes_nothing_else(table, drift, dice):
    before = seen(table.campaign)

    take(table, drift, DIVER, PORT)

    tables = {"oracle_rollable:drift/port/news", "oracle_rollable:drift/port/docks/cargo", DEPTHS}
    assert seen(table.campaign) == before | {DIVER} | tables
    shelf = table.campaign.shelf
    assert (shelf.table(ACTION).key, shelf.move(FACE_DANGER).key) == (ACTION, FACE_DANGER)
    assert shelf.move(DIVE).name == "Dive"
    # What was taken still reaches what it links to.
    assert shelf.roll("oracle_rollable:drift/port/news", dice).text == "The tide: Ebb"
    assert shelf.move("move:drift/voyage/brave").key == FACE_DANGER
    assert shelf.move("move:drift/voyage/boast") is None


def test_each_section_brings_only_its_own_and_all_of_them_are_the_whole_pack(table, drift):
    before = seen(table.campaign)
    starts = {
        "moves": ("move",),
        "truths": ("truth",),
        "encounters": ("npc",),
        "assets": ("asset",),
        "oracles": ("oracle_rollable",),
        "rules": ("soaked", "wounded", "renown", "bonds_legacy"),
    }
    gained = set()
    for section, start in starts.items():
        take(table, drift, section)
        new = seen(table.campaign) - before
        assert new
        assert all(key.startswith(start) for key in new)
        gained |= new

    table.post(table.owner, "oracles:expansion", pack=drift, on=1)
    assert seen(table.campaign) - before == gained


def test_a_choice_is_shown_in_settings_counts_once_and_is_undone(table, drift):
    table.post(table.owner, "oracles:expansion", pack=drift, on=1)
    whole, entries = seen(table.campaign), table.campaign.entries.count()

    take(table, drift, PORT, DIVER)
    take(table, drift, DIVER, PORT)

    assert table.campaign.entries.count() == entries + 1
    page = table.client(table.owner).get(table.url("play:settings")).text
    assert "Taken: Diver, Port" in page
    assert f'value="{DIVER}" checked' in page
    for parts, reason in (((), "at least one"), (("asset:starforged/path/ace",), "no such part")):
        with pytest.raises(Refusal, match=reason):
            take(table, drift, *parts)
    table.undo(table.owner)
    assert seen(table.campaign) == whole


def test_parts_travel_in_an_export_and_a_file_without_them_has_the_whole_pack(table, drift):
    take(table, drift, DIVER, PORT)
    file = exported(table.campaign.pk)
    copy = imported(file, table.owner).campaign
    assert (seen(copy), exported(copy.pk)) == (seen(table.campaign), file)

    document = json.loads(file)
    with pytest.raises(Refusal, match="not among its packs"):
        imported({**document, "packs": []}, table.owner)
    del document["parts"]
    table.post(table.owner, "oracles:expansion", pack=drift, on=1)
    assert seen(imported(document, table.owner).campaign) == seen(table.campaign)


def test_a_held_assets_move_works_after_its_pack_is_switched_off(table, drift, dice):
    kira = table.character()
    table.post(table.owner, "oracles:expansion", pack=drift, on=1)
    kira.assets.create(campaign=table.campaign, asset=Asset.objects.get(key=DIVER), marked=[0])
    table.post(table.owner, "oracles:expansion", pack=drift)

    assert "0:iron" in table.page(kira, open="move", key=DIVE)
    table.do(kira, "moves:make-roll", move=DIVE, using="0:iron", die=1, first=9, second=10)

    assert (table.current_roll(kira).move.name, kira.failure_ticks) == ("Dive", 1)
    assert table.campaign.shelf.roll(DEPTHS, dice).text == "A pearl"
    assert table.campaign.shelf.asset(DIVER) is None
    assert table.campaign.shelf.table("oracle_rollable:drift/port/news") is None


def test_a_pack_is_removed_only_once_nobody_uses_it(table, drift, admin_client):
    def remove(pack):
        return admin_client.post(reverse("admin:library_pack_delete", args=[pack.pk]))

    assert "game’s own pack" in remove(Pack.objects.get(key="starforged")).text
    assert remove(table.campaign.own_pack).status_code == 404
    take(table, drift, PORT)
    assert "is in use" in remove(drift).text
    table.post(table.owner, "oracles:expansion", pack=drift)
    held = table.character().assets.create(
        campaign=table.campaign, asset=Asset.objects.get(key=DIVER)
    )
    assert "is in use" in remove(drift).text
    held.delete()

    assert remove(drift).status_code == 302

    assert not any(m.objects.filter(key__contains="drift") for m in (Pack, Move, OracleTable))
    with pytest.raises(Refusal, match="removed from this site"):
        table.undo(table.owner)
