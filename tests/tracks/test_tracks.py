import pytest
from django.http import Http404

from campaigns.tracks.models import Track
from forge.rules.refusal import Refusal
from tests.fixtures.table import Table


def edit(table, who, track, **edits):
    now = {"name": track.name, "rank": track.rank}
    began_with = {f"initial-{name}": value for name, value in now.items()}
    table.post(who, "characters:edit-track", track, **{**now, **began_with, **edits})


@pytest.mark.parametrize("kind", [kind for kind in Track.Kind.values if kind != "site"])
def test_each_kind_can_be_begun_opened_and_rolled_with_no_rulebook(table, no_content, kind):
    kira = table.character()

    table.do(kira, "characters:begin-track", kind=kind, name="Ash", rank=1)
    track = kira.stakes.get().track
    table.post(kira, "characters:mark-progress", track, by=1)

    assert "Close without a roll" in table.page(kira, open="track", id=track.pk)
    assert table.roll(kira, track, challenge=(2, 3)).outcome == "weak_hit"


@pytest.mark.parametrize(("rank", "ticks"), [(1, 12), (2, 8), (3, 4), (4, 2), (5, 1)])
def test_progress_is_marked_and_unmarked_by_rank(table, rank, ticks):
    kira = table.character()
    vow = table.track(kira, rank=rank, ticks=5)

    table.post(kira, "characters:mark-progress", vow, by=1)
    assert vow.ticks == 5 + ticks
    table.post(kira, "characters:mark-progress", vow, by=-1)
    assert vow.ticks == 5


@pytest.mark.parametrize(("before", "by", "after"), [(36, 1, 40), (3, -1, 0)])
def test_a_track_stops_at_its_ends(table, before, by, after):
    kira = table.character()
    vow = table.track(kira, ticks=before)

    table.post(kira, "characters:mark-progress", vow, by=by)

    assert vow.ticks == after


def test_a_new_rank_keeps_the_ticks_and_notes_are_kept_with_it(table):
    kira = table.character()
    vow = table.track(kira, ticks=9)

    edit(table, kira, vow, rank=5, notes="Last seen at Kestrel")

    assert (vow.rank, vow.ticks, vow.notes) == (5, 9, "Last seen at Kestrel")


def test_a_scenes_tension_clock_follows_its_name(table):
    kira = table.character()
    scene = table.track(kira, kind="scene")

    edit(table, kira, scene, name="The vault")

    assert table.campaign.clocks.get().name == "The vault"


@pytest.mark.parametrize("status", ["finished", "forsaken"])
def test_a_closed_track_takes_no_progress_until_it_is_reopened(table, status):
    kira = table.character()
    vow = table.track(kira)
    table.post(kira, "characters:set-track-status", vow, status=status)

    with pytest.raises(Refusal, match="Reopen it first"):
        table.post(kira, "characters:mark-progress", vow, by=1)
    table.post(kira, "characters:set-track-status", vow, status="open")
    table.post(kira, "characters:mark-progress", vow, by=1)

    assert vow.ticks == 8


def test_a_vow_is_forsaken_by_its_move(table, starforged):
    kira = table.character()

    page = table.page(kira, open="track", id=table.track(kira).pk)

    assert 'name="move" value="move:starforged/quest/forsake_your_vow"' in page


def test_an_ally_marks_a_track_only_once_it_is_shared(table):
    kira, tomas = table.character(), table.ally()
    vow = table.track(kira)

    with pytest.raises(Refusal, match="not shared with you"):
        table.post(tomas, "characters:mark-progress", vow, by=1)
    table.post(kira, "characters:share-track", vow, on="1")
    table.post(tomas, "characters:mark-progress", vow, by=1)

    assert (vow.ticks, vow.stakes.count()) == (8, 2)


def test_a_shared_track_is_made_personal_once_the_others_step_away(table):
    kira, tomas = table.character(), table.ally()
    vow = table.track(kira, tomas)

    with pytest.raises(Refusal, match="just one ally"):
        table.post(kira, "characters:share-track", vow)
    table.do(tomas, "characters:set-stake", vow)
    table.post(kira, "characters:share-track", vow)

    assert (vow.shared, vow.stakes.get().character) == (False, kira)


@pytest.mark.parametrize("fault", [{"rank": 6}, {"kind": "wish"}, {"name": ""}, {"name": "a\0"}])
def test_a_bad_track_is_refused_naming_the_field(table, fault):
    details = {"kind": "vow", "name": "Ash", "rank": 1, **fault}

    with pytest.raises(Refusal, match=next(iter(fault)).capitalize()):
        table.do(table.character(), "characters:begin-track", **details)


def test_another_campaigns_track_is_not_found(table):
    vow, elsewhere = table.track(table.character()), Table(table.dice)

    with pytest.raises(Http404):
        elsewhere.post(elsewhere.owner, "characters:mark-progress", vow, by=1)
