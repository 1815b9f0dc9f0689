import re

import pytest
from django.utils.html import strip_tags

from campaigns.tracks.models import Track
from forge.library.markdown import render
from forge.rules.ironsworn import IRONSWORN

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def words_of(html):
    return strip_tags(html).strip()


def test_every_region_is_described_in_the_atlas_and_beside_its_map(ironsworn, table, world):
    entries = {entry.region: entry for entry in table.campaign.shelf.atlas()}
    assert set(entries) == {region.key for region in IRONSWORN.world.regions}
    assert set(entries) == set(IRONSWORN.look.terrains)

    atlas = words_of(world.get(table.owner, "world:atlas").text)
    beside = words_of(
        world.get(table.owner, "world:sector", world.sector(region="deep_wilds")).text
    )

    for region, entry in entries.items():
        texts = [words_of(render(text)) for text in (entry.description, entry.quest_starter)]
        assert all(texts)
        assert all(text in atlas for text in (*texts, words_of(render(entry.features[0]))))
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


def test_the_regions_foes_and_truths_that_a_text_names_are_links(ironsworn, table, world):
    names = ("world:atlas", "world:encounters", "world:truths")
    pages = {table.url(name): world.get(table.owner, name).text for name in names}
    atlas, foes, truths = pages

    assert f'<a href="{foes}#npcclassicfirstbornelf">' in pages[atlas]
    assert f'<a href="{foes}?nature=Beast">' in pages[atlas]
    assert f'<a href="{atlas}#atlas_entryclassicironlandshavens">' in pages[foes]
    assert f'<a href="{truths}#truthclassicold_world">' in pages[foes]
    for path, anchor in re.findall(r'<a href="([^"#?]+)#(\w+)">', pages[atlas] + pages[foes]):
        assert f'id="{anchor}"' in pages[path]
