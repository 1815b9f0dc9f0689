"""Characters, assets, tracks and clocks from Iron Vault."""

from random import Random

import pytest

from campaigns.characters.own_assets.actions import own_assets
from tests.fixtures.content import stock
from tests.transfer.files import exported, imported, read_every_page
from tests.transfer.small_vaults import ROLL, asset, campaign, character, drift, note, picture, said
from tests.transfer.small_vaults import track as a_track

pytestmark = [pytest.mark.slow, pytest.mark.one_database, pytest.mark.usefixtures("starforged")]

SHIP = "starforged/command_vehicle/starship"


def test_the_sheet_is_as_the_vault_has_it_and_old_misses_mark_nothing(importer, client):
    ship = asset(SHIP, True, True, options={"name": "Moth"}, integrity=2, integrity__cursed=True)
    sheet = character(
        body="![[face.png|120]]\n```iron-vault-character-stats\n```\nBorn in transit.",
        description="Tall",
        homeworld="Skerry",
        **{"health": 1, "supply": 0, "momentum": 10, "shaken": True, "unprepared": True},
        **{"Quests_Progress": 45, "Quests_XPEarned": 21, "xp_added": 2, "xp_spent": 18},
        FailureTrack_Progress=3,
        initiative=True,
        assets=[ship],
    )
    made = drift({"V.md": sheet, "art/face.png": picture(), "Journals/1.md": ROLL}, importer)

    vesna = made.campaign.characters.get()
    assert (vesna.name, vesna.edge, vesna.health, vesna.meter("spirit")) == ("Vesna", 3, 1, 5)
    assert (vesna.marked_impacts, made.campaign.supply) == (["shaken", "unprepared"], 0)
    assert (vesna.quests, vesna.experience, vesna.failure_ticks) == (45, 5, 3)
    assert (vesna.position, vesna.momentum) == ("in_control", 7)
    assert "momentum down to 7" in said(made, "V.md")
    assert vesna.notes == "Tall\n\nHomeworld: Skerry\n\nBorn in transit."
    assert vesna.portrait == made.campaign.pictures.get().name
    assert vesna.aboard.marked == [0, 1]
    assert vesna.aboard.values == {"name": "Moth", "integrity": 2, "cursed": True}
    copy = imported(exported(made.campaign.pk), importer).campaign
    assert list(read_every_page(client, copy))


def test_numbers_that_forge_cannot_hold_are_mended_and_reported(importer):
    sheet = character(edge=99, health="lots", spirit="", xp_spent=4, assets=[7, {"id": None}])
    made = drift({"V.md": sheet}, importer)

    vesna = made.campaign.characters.get()
    assert (vesna.health, vesna.spirit, vesna.experience) == (5, 5, 0)
    for words in (f"“99”, and is now {vesna.edge}", "“lots”", "4 more experience", "didn’t fit"):
        assert words in said(made, "V.md")


def test_allies_share_one_ship_and_keep_their_own_vows(importer):
    ship = asset(SHIP, True, integrity=4)
    made = drift(
        {
            "Crew/A.md": character("Vesna", assets=[ship], supply=2),
            "Crew/B.md": character("Tomas", assets=[ship], battered=True),
            "Mine.md": a_track("Mine", character="[[Gone/B.md|Tom]]"),
            "Ours.md": a_track("Ours"),
            "Fails.md": a_track("Tomas's failures", progress=6),
        },
        importer,
    )

    vesna, tomas = made.campaign.characters.all()
    assert vesna.aboard == tomas.aboard == made.campaign.assets.get()
    assert vesna.aboard.values == {"integrity": 4, "battered": True}
    assert (made.campaign.shared_supply, vesna.failure_ticks, tomas.failure_ticks) == (False, 0, 6)
    holders = {t.name: [s.character for s in t.stakes.all()] for t in made.campaign.tracks.all()}
    assert holders == {"Mine": [tomas], "Ours": [vesna, tomas]}


