import json
from io import BytesIO

import pytest

from campaigns.characters.sheet import Sheet
from campaigns.transfer.importing import import_file
from tests.fixtures.content import stock
from tests.transfer.files import exported, imported
from tests.transfer.stargazer import bare, card, marked, track

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def test_cleared_boxes_refuse_nothing_and_an_empty_stat_is_reported(importer):
    sheet = {
        "stats": {"edge": "", "heart": " 2 ", "iron": "02", "shadow": 1.0, "wits": 1},
        "assets": [card("Beekeeper", 0, track={"max": "", "value": 2})],
        "clocks": [{"name": "The thaw", "segments": "", "filled": 5}],
    }

    made = imported(bare(sheet=sheet), importer)

    ines = made.campaign.characters.get()
    assert (ines.edge, ines.heart, ines.iron, ines.shadow) == (0, 2, 2, 1)
    assert made.campaign.assets.get().values == {"meter": 2}
    assert list(made.campaign.clocks.values_list("filled", "segments")) == [(5, 6)]
    assert "Empty on Inès’s sheet, and so 0: edge." in made.notes


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (bare(sheet={"stats": {"iron": "2.4"}}), "(Bare, Inès, stats, iron: 2.4 is now 2)"),
        (bare(progressTracks=[track("North", 1, 4, 5)]), "(Bare, North, boxes, 2: 5 is now 4)"),
        (bare(sheet={"gear": "x" * 50_001}), "50,000 characters (Bare, Inès, gear)"),
        (bare(sheet={"assets": [{}] * 101}), "all but the first 100 (Bare, Inès, assets)"),
        (bare(progressTracks={"name": "North"}), "couldn’t read (Bare, progress tracks)"),
    ],
)
def test_the_report_says_where_and_what_in_a_players_words(importer, file, words):
    assert words in " ".join(imported(file, importer).notes)


def test_a_campaign_with_no_character_comes_in_beside_the_others(importer):
    data = json.dumps([*bare(), {}]).encode()

    made = import_file(BytesIO(data), len(data), importer)

    assert [one.campaign.characters.count() for one in made] == [1, 0]


@pytest.mark.parametrize(
    ("impacts", "theirs", "adjustments", "kept"),
    [
        ([], (9, 9, 1), (-1, -1), (9, 9, 1)),
        (["Wounded"], (9, 9, 1), (0, 0), (9, 9, 1)),
        (["Wounded"], (12, "12", "3"), (3, 2), (12, 12, 3)),
        (["Wounded"], (10, "", ""), (0, 0), (9, 9, 1)),
        ([], (20, 20, 9), (5, 5), (15, 15, 7)),
    ],
)
def test_momentum_keeps_its_max_and_reset(importer, impacts, theirs, adjustments, kept):
    momentum = dict(zip(("value", "max", "reset"), theirs, strict=True))
    sheet = {"tracks": {"momentum": momentum}, "impacts": {"Misfortunes": marked(*impacts)}}

    made = imported(bare(sheet=sheet), importer)

    ines = made.campaign.characters.get()
    limits = Sheet(ines).limits
    assert (ines.max_adjustment, ines.reset_adjustment) == adjustments
    assert (ines.momentum, limits.maximum, limits.reset) == kept
    assert any("adjustments" in note for note in made.notes) == any(adjustments)
    assert any("The nearest in Forge" in note for note in made.notes) == (theirs[0] != kept[0])


def test_three_cards_are_those_of_sundered_isles_if_it_is_installed(starforged, importer):
    cards = [
        card("Crew Commander", 0, 1, track={"max": 6, "value": 5}),
        card("Cohort", 0),
        card("Fleet Commander", 0),
        card("Cohort", 0, id="written-by-the-player"),
    ]
    without = imported(bare(sheet={"assets": cards}), importer)
    isles = stock("sundered_isles")

    campaign = imported(bare(sheet={"assets": cards}), importer).campaign

    assert {held.asset.pack for held in without.campaign.assets.all()} == {
        without.campaign.own_pack
    }
    assert sum("Sundered Isles, which isn’t installed" in note for note in without.notes) == 3
    assert [held.asset.pack for held in campaign.assets.all()] == [*[isles] * 3, campaign.own_pack]
    assert campaign.assets.first().control("command").value == 5
    assert sum(asset.pack == isles for asset in campaign.shelf.assets()) == 3
    file = exported(campaign.pk)
    assert exported(imported(file, importer).campaign.pk) == file
