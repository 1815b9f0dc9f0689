"""A new campaign's game, the packs that it needs, and what each game has on offer."""

import json
from itertools import permutations

import pytest
from django.urls import reverse

from campaigns.models import Campaign
from forge.library import removing, sources
from forge.library.models import OracleTable, Pack
from forge.library.shelf import Shelf
from forge.rules.games import GAMES
from forge.rules.isles.borrowed import RECOMMENDED
from forge.rules.refusal import Refusal
from tests.factories import UserFactory
from tests.fixtures.content import PACKS, stock

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

HOME, QUICK, GET = (reverse(f"play:{name}") for name in ("home", "quick-start", "get-game"))
STARSHIP = "asset:starforged/command_vehicle/starship"


@pytest.fixture
def player(client, db):
    client.force_login(UserFactory())
    return client


def packs_of(entries):
    return {entry.key.partition(":")[2].partition("/")[0] for entry in entries}


def test_a_campaign_is_of_the_game_that_was_chosen_or_else_of_starforged(player):
    for key in PACKS:
        stock(key)

    for address in (HOME, QUICK):
        for key in (*GAMES, None):
            player.post(address, {"name": "Ours", **({"game": key} if key else {})})
            campaign = Campaign.objects.latest("pk")
            on = [one.pack.key for one in campaign.packs.exclude(pack=campaign.own_pack)]
            assert (campaign.game_key, on, campaign.failure_variant) == {
                "ironsworn": ("ironsworn", ["delve"], "delve"),
                "sundered_isles": ("sundered_isles", [], "starforged"),
            }.get(key, ("starforged", [], "starforged"))


def test_a_player_is_told_whom_to_ask_for_a_missing_game(player, starforged):
    UserFactory(username="ines", is_superuser=True)

    page = player.get(HOME).text
    assert page.count("Ask its owner, ines, to add it.") == 2
    assert GET not in page
    for address in (HOME, QUICK):
        for key, why in (("ironsworn", "Ironsworn is not on this site"), ("go", "valid choice")):
            assert why in player.post(address, {"name": "Ours", "game": key}, follow=True).text
    assert player.post(GET, {"game": "ironsworn"}).status_code == 403
    assert not Campaign.objects.exists()


def test_the_sites_owner_sees_the_licence_and_gets_a_game_with_its_expansion(client, db):
    client.force_login(UserFactory(is_superuser=True))
    assert "not for commercial use" in client.get(HOME).text

    page = client.post(GET, {"game": "ironsworn"}, follow=True).text

    assert [pack.key for pack in Pack.objects.whole()] == ["classic", "delve"]
    assert 'value="ironsworn" checked' in page
    assert "Get Ironsworn" not in page


def test_a_game_that_cannot_be_fetched_says_why(client, db, monkeypatch):
    def offline(source, report):
        raise Refusal("No route to it.")

    monkeypatch.setattr(sources, "fetch", offline)
    client.force_login(UserFactory(is_superuser=True))

    page = client.post(GET, {"game": "ironsworn"}, follow=True).text

    assert "No route to it." in page
    assert 'value="starforged" checked' in page


def test_a_games_pack_goes_only_once_no_campaign_plays_it(table, isles):
    with pytest.raises(Refusal, match="plays Sundered Isles"):
        removing.remove(isles)

    table.play(GAMES["starforged"])
    removing.remove(isles)
    assert not Pack.objects.filter(key="sundered_isles").exists()


@pytest.mark.parametrize(
    ("game", "printed_in"), list(permutations(["starforged", "sundered_isles"]))
)
def test_the_recommended_assets_are_those_that_the_pack_tags(game, printed_in):
    pack = json.loads(sources.fetch(sources.OFFICIAL[printed_in], print))
    assets = [asset for kind in pack["assets"].values() for asset in kind["contents"].values()]
    tagged = [a for a in assets if a.get("tags", {}).get(game, {}).get("recommended")]

    assert {asset["_id"] for asset in tagged} == GAMES[game].recommended_assets


def test_the_isles_have_of_starforged_only_its_moves_and_the_assets_that_suit(table, isles):
    shelf = Campaign.objects.get().shelf

    assert (len(shelf.truths()), packs_of(shelf.truths())) == (11, {"sundered_isles"})
    assert shelf.encounters() == []
    assert {a.key for a in shelf.assets() if ":starforged/" in a.key} == RECOMMENDED
    assert len(shelf.moves()) >= 56
    listed = [one for chapter in shelf.chapters() for one in chapter.tables]
    assert {one.key.partition(":")[0] for one in listed if ":starforged/" in one.key} == {
        "move.oracle_rollable"
    }
    assert shelf.table("oracle_rollable:starforged/core/action").pack == isles
    # The Isles' beasts call for it.
    assert shelf.table("oracle_rollable:starforged/creature/basic_form/air")


def test_the_owner_switches_on_more_of_starforged(table, isles, starforged, client):
    def send(name, **data):
        client.post(reverse(name, args=[table.campaign.pk]), data)
        return Campaign.objects.get().shelf

    client.force_login(table.owner)
    settings = client.get(reverse("play:settings", args=[table.campaign.pk])).text
    assert STARSHIP in settings
    assert "asset:starforged/path/healer" not in settings

    shelf = send("oracles:parts", pack=starforged.pk, parts=[STARSHIP])
    assert {a.key for a in shelf.assets() if ":starforged/" in a.key} == {*RECOMMENDED, STARSHIP}
    assert len(send("oracles:expansion", pack=starforged.pk, on="1").truths()) == 25
    assert send("oracles:expansion", pack=starforged.pk, on="").asset(STARSHIP) is None
    send("oracles:expansion", pack=isles.pk, on="1")
    assert not table.campaign.packs.filter(pack=isles).exists()


def test_the_sites_own_tables_reach_every_game(db):
    site, *_others = map(stock, PACKS)
    planets = OracleTable.objects.get(key="oracle_rollable:starforged/planet/class").collection
    for name, collection in (("Omens", None), ("Tides", planets)):
        key = f"oracle_rollable:home_made/{name}"
        OracleTable.objects.create(
            pack=site, key=key, name=name, official=False, collection=collection
        )

    for game in GAMES.values():
        listed = {one.name for chapter in Shelf.of(game).chapters() for one in chapter.tables}
        assert {"Omens", "Tides"} <= listed
