"""Which campaigns a vault holds, their games and packs, and which notes are theirs."""

import pytest

from campaigns.transfer.iron_vault import find
from tests.fixtures.content import stock
from tests.transfer.small_vaults import ROLL, as_files, campaign, character, drift, said, track

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def test_each_campaign_has_its_game_and_the_notes_that_it_links_to(starforged):
    files = {
        "A/A.md": campaign(name="Ashfall", key="starforged__starsmith"),
        "A/Journal/1.md": "[[Odo]] knew of [[Oath]]. `iv-entity-create:NPC|Pim|Cast/Pim.md`",
        "A/Inner/B.md": campaign(key="classic_delve"),
        "C/C.md": campaign("@include(sundered_isles__assets_all)", "*:c/**"),
        "C/Oath.md": track("Oath", body="[[Secret]]"),
        "C/Secret.md": "",
        "Cast/Odo.md": "Of [[Skerry]].",
        "Cast/Pim.md": "",
        "Places/Skerry.md": "",
        "Shopping.md": "",
        ".trash/Old/Old.md": campaign(),
    }

    ashfall, inner, isles = find(as_files(files))

    assert [(one.name, one.game.key, one.missing) for one in (ashfall, inner, isles)] == [
        ("Ashfall", "starforged", ["starsmith"]),
        ("B", "ironsworn", ["classic", "delve"]),
        ("C", "sundered_isles", ["sundered_isles"]),
    ]
    assert {note.title for note in ashfall.notes} == {"A", "1", "Odo", "Pim", "Skerry", "Oath"}
    assert ashfall.counts == ["1 session", "3 people and places", "2 other notes"]
    assert [note.path for note in ashfall.left_behind] == ["Shopping.md"]


@pytest.mark.parametrize(
    ("ids", "game"),
    [
        ("", "starforged"),
        ("move:classic\\/adventure\\/heal move:delve/delve/delve_the_depths", "ironsworn"),
        ("classic/moves/adventure/heal", "ironsworn"),
        ("move:starforged/a/b oracle_rollable:sundered_isles/a/b", "starforged"),
        ("move:starforged/a/b move:sundered_isles/a/b", "sundered_isles"),
    ],
)
def test_an_older_vault_is_one_campaign_of_the_game_whose_moves_it_made(db, ids, game):
    [found] = find(as_files({"Vesna.md": character(), "Journals/1.md": ids}))

    assert (found.game.key, found.counts) == (game, ["1 character", "1 session"])


def test_notes_that_were_never_played_are_no_campaign(db):
    assert find(as_files({"Shopping.md": "Eggs", "list.txt": "Milk"})) == []


def test_globs_become_parts_of_packs(starforged, importer):
    stock("sundered_isles")
    lines = [
        "# Ours",
        "@include(starforged)",
        "asset:sundered_isles/deed/** [starforged.recommended=true]",
        "!asset:*/deed/*d",
        "oracle_rollable:sundered_isles/ruin/**",
    ]

    made = drift({}, importer, campaign(*lines))

    assert made.campaign.game_key == "starforged"
    assert made.campaign.packs.get(pack__key="sundered_isles").parts == [
        "asset:sundered_isles/deed/cohort",
        "asset:sundered_isles/deed/fleet_commander",
        "oracle_collection:sundered_isles/ruin",
    ]


def test_notes_are_sorted_by_their_folders_and_then_by_what_was_rolled(starforged, importer):
    planet = "`iv-oracle:Class|5|Dry|oracle_rollable:starforged/planet/class`"
    steps = []
    made = drift(
        {
            "Vesna.md": character(),
            "Ship's Log/10 - Hard truths.md": "Late.",
            "Ship's Log/9 Dawn.md": "Early.",
            "11 Aside.md": ROLL,
            "2. Factions/Tide.md": ROLL,
            "Locations/Rust.md": planet,
            "Locations/Gap.md": "",
            "Cinder.md": planet,
            "Lore/Songs.md": "",
            "/Shopping.md": "",
            "map.pdf": "",
        },
        importer,
        progress=lambda done, total: steps.append((done, total)),
    )

    titles = made.campaign.sessions.order_by("number").values_list("title", flat=True)
    assert list(titles) == ["9 Dawn", "Hard truths", "11 Aside"]
    kinds = dict(made.campaign.subjects.values_list("name", "kind"))
    assert kinds == {"Tide": "faction", "Rust": "planet", "Gap": "place", "Cinder": "planet"}
    assert made.campaign.pages.get().name == "Songs"
    assert "session" in said(made, "Aside.md")
    assert "planet" in said(made, "Cinder.md")
    assert all("Not carried over" in said(made, path) for path in ("Shopping.md", "map.pdf"))
    assert steps == [(n, 10) for n in range(1, 11)]
