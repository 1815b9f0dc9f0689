from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.template.loader import render_to_string

from forge.library import install
from forge.library.models import Asset, Pack
from forge.library.shelf import Shelf

from .packs import asset, group, load, pack, rulebook, table

pytestmark = pytest.mark.usefixtures("no_content")

JUMP = "move:starforged/travel/jump"
MARCH = "move:moors/travel/march"
WEATHER = group("land", weather=table("Fog"))


@pytest.fixture(autouse=True)
def book(no_content):
    return load(rulebook(moves=group("travel", jump={}), oracles=group("core", omen=table("Ash"))))


def load_moors():
    def printing(name):
        return {"oracles": {name: table("Mud")}}

    return load(
        pack(
            "moors",
            type="ruleset",
            oracles=WEATHER,
            moves=group("travel", march={"replaces": [JUMP], **printing("mishap")}),
            assets=group("path", scout={"abilities": [{"text": "See.", **printing("sight")}]}),
            truths={"winter": {"options": [printing("cause")]}},
            npcs=group("beasts", hound={"rank": 2}),
        )
    )


def moors_shelf(*added, packs=("moors",)):
    return Shelf([each.pk for each in added], packs=packs, ruleset="moors")


def everything(shelf):
    lists = (shelf.moves(), shelf.assets(), shelf.truths(), shelf.encounters(), shelf.tables())
    return [entry.name for entries in lists for entry in entries]


def test_a_rulesets_own_campaigns_see_all_of_it_and_nothing_of_the_default():
    load_moors()

    assert everything(moors_shelf()) == [
        *("March", "Scout", "Winter", "Hound"),
        *("Weather", "Mishap", "Sight", "Cause"),
    ]


def test_a_pack_of_another_ruleset_gives_only_its_oracles():
    shelf = Shelf([load_moors().pk])

    assert everything(shelf) == ["Jump", "Omen", "Weather"]
    assert [chapter.name for chapter in shelf.chapters()] == ["Core", "Land"]
    assert shelf.move_names([JUMP, MARCH]) == {JUMP: "Jump"}
    assert (shelf.move(MARCH), shelf.asset("asset:moors/path/scout")) == (None, None)
    assert shelf.table("move.oracle_rollable:moors/travel/march.mishap") is None


def test_an_expansion_is_whole_only_for_its_ruleset():
    caves = load(pack("caves", ruleset="moors", moves=group("below", crawl={})))

    assert (everything(moors_shelf(caves)), everything(Shelf([caves.pk]))) == (
        ["Crawl"],
        ["Jump", "Omen"],
    )


def test_a_campaigns_own_asset_is_seen_in_any_ruleset():
    ours = Pack.objects.create_private("Ours")
    Asset.objects.create(pack=ours, key="own", name="Heirloom")

    assert everything(moors_shelf(ours)) == ["Heirloom"]


def test_a_games_packs_take_precedence_in_its_order_and_under_those_added():
    def replacing_march(key):
        moves = group("travel", **{key: {"replaces": [MARCH]}})
        below = {"enhances": ["oracle_collection:moors/land"], "contents": {key: table("Drip")}}
        return load(pack(key, ruleset="moors", moves=moves, oracles={"below": below}))

    added, caves = replacing_march("tunnels"), replacing_march("caves")
    load_moors()
    packs = ("moors", "caves")

    assert moors_shelf(packs=packs).move(MARCH).name == "Caves"
    assert moors_shelf(added, caves, packs=packs).move(MARCH).name == "Tunnels"
    land = moors_shelf(packs=packs).chapters()[0]
    assert [each.name for each in land.tables] == ["Weather", "Caves"]


def test_a_shelf_is_stocked_once_it_has_each_of_its_games_packs():
    load_moors()
    shelf = moors_shelf(packs=("moors", "delve"))

    assert (moors_shelf().is_stocked(), shelf.is_stocked()) == (True, False)
    notice = render_to_string("play/no_content.html", {"campaign": SimpleNamespace(shelf=shelf)})
    assert "The Ironsworn: Delve rulebook" in notice
    assert "forge add_content delve" in notice


def test_any_listed_pack_but_the_games_own_can_be_switched_on(book):
    moors = load_moors()
    Pack.objects.create_private("Ours")

    assert (list(Pack.objects.expansions()), list(Pack.objects.expansions(["moors"]))) == (
        [moors],
        [book],
    )


def test_a_pack_stored_with_only_its_oracles_is_filled_in_by_adding_it_again():
    moors = load(pack("moors", oracles=WEATHER))
    load(pack("drift", assets=group("path", diver=asset())))
    Asset.objects.create(pack=Pack.objects.create_private("Ours"), key="own", name="Heirloom")
    Pack.objects.update(ruleset="")

    migration = import_module("forge.library.migrations.0003_pack_ruleset")
    migration.record_rulesets(apps, SimpleNamespace(connection=connection))

    assert [each.ruleset for each in Pack.objects.all()] == ["starforged", "", "starforged", ""]
    before = everything(Shelf([moors.pk]))
    assert (before, moors_shelf().is_stocked()) == (["Jump", "Omen", "Weather"], False)
    load_moors()
    assert (everything(Shelf([moors.pk])), moors_shelf().is_stocked()) == (before, True)


def test_ironsworn_and_delve_load_by_name():
    for name in ("delve", "classic"):
        install.add(name, lambda line: None)

    shelf = Shelf(packs=("classic",), ruleset="classic")
    both = Shelf(packs=("classic", "delve"), ruleset="classic")

    assert (len(shelf.moves()), len(shelf.truths())) == (35, 11)
    assert sum(len(each.abilities.all()) for each in shelf.assets()) == 234
    assert both.move("move:delve/delve/delve_the_depths").roll_type == "action_roll"
    assert len(both.encounters()) > len(shelf.encounters()) > 0
