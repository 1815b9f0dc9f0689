"""Whatever the importer doesn't carry over, it reports."""

import json

import pytest
from django.db import transaction

from campaigns.characters.models import Character, HeldAsset
from campaigns.models import Campaign, Entry, Session
from campaigns.tracks.models import Clock, Track
from campaigns.transfer import stargazer
from campaigns.world.models import Detail, Passage, Sector, SettledTruth, Subject, Whereabouts
from forge.library.models import Ability, Asset
from forge.rules.characters import HIGHEST_STAT
from tests.transfer.files import REMOVED, changed, imported, paths
from tests.transfer.stargazer import bare, track
from tests.transfer.stargazer import campaign as a_campaign
from tests.transfer.stargazer_format import FILES, Unused, as_saved, fields_of

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

MODELS = [Campaign, Session, Entry, Character, HeldAsset, Track, Clock, SettledTruth]
MODELS += [Sector, Subject, Detail, Passage, Whereabouts]
DIFFER_EVERY_TIME = {"id", "created", "key", "character_id", "changes", "relied_on"}


def contents(rows):
    fields = rows.model._meta.concrete_fields
    names = {field.name for field in fields if not field.is_relation} - DIFFER_EVERY_TIME
    return list(rows.order_by("pk").values_list(*sorted(names))) if names else rows.count()


def outcome(file, importer):
    """An export would say the same, and take three times as long."""
    with transaction.atomic():
        made = imported(file, importer)
        held = Asset.objects.filter(pk__in=made.campaign.assets.values("asset"))
        tables = [held, Ability.objects.filter(asset__in=held), *(m.objects.all() for m in MODELS)]
        campaign = list(map(contents, tables))
        transaction.set_rollback(True)
    return campaign, set(made.notes)


@pytest.mark.parametrize("name", FILES)
def test_changing_any_field_changes_the_campaign_or_adds_to_the_report(name, importer, request):
    if name in ("printed asset", "campaign"):
        request.getfixturevalue("starforged")
    file, fields = as_saved(FILES[name]), dict(fields_of(FILES[name]))
    campaign, notes = outcome(file, importer)
    assert outcome(file, importer) == (campaign, notes), "Any two imports would differ."

    def is_lost(path):
        other_campaign, other_notes = outcome(changed(file, path, fields[path].other), importer)
        return other_campaign == campaign and other_notes <= notes

    unused = [path for path, field in fields.items() if isinstance(field, Unused)]
    assert list(filter(is_lost, fields)) == unused


@pytest.mark.parametrize("name", ["campaign", "character", "vow", "clock", "own asset"])
def test_any_box_that_was_cleared_is_absent(name):
    file = as_saved(FILES[name])

    def read(path, value):
        [one] = stargazer.read(json.dumps(changed(file, path, value)).encode())
        return one.campaign, one.report.notes

    for path, _field in fields_of(FILES[name]):
        assert read(path, "") == read(path, None) == read(path, REMOVED), path


def test_a_card_whose_every_box_was_cleared_comes_in(importer):
    file = as_saved(FILES["connection"])
    for path, _field in fields_of(FILES["connection"]):
        file = changed(file, path, "")

    assert imported(file, importer).campaign.tracks.get().ticks == 4


def test_a_field_that_forge_doesnt_know_is_reported_unless_it_is_empty(importer):
    file = bare(
        sheet={"luck": 3, "mood": ""},
        progressTracks=[track("North", 1, menaceBoxes=[4])],
        factions=[{"name": "Wardens", "allies": ["Guild"]}],
    )

    assert imported(file, importer).notes[-1] == (
        "Not carried over: what Forge has no place for "
        "(Bare, Inès, luck; Bare, North, menace boxes; Bare, Wardens, allies)."
    )


def test_the_rank_of_a_failure_track_is_reported(importer):
    notes = imported(bare(progressTracks=[track("Failure", 5, 2)]), importer).notes

    assert "Not carried over: the rank of a failure track (Epic)." in notes


def test_an_impossible_value_is_brought_into_range_or_left_out_and_reported(importer):
    stats = {"edge": 99, "heart": "two", "iron": 1.8, "shadow": -1, "wits": 1}
    north = {"name": "North", "difficulty": 6, "boxes": [9, *[1] * 10], "complete": "perhaps"}
    sheet = {"stats": stats, "vows": {"a": 1}, "gear": "x" * 50_001, "callsign": "L\0rk\ud83d 🐦"}

    made = imported(bare(sheet=sheet, progressTracks=[3, north]), importer)

    ines, north = made.campaign.characters.get(), made.campaign.tracks.get()
    assert (ines.edge, ines.heart, ines.iron, ines.shadow) == (HIGHEST_STAT, 0, 2, 0)
    assert (ines.callsign, north.rank, north.ticks, north.status) == ("L�rk� 🐦", 5, 13, "open")
    for words in [
        f"nearest number that Forge allows (Bare, Inès, stats, edge: 99 is now {HIGHEST_STAT};",
        "Bare, North, difficulty: 6 is now 5",
        "couldn’t read (Bare, Inès, stats, heart: “two”; Bare, Inès, vows;",
        "all but the first 10 (Bare, North, boxes)",
        "text past its first 50,000 characters (Bare, Inès, gear)",
        "letters were damaged",
    ]:
        assert words in " ".join(made.notes)


def test_no_one_value_refuses_a_file():
    file = [a_campaign()]
    for path in list(paths(file))[1:]:
        for value in (-1000, "x", [[]]):
            assert stargazer.read(json.dumps(changed(file, path, value)).encode()), path
