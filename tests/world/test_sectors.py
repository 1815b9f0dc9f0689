from itertools import combinations
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.world.actions.sectors import chart_starting_sector
from campaigns.world.models import Passage, Whereabouts
from campaigns.write_path.act import perform
from forge.rules.dice import FairDice
from forge.rules.refusal import Refusal
from forge.rules.sectors import HEXES, Region, starting_layout
from forge.rules.starforged import STARFORGED


@pytest.fixture
def sector(world):
    return world.sector()


@pytest.fixture
def stops(table, world, sector):
    """Three settlements, the first two joined, with the crew at the first."""
    stops = [world.location(sector, *one) for one in [("Ash", "B2"), ("Bay", "E2"), ("Cog", "H5")]]
    table.post(table.owner, "world:draw-passage", stops[0], to=stops[1])
    table.post(table.owner, "world:move-crew", stops[0])
    return stops


def test_a_hex_has_six_neighbours():
    near = {name for name, one in HEXES.items() if one.distance(HEXES["C2"]) == 1}
    assert near == {"C1", "D1", "B2", "D2", "C3", "D3"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("region", "settlements", "passages"),
    [("terminus", 4, 3), ("outlands", 3, 2), ("expanse", 2, 1)],
)
def test_a_starting_sector_has_its_regions_numbers(
    starforged, table, region, settlements, passages
):
    for seed in range(200):
        layout = starting_layout(Region(region), FairDice(Random(seed).randrange))
        assert (len(layout.settlements), len(set(layout.passages))) == (settlements, passages)
        assert all(a.distance(b) >= 3 for a, b in combinations(layout.settlements, 2))

    table.post(table.owner, "world:chart-sector", region=region, on=1)

    sector = table.campaign.sectors.get()
    assert sector.locations.filter(kind="settlement").count() == settlements
    assert Passage.objects.count() == passages
    assert sector.trouble
    assert Whereabouts.objects.get().location.sector == sector

    table.undo(table.owner)
    assert not table.campaign.subjects.exists()


def test_passages_follow_a_location_within_its_sector_but_not_out_of_it(
    table, world, sector, stops
):
    table.post(table.owner, "world:place", sector, subject=stops[1], hex="L8")
    assert (stops[1].hex, Passage.objects.count()) == ("L8", 1)

    table.post(
        table.owner, "world:place", world.sector("Far", "expanse"), subject=stops[1], hex="A1"
    )
    assert (stops[1].region, Passage.objects.count()) == ("expanse", 0)


def test_a_passage_is_drawn_once_between_two_hexes_of_one_sector(table, world, stops):
    elsewhere = world.location(world.sector("Far"), "Dun", "C3")
    table.post(table.owner, "world:draw-passage", stops[1], to="top")

    for to, reason in [
        (stops[0], "already"),
        ("top", "already"),
        (stops[1], "two different hexes"),
        (elsewhere, "one sector"),
        ("9" * 30, "Passage to"),
    ]:
        with pytest.raises(Refusal, match=reason):
            table.post(table.owner, "world:draw-passage", stops[1], to=to)


def test_a_passage_sets_a_course_and_anywhere_else_is_an_expedition(
    starforged, table, world, sector, stops
):
    kira = table.character()

    def offers(hex_name):
        screen = world.get(kira, "world:sector", sector, hex=hex_name).context["screen"]
        return bool(screen.passages_here), screen.is_uncharted

    assert offers("E2") == (True, False)
    assert offers("H5") == (False, True)
    screen = world.get(kira, "world:sector", sector).context["screen"]
    course = screen.course_url(Passage.objects.get())
    assert "<h2>Set a Course</h2>" in table.client(kira).get(course).text
    expedition = table.client(kira).get(screen.expedition_url)
    assert "<h2>Undertake an Expedition</h2>" in expedition.text


def test_a_course_is_bound_for_the_far_end_until_the_crew_arrives(
    starforged, table, world, sector, stops
):
    kira = table.character()

    def course():
        screen = world.get(kira, "world:sector", sector).context["screen"]
        return screen.course_url(Passage.objects.get())

    outward = course()
    page = table.client(kira).get(outward).text
    assert "Bound for <b>Bay</b>" in page
    assert table.url("world:move-crew", stops[1]) in page

    table.post(kira, "world:move-crew", stops[1])
    assert "Bound for" not in table.client(kira).get(outward).text
    assert "Bound for <b>Ash</b>" in table.client(kira).get(course()).text


def test_a_course_names_no_hidden_place(starforged, table, guide, stops):
    kira = table.character()
    table.post(guide, "world:set-hidden", stops[2], on=1)

    page = table.page(kira, open="move", key=STARFORGED.roles.set_a_course, to=stops[2].pk)

    assert "<h2>Set a Course</h2>" in page
    assert "Bound for" not in page


def test_charting_another_sector_leaves_the_crew_where_it_is(starforged, table, stops):
    perform(table.campaign.pk, table.owner, lambda act: chart_starting_sector(act, "outlands"))

    assert Whereabouts.objects.get().location == stops[0]


def test_removing_a_sector_keeps_its_places_and_can_be_undone(table, sector, stops):
    table.post(table.owner, "world:remove-sector", sector)
    assert (stops[0].site, Passage.objects.count(), Whereabouts.objects.count()) == (None, 0, 0)

    table.undo(table.owner)
    assert (stops[0].hex, Passage.objects.count(), Whereabouts.objects.count()) == ("B2", 1, 1)


def test_an_open_page_outlives_the_undo_of_what_it_shows(table, sector):
    headers = {"HX-Request": "true", "HX-Current-URL": sector.get_absolute_url()}
    client = table.client(table.owner)

    answer = client.post(table.url("campaigns:undo"), headers=headers)

    assert "No longer here" in answer.text
    assert client.get(sector.get_absolute_url()).status_code == 404


def test_a_fuller_world_costs_no_more_queries(table, world, sector, stops):
    def count():
        with CaptureQueriesContext(connection) as queries:
            world.get(table.owner, "world:sector", sector, hex="B2")
            world.get(table.owner, "world:subjects")
            world.get(table.owner, "world:home")
        return len(queries)

    few = count()
    for hex_name in ("A5", "C7", "K1"):
        table.post(
            table.owner, "world:draw-passage", world.location(sector, "More", hex_name), to=stops[0]
        )

    assert count() == few


def test_an_erased_passage_is_not_put_back_once_an_end_has_left_the_map(table, world):
    sector, ally = world.sector(), table.member()
    ash, bell = world.location(sector, "Ash", "A1"), world.location(sector, "Bell", "B2")
    table.post(table.owner, "world:erase-passage", Passage.objects.create(start=ash, end=bell))
    table.post(ally, "world:take-off", bell)

    with pytest.raises(Refusal, match="has since built on it"):
        table.undo(table.owner)
