import re
from random import Random

import pytest
from django.utils.html import strip_tags

from campaigns.moves.models import OracleRoll
from campaigns.world.generating import Generator
from campaigns.world.models import Passage, Sector, Subject
from forge.rules.dice import FairDice
from forge.rules.isles.world import WORLD
from tests.world.test_generators import RAW

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

SPACE = re.compile(r"\b(sectors?|planets?|starships?|passages|galaxy|the forge)\b", re.IGNORECASE)


@pytest.mark.parametrize(
    ("region", "settlements", "routes"), [("myriads", 4, 3), ("margins", 3, 2), ("reaches", 2, 1)]
)
def test_a_starting_chart_has_each_settlement_on_an_island(
    isles, table, region, settlements, routes
):
    table.post(table.owner, "world:chart-sector", region=region, on=1)

    def hexes(kind):
        return sorted(Subject.objects.filter(kind=kind).values_list("hex", flat=True))

    assert (len(hexes("settlement")), Passage.objects.count()) == (settlements, routes)
    assert hexes("island") == hexes("settlement")


def test_the_worlds_pages_speak_of_the_sea_and_not_of_space(isles, table):
    table.post(table.owner, "world:chart-sector", region="reaches", on=1)
    sea, place = Sector.objects.get(), Subject.objects.first()
    chart = sea.get_absolute_url()
    names = ("world:home", "world:subjects", "world:truths", "journal:log", "journal:print")
    urls = [*map(table.url, names), place.get_absolute_url(), f"{chart}?hex={place.hex}"]

    get = table.client(table.owner).get
    pages = {url: strip_tags(get(url).getvalue().decode()) for url in urls}

    assert {url: found for url, page in pages.items() if (found := SPACE.findall(page))} == {}
    assert all(
        word in pages[urls[-1]] for word in ("Draw a route", "Landmark", "Enlarge the chart")
    )


def test_a_beasts_habitat_is_chosen_or_left_to_the_dice_and_picks_its_table(isles, table):
    table.post(table.owner, "world:generate", kind="beast", region="myriads", habitat="sky")
    beast = Subject.objects.get()
    assert beast.details.get(key="habitat").text == "Sky"

    table.dice.will_roll(1, 1)
    table.post(table.owner, "world:roll-detail", beast, "habitat")

    assert beast.details.get(key="habitat").text == "Sea"
    assert "Shark" in beast.details.get(key="type").text


def test_a_twist_is_rolled_on_the_isles_own_tables(isles, table):
    shelf = table.campaign.shelf
    own = [f"oracle_rollable:sundered_isles/core/{name}" for name in ("action", "theme")]
    table.dice.will_roll(11, 40, 40)

    table.post(table.owner, "oracles:ask", odds="likely")

    assert OracleRoll.objects.get().twist == [shelf.roll(k, table.dice, value=40).text for k in own]


def test_every_generator_gives_clean_words_when_every_roll_is_cursed(isles, table):
    table.house_rules(curse_threshold=1)
    dice = FairDice(Random(1).randrange)
    for kind in WORLD.kinds * 2:
        generator = Generator(WORLD, table.campaign.shelf, dice, kind.key, "margins")
        for one in generator.roll_all(deeper=True).values():
            assert one.text
            assert not RAW.search(one.text)
            assert all(roll.twin for roll in one.cursed_rolls)
