import pytest
from django.utils.html import escape

from campaigns.tracks.models import Track
from forge.library.markdown import plain, render
from forge.rules.ironsworn import IRONSWORN

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def test_every_region_is_described_in_the_atlas_and_beside_its_map(ironsworn, table, world):
    entries = {entry.region: entry for entry in table.campaign.shelf.atlas()}
    assert set(entries) == {region.key for region in IRONSWORN.world.regions}
    assert set(entries) == set(IRONSWORN.look.terrains)

    atlas = world.get(table.owner, "world:atlas").text
    beside = world.get(table.owner, "world:sector", world.sector(region="deep_wilds")).text

    for region, entry in entries.items():
        texts = render(entry.description), render(entry.quest_starter)
        assert all(texts)
        assert all(text in atlas for text in (*texts, escape(plain(entry.features[0]))))
        assert all(text in beside for text in texts) == (region == "deep_wilds")


def test_the_isles_have_their_realms(isles, table, world):
    page = world.get(table.owner, "world:atlas").text

    assert page.count("Read about it") == 3


def test_a_game_with_no_atlas_has_no_tab_for_one(starforged, table, world):
    assert table.url("world:atlas") not in world.get(table.owner, "world:home").text


def test_foes_of_both_books_are_listed_by_nature_and_fought_at_their_rank(ironsworn, table, world):
    table.character()
    assert world.get(table.owner, "world:encounters").text.count("Read about it") == 58

    beasts = world.get(table.owner, "world:encounters", nature="Beast").text
    assert beasts.count("Read about it") == 13
    assert "Your truth" in beasts

    for key in ("npc:classic/animals/bear", "npc:delve/beasts/kraken"):
        table.post(table.owner, "world:fight", key=key)
    fights = Track.objects.filter(kind=Track.Kind.FIGHT).values_list("name", "rank")
    assert set(fights) == {("Bear", 3), ("Kraken", 5)}
