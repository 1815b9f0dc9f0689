"""What belongs to the crew, and what never does."""

import pytest

from campaigns.models import Member
from campaigns.tracks.models import Track
from forge.rules.characters import Meter
from forge.rules.refusal import Refusal


@pytest.fixture
def kira(table):
    return table.character()


@pytest.fixture
def tomas(table):
    return table.ally(momentum=10)


def lose_supply(table, character):
    table.do(character, "characters:step-meter", "supply", by=-1)


def test_two_allies_steps_on_their_supply_add_up(table, kira, tomas):
    lose_supply(table, kira)
    lose_supply(table, tomas)

    assert kira.meter(Meter.SUPPLY) == tomas.meter(Meter.SUPPLY) == 3


def test_unprepared_is_everyones_impact(table, kira, tomas):
    table.do(kira, "characters:set-impact", impact="unprepared", on="1")

    assert (tomas.marked_impacts, tomas.momentum) == (["unprepared"], 9)


def test_someone_who_leaves_the_group_takes_a_supply_of_their_own(table, kira, tomas):
    lose_supply(table, kira)
    sheet = {"name": "Tomas", "edge": 3, "heart": 2, "iron": 1, "shadow": 1, "wits": 2}
    table.do(tomas, "characters:edit", apart="on", max_adjustment=0, reset_adjustment=0, **sheet)

    lose_supply(table, tomas)

    assert (kira.meter(Meter.SUPPLY), tomas.meter(Meter.SUPPLY)) == (4, 3)


def test_a_campaign_can_give_everyone_their_own_supply(table, kira, tomas):
    lose_supply(table, kira)
    rules = {"failure_variant": "starforged", "aided_miss": "ask", "vocabulary": "hits"}
    table.post(table.owner, "play:house-rules", name="Embers", **rules)

    lose_supply(table, tomas)

    assert (kira.meter(Meter.SUPPLY), tomas.meter(Meter.SUPPLY)) == (4, 3)


def test_the_ship_is_the_crews_and_a_path_is_not(starforged, table, kira, tomas):
    ship, ace = table.asset(kira, "command_vehicle/starship"), table.asset(kira, "path/ace")

    table.do(tomas, "characters:step-control", ship, control="integrity", by=-2)

    assert ship.control("integrity").value == 3
    with pytest.raises(Refusal, match="not on your sheet"):
        table.do(tomas, "characters:discard-asset", ace)


def test_a_shared_vows_reward_goes_to_each_ally_on_it(starforged, table, kira, tomas):
    bystander = table.ally(name="Sela")
    vow = table.track(kira, tomas, rank=3, ticks=40)

    table.take(table.roll(tomas, vow, challenge=(1, 2)))

    assert [(c.quests, c.experience) for c in (kira, tomas, bystander)] == [(4, 2), (4, 2), (0, 0)]


def test_an_ally_can_mark_a_track_once_it_is_shared(table, kira, tomas):
    vow = table.track(kira)
    with pytest.raises(Refusal, match="not shared with you"):
        table.post(tomas, "characters:mark-progress", vow, by=1)

    table.post(kira, "characters:share-track", vow, on="1")
    table.post(tomas, "characters:mark-progress", vow, by=1)

    assert vow.ticks == 8


def test_a_guide_runs_tracks_and_clocks_but_has_no_character(table, kira, tomas):
    guide, vow = table.member(Member.Role.GUIDE), table.track(tomas)

    table.post(guide, "characters:mark-progress", vow, by=1)
    table.post(guide, "characters:begin-crew-track", kind="fight", name="Hold the door", rank=1)
    table.post(guide, "tracks:start-clock", name="The fleet arrives", segments=6)

    assert (vow.ticks, Track.objects.get(kind="fight").stakes.count()) == (8, 2)
    with pytest.raises(Refusal, match="A guide has no character"):
        table.post(guide, "play:new-character", quick="1")


def test_allies_can_read_each_others_sheets_without_controls(table, kira, tomas):
    page = table.client(tomas).get(kira.get_absolute_url()).text

    assert "Only its player can change it" in page
    assert table.url("characters:step-momentum", kira) not in page


def test_a_character_can_be_handed_over(table, kira, tomas):
    old_player = tomas.player
    table.roll(tomas, "wits", die=6, challenge=(1, 2))

    owner = table.campaign.members.get(role="owner")
    table.post(table.owner, "characters:hand-over", tomas, member=owner)

    assert tomas.player == table.owner
    with pytest.raises(Refusal, match="not your character"):
        table.post(old_player, "moves:make-roll", tomas, using="wits")
    with pytest.raises(Refusal, match="has since built on it"):
        table.undo(old_player)


def test_a_retired_character_no_longer_plays(table, kira, tomas):
    table.post(table.owner, "characters:retire", tomas, on="1")

    with pytest.raises(Refusal, match="Tomas has retired"):
        table.roll(tomas, "wits")


def test_an_ally_who_joins_later_is_on_the_shared_vows(table, kira):
    vow, own = table.track(kira, shared=True), table.track(kira)

    table.post(table.member(), "play:new-character", quick="1")

    assert (vow.stakes.count(), own.stakes.count()) == (2, 1)
