"""Travel ends where it began."""

import pytest

from campaigns.world.models import Journey, Passage, Sector, Subject, Whereabouts
from forge.rules.refusal import Refusal
from tests.moves.outcomes.playing import MISS, STRONG, WEAK, Player

COURSE, UNDERTAKE = "exploration/set_a_course", "exploration/undertake_an_expedition"


@pytest.fixture
def play(table, starforged):
    return Player(table)


@pytest.fixture
def bay(table):
    """The crew is on a planet, in the hex at the other end of a passage from it."""
    sector = Sector.objects.create(campaign=table.campaign, name="Reach", region="terminus")
    ash, planet, bay = (
        Subject.objects.create(campaign=table.campaign, kind=kind, name=name, sector=sector, hex=at)
        for kind, name, at in (
            ("settlement", "Ash", "B2"),
            ("planet", "Cinder", "B2"),
            ("settlement", "Bay", "D4"),
        )
    )
    Passage.objects.create(start=ash, end=bay)
    Whereabouts.objects.create(campaign=table.campaign, location=planet)
    return bay


def crew_at():
    return Whereabouts.objects.get().location.name


def test_the_map_sets_a_course_from_anywhere_in_the_hex(table, play, bay):
    client = table.client(table.character())
    screen = client.get(bay.sector.get_absolute_url(), {"hex": "D4"}).context["screen"]

    for url in (screen.course_url(Passage.objects.get()), screen.expedition_url):
        assert f'name="to" value="{bay.pk}"' in client.get(url).text


def test_a_hit_on_a_course_offers_to_arrive(table, play, bay):
    kira = table.character()
    assert "arrive" not in play.offered(play.roll(kira, COURSE, "supply", STRONG))
    assert "arrive" not in play.offered(play.roll(kira, COURSE, "supply", MISS, to=bay))
    roll = play.roll(kira, COURSE, "supply", WEAK, to=bay)
    assert "Arrive at Bay" in table.page(kira)

    table.take(roll, "arrive")
    assert (crew_at(), "arrive" in play.offered(roll)) == ("Bay", False)
    table.undo(kira)
    assert crew_at() == "Cinder"


def test_an_expedition_remembers_where_it_is_going(table, play, bay):
    kira = table.character()
    play.take(kira, UNDERTAKE, "wits", STRONG, name="The long way", rank=1, to=bay)
    way = table.campaign.tracks.get()
    assert "“The long way” leads to Bay." in play.panel(
        kira, "move", key=f"move:starforged/{UNDERTAKE}"
    )

    play.take(kira, "exploration/finish_an_expedition", way, STRONG, "take", "arrive")

    assert crew_at() == "Bay"
    table.post(kira, "world:remove-subject", bay)
    assert not Journey.objects.exists()


def test_a_hidden_place_is_no_destination(table, play, guide, bay):
    kira = table.character()
    play.roll(kira, COURSE, "supply", STRONG, to=bay)

    table.post(guide, "world:set-hidden", bay, on=1)

    assert "Bay" not in table.page(kira, open="move", key=f"move:starforged/{COURSE}")
    with pytest.raises(Refusal, match="not a place"):
        play.roll(kira, COURSE, "supply", STRONG, to=bay)