def test_its_own_cards_and_those_of_a_missing_pack_are_the_campaigns(importer, client):
    written = "# Hound (Companion)\nIf it likes you…\n* [x] It tracks.\n* [ ] It bites.\n"
    written += "## Controls\n* Health (condition_meter, max: 3)\n* Muzzled (checkbox)"
    held = [
        asset("campaign/pets/old_hound_md", True, True, health=2, muzzled=True),
        asset("far_stars/gear/flare_kit", True, False, False, True, flares=2, wet=True),
    ]
    texts = {"V.md": character(assets=held), "Pets/Old Hound.md": note(body=written, type="asset")}
    made = drift(texts, importer)

    hound, kit = made.campaign.assets.all()
    assert list(own_assets(made.campaign)) == [hound.asset, kit.asset]
    assert (hound.title, hound.asset.requirement) == ("Hound", "If it likes you…")
    assert [one.text for one in hound.marked_abilities] == ["It tracks.", "It bites."]
    assert (hound.meter.value, hound.meter.high, hound.control("muzzled").value) == (2, 3, True)
    assert {one.label: one.value for one in kit.controls} == {"flares": 2, "wet": True}
    assert "Flare Kit: ability 4 is marked." in kit.character.notes
    assert "“Flare Kit” is from a pack that this site doesn’t have" in said(made, "V.md")
    assert list(read_every_page(client, imported(exported(made.campaign.pk), importer).campaign))


def test_ironsworn_has_bonds_debilities_journeys_and_sites(importer):
    stock("classic"), stock("delve")
    sheet = character(Bonds_Progress=5, Failure_Progress=9, maimed=True, xp_added=6, xp_spent=2)
    texts = {"V.md": sheet, "North.md": a_track("North", "Journey")}
    texts["Pit.md"] = a_track("Pit", "Delve", body="A haunted mine, near an ancient barrow.")
    texts["Rift.md"] = a_track("Rift", "Delve")
    made = drift(texts, importer, campaign(key="classic_delve"))

    vesna = made.campaign.characters.get()
    assert (vesna.named_bonds.count(), vesna.failure_ticks, vesna.experience) == (5, 9, 4)
    assert (vesna.impacts, vesna.notes) == (["maimed"], "")
    kinds = [(one.kind_name, one.nature) for one in made.campaign.tracks.all()]
    assert kinds == [("Journey", ""), ("Site", "Haunted Mine"), ("Other track", "")]
    assert made.campaign.shelf.rules.optional == {"sites", "threats", "rarities"}


def test_bonds_have_the_names_that_the_notes_give(importer):
    body = "## Gear\n- Rope\n## Bonds\n- [[Odo]], a smith\n- **Frostmark** (home)\n- [ ] Ylva\n"
    texts = {
        "V.md": character(body=body, Bonds_Progress=7, bonds=["Asha", "[[Odo]]"]),
        "Vesna's bonds.md": "1. Tam - my brother",
        "NPCs/Kell.md": note(tags=["npc", "bond"]),
        "NPCs/Rook.md": "No friend.",
    }
    made = drift(texts, importer, campaign(key="classic"))

    bonds = made.campaign.characters.get().named_bonds
    names = ["Asha", "Odo", "Frostmark", "Tam", "Kell", "Earlier bond 1", "Earlier bond 2"]
    assert list(bonds.values_list("name", "ticks")) == [(name, 1) for name in names]
    assert "doesn’t name 2 of its bonds" in said(made, "V.md")


def test_names_add_no_tick_to_a_bonds_track_and_go_to_no_ally(importer):
    texts = {
        "V.md": character(Bonds_Progress=1, bonds="Asha, Tam"),
        "W.md": character("Wren", Bonds_Progress=1),
        "Bonds.md": "- Odo",
    }
    made = drift(texts, importer, campaign(key="classic"))

    names = [one.named_bonds.get().name for one in made.campaign.characters.all()]
    assert names == ["Asha", "Earlier bond 1"]
    assert "no tick for Tam." in said(made, "V.md")


