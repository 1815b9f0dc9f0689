import json
import re
from io import BytesIO

import pytest
from django.urls import reverse

from campaigns.forms import LONGEST_TEXT
from campaigns.models import Entry
from campaigns.transfer.cutting import pieces
from campaigns.transfer.importing import import_file
from campaigns.transfer.stargazer.prose import as_markdown
from forge.library.markdown import plain
from tests.fixtures.downloads import words_of
from tests.transfer import stargazer
from tests.transfer.files import exported, imported, read_every_page
from tests.transfer.test_importing import assert_refused

pytestmark = pytest.mark.slow


@pytest.fixture
def thaw(starforged, importer):
    return imported([stargazer.campaign()], importer)


def test_the_sheet_comes_over(thaw):
    ines = thaw.campaign.characters.get()

    assert (ines.name, ines.edge, ines.wits, ines.custom_stats) == ("Inès Okoro", 3, 1, False)
    assert (ines.health, ines.spirit, ines.supply_holder.supply, ines.momentum) == (1, 4, 0, -2)
    assert ines.marked_impacts == ["permanently_harmed", "unprepared"]
    assert "A bent key" in ines.notes


def test_plus_ten_is_forty_ticks_and_the_player_is_asked_about_experience(thaw):
    ines = thaw.campaign.characters.get()

    assert (ines.quests, ines.bonds, ines.discoveries, ines.experience) == (45, 4, 0, 2)
    assert any("have earned 23" in note and "leaves 2" in note for note in thaw.notes)


def test_tracks_are_added_up_and_blank_ones_skipped(thaw):
    assert list(thaw.campaign.tracks.values_list("name", "kind", "rank", "ticks", "status")) == [
        ("Avenge my failure", "vow", 3, 6, "open"),
        ("Done", "vow", 1, 0, "finished"),
        ("Expedition: north", "expedition", 4, 2, "open"),
        ("Odile", "connection", 2, 5, "open"),
    ]
    assert list(thaw.campaign.clocks.values_list("filled", "segments")) == [(5, 6)]


def test_a_track_named_for_failure_becomes_the_failure_track(thaw):
    ines = thaw.campaign.characters.get()

    assert ines.failure_ticks == ines.failure_marks.get().ticks == 11
    assert any("now Inès Okoro’s failure track" in note for note in thaw.notes)


def test_assets_are_found_by_title_and_an_unknown_one_is_kept(thaw):
    ship, sidekick, bees = thaw.campaign.assets.all()

    assert ship.values == {"name": "Wren", "integrity": 2, "cursed": True}
    assert ship.character.aboard == ship
    assert (sidekick.marked, sidekick.values) == ([0, 2], {"name": "Pim", "expertise": "Locks"})
    assert (bees.asset.pack, bees.values) == (thaw.campaign.own_pack, {"meter": 1})
    assert [ability.text for ability in bees.marked_abilities] == ["Ability *1*"]
    assert "Hive: Nine" in bees.character.notes


def test_the_world_comes_over(thaw):
    subjects = {subject.name: subject for subject in thaw.campaign.subjects.all()}

    assert list(subjects) == ["The Wardens", "Lark’s Rest", "Brine", "Odile"]
    assert list(subjects["Brine"].details.values_list("key", "text", "branch")) == [
        ("class", "Ocean", "ocean"),
        ("from_space", "One storm", ""),
    ]
    assert "Description: Wet" in subjects["Brine"].notes
    assert subjects["Odile"].connection.role == "Pilot"
    assert thaw.campaign.whereabouts.location == subjects["Lark’s Rest"]
    assert thaw.campaign.truths.get().name == "Artificial Intelligence"


def test_the_journal_is_oldest_first_and_what_was_lost_is_reported(thaw):
    prose = thaw.campaign.entries.filter(kind=Entry.Kind.PASSAGE)

    assert [session.title for session in thaw.campaign.sessions.all()] == [
        "Truths",
        "First",
        "Second",
    ]
    assert [plain(entry.text) for entry in prose] == [
        "Weather: It *rains*.",
        "A bold start",
        "2 < 3",
    ]
    assert thaw.campaign.entries.get(text="Miss: 2 | 9").kind == Entry.Kind.BOOKKEEPING
    assert any("a picture in “Session 3 — Second”. That file is not" in n for n in thaw.notes)
    assert not thaw.campaign.entries.filter(undoable=True)


def test_it_can_then_be_read_and_exported(thaw, client, importer):
    file = exported(thaw.campaign.pk)

    assert all(read_every_page(client, thaw.campaign))
    assert exported(imported(file, importer).campaign.pk) == file


def test_the_book_does_not_tell_the_copied_sheet_as_play(thaw, client):
    url = reverse("journal:markdown", args=[thaw.campaign.pk])
    assert "→" not in words_of(client.get(url)).partition("What changed")[2]

    ines = thaw.campaign.characters.get()
    client.post(reverse("characters:step-momentum", args=[thaw.campaign.pk, ines.pk]), {"by": 3})

    assert words_of(client.get(url)).partition("What changed")[2].count("→") == 1


def test_the_order_of_keys_changes_nothing(thaw, importer):
    resorted = json.dumps([stargazer.campaign()], sort_keys=True).encode()
    files = [exported(one.campaign.pk).decode() for one in (thaw, imported(resorted, importer))]

    first, second = (re.sub(r'"created":"[^"]+"|own/path/\w+', "", file) for file in files)
    assert first == second


def test_without_the_rulebook_assets_and_truths_are_still_kept(no_content, importer):
    campaign = imported([stargazer.campaign()], importer).campaign

    assert {held.asset.pack for held in campaign.assets.all()} == {campaign.own_pack}
    assert campaign.entries.filter(text__contains="The minds went quiet")


def test_a_file_of_several_campaigns_makes_them_all_or_none(starforged, importer):
    both = [stargazer.campaign(), {**stargazer.campaign(), "name": "Another"}]

    assert_refused([*both, 7], importer, "campaign 3 is missing")
    data = json.dumps(both).encode()
    names = [one.campaign.name for one in import_file(BytesIO(data), len(data), importer)]
    assert names == ["The Long Thaw", "Another"]


def test_a_crew_of_several_comes_over(starforged, importer):
    source = stargazer.campaign()
    source["character"] = [source["character"], {"name": "Pim", "stats": {"edge": 1}}]

    campaign = imported([source], importer).campaign

    assert [one.supply_holder.supply for one in campaign.characters.all()] == [0, 5]


def test_the_wrong_export_is_named(importer):
    assert_refused([{"Name": "Rumours", "Table": []}], importer, "custom oracles")


def test_prose_that_is_very_long_or_very_deep_loses_no_word():
    parts = list(pieces("word " * 30_000, LONGEST_TEXT))

    assert max(map(len, parts)) <= LONGEST_TEXT
    assert " ".join(parts).split() == ["word"] * 30_000
    assert as_markdown("<div>line" * 2000).split() == ["line"] * 2000