def test_tracks_and_clocks_open_or_finished(importer):
    made = drift(
        {
            "V.md": character(),
            "1.md": a_track("Avenge my failure", progress=12, tags="complete", body="It is done."),
            "2.md": a_track("Connection: Odo", "", rank="Epic", progress=3),
            "3.md": a_track("Heist", "Scene Challenge"),
            "4.md": a_track("Soup", "Recipe", rank="tricky"),
            "5.md": note("clock", name="Heist", segments=6, progress=1),
            "6.md": note("clock", "Tick.", name="Storm", segments=5, progress=4),
            "7.md": note("clock", name="Truce", segments=4, progress=1, tags=["complete"]),
            "NPCs/Odo.md": "A fence.",
        },
        importer,
    )

    tracks, clocks = made.campaign.tracks, made.campaign.clocks
    assert list(tracks.values_list("name", "kind", "rank", "ticks", "status", "notes")) == [
        ("Avenge my failure", "vow", 2, 12, "finished", "It is done."),
        ("Odo", "connection", 5, 3, "open", ""),
        ("Heist", "scene", 2, 0, "open", ""),
        ("Soup", "plain", 2, 0, "open", "Track-type: Recipe"),
    ]
    assert list(clocks.values_list("name", "segments", "filled", "scene__name")) == [
        ("Heist", 6, 1, "Heist"),
        ("Storm", 6, 5, None),
        ("Truce", 4, 4, None),
    ]
    assert made.campaign.subjects.get().connection.name == "Odo"
    assert made.campaign.pages.get().text == "Tick."
    assert all(said(made, f"/{n}.md") for n in (2, 4, 6, 7))
    assert not said(made, "/1.md")


def test_whatever_the_properties_hold_it_comes_in_and_can_be_exported(importer, client):
    odd = [None, True, -7, 10**30, 2.5, "", " ", "\0\ud800", "[[a|b]] ]", "x" * 700, [], [[1]], {}]
    odd += [{"a": [None]}, "asset:", "asset:a/b/", f"asset:{SHIP}", [True] * 9, {"/": 3, "": ""}]
    odd += [{"integrity": "x", "name": 5}, {"meter": True, "health": -3}]
    random = Random(1)

    def some(keys):
        return {key: random.choice(odd) for key in keys.split()}

    texts = {}
    for n in range(25):
        ids = [f"asset:{SHIP}", f"asset:gone/companion/a{n}", random.choice(odd)]
        held = [{"id": key, **some("abilities controls options")} for key in ids]
        sheet = some("name edge health momentum xp_added Quests_Progress A_Progress portrait")
        texts |= {
            f"c{n}.md": note("character", assets=held if n % 5 else random.choice(odd), **sheet),
            f"t{n}.md": note("progress", **some("name rank progress tags track__type character")),
            f"k{n}.md": note("clock", **some("name segments progress tags")),
            f"a{n}.md": note(type="asset", **some("name category")),
            f"o{n}.md": note(type="oracle_rollable", body="1 A\n2 B", **some("name description")),
            f"NPCs/n{n}.md": note(**some("aliases image")),
        }

    made = drift(texts, importer, note("campaign", **some("name ironvault")))

    copy = imported(exported(made.campaign.pk), importer).campaign
    held = (copy.characters, copy.tracks, copy.clocks, copy.subjects)
    assert [rows.count() for rows in held] == [25] * 4
    for one in copy.characters.all()[:5]:
        assert client.get(one.get_absolute_url()).status_code == 200


def test_the_rank_of_a_failure_track_is_reported(importer):
    made = drift({"V.md": character(), "F.md": a_track("Failure", rank="epic")}, importer)

    assert "Not carried over: its rank, epic." in said(made, "F.md")
