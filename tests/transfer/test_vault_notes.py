"""Notes from Iron Vault: their bytes, links, pictures, truths and tables. No word is lost."""

import re
from unicodedata import normalize

import pytest
from django.urls import reverse

from campaigns.forms import LONGEST_TEXT
from campaigns.transfer.iron_vault.notes import read_note
from campaigns.world.forms import LONGEST_NOTES
from campaigns.world.names import Addresses
from campaigns.world.notation import names_in
from forge.library.markdown import can_draw
from forge.library.models import OracleTable
from tests.transfer.small_vaults import character, drift, note, picture, said, track

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_note_reads_the_same_however_it_was_saved(encoding):
    text = "---\r\nName: Inès\r\n---\r\nElle était déjà à côté de la fenêtre.\r\n"

    read = read_note("a.md", text.encode(encoding))

    assert (read.text("name"), read.body) == ("Inès", "Elle était déjà à côté de la fenêtre.")


@pytest.mark.parametrize("slip", ["motto: Iron: always", "born: 2024-13-45", "edge: 1", "[oops"])
def test_a_slip_in_the_front_matter_costs_only_its_own_line(slip):
    read = read_note("a.md", f"---\nedge: 3\n{slip}\ntags:\n- a\n---\nBody".encode())

    assert (read.properties, read.body) == ({"edge": 3, "tags": ["a"]}, f"{slip}\n\nBody")
    assert "kept as text" in read.problem


def test_links_lead_where_they_did(starforged, importer):
    written = {
        "[[Old/Path/Odo.md]]": "[[Odo]]",
        "[[odo#Debts|the fence]]": "[[Odo|the fence]]",
        "[[Odo#Debts]]": "[[Odo|Odo › Debts]]",
        "| [[Odo\\|him]] |": "| [[Odo|him]] |",
        "[home](../Places/Caf%C3%A9%20(Old).md)": "[[Café (Old)|home]]",
        f"[[{normalize('NFD', 'Café (Old)')}]]": f"[[Café (Old)|{normalize('NFD', 'Café (Old)')}]]",
        "![[vow|iv-embed]]": "[[Find Odo|vow]]",
        "[[Lore/Odo]]": "[[Odo (2)|Odo]]",
        "[[Later/Nobody]]": "[[Nobody]]",
        "[[Session 1|then]]": "then",
        "[Heal](move:Heal)": "Heal",
        "[web](https://example.com/a.md)": "[web](https://example.com/a.md)",
        "`[[Old/Odo]]`": "`[[Old/Odo]]`",
        "```dataview\nFROM [[Old/Odo]]\n```": "```dataview\nFROM [[Old/Odo]]\n```",
    }
    texts = {
        "Index.md": "\n\n".join(written),
        "People/Odo.md": "",
        "World/Lore/Odo.md": "",
        "/Places/Café (Old).md": "",
        "vow.md": track("Find [[Odo]]"),
        "Session 1.md": "",
    }

    made = drift(texts, importer)

    text = made.campaign.pages.get(name="Index").text
    assert text.split("\n\n") == list(written.values())
    addresses = Addresses(made.campaign.members.get())
    assert {name for name in names_in(text) if not addresses.find(name)} == {"nobody"}
    assert (addresses.find("Odo").panel, addresses.find("Odo (2)").panel) == ("subject", "page")
    assert "dataview" in said(made, "Index.md")


def test_pictures_come_over_and_those_that_cannot_are_reported(starforged, importer):
    text = "![[Sky.png|300]] ![a red dawn](old/sky.png) ![[torn.png]] ![[lost.png]] ![[map.svg]]"
    files = {"/art/sky.png": picture(), "torn.png": picture()[:30], "map.svg": "<svg/>"}

    made = drift({"Album.md": text, "Journals/1.md": "![[sky.png]]", **files}, importer)

    shown = f"(picture:{made.campaign.pictures.get().name})"
    expected = f"![sky]{shown} ![a red dawn]{shown} torn.png lost.png map.svg"
    assert made.campaign.pages.get().text == expected
    assert made.campaign.entries.get(kind="passage").text == f"![sky]{shown}"
    assert "lost.png" in said(made, "Album.md")
    assert all("Not carried over" in said(made, path) for path in ("torn.png", "map.svg"))


def test_no_word_of_a_long_note_is_lost(starforged, importer):
    def prose(letter, gap):
        return gap.join(f"{letter}{n}" for n in range(20_000))

    texts = {
        "Saga.md": prose("a", "\n"),
        "Code.md": f"```\n{prose('b', ' ')}\n```",
        "NPCs/Odo.md": prose("c", " "),
        "Vesna.md": character(body=prose("d", ".\n\n")),
    }

    campaign = drift(texts, importer).campaign

    pages = [page.text for page in campaign.pages.all()]
    notes = [campaign.subjects.get().notes, campaign.characters.get().notes]
    words = re.findall(r"\b[a-d]\d+", " ".join([*notes, *pages]))
    assert len(words) == len(set(words)) == 80_000
    assert all(len(text) <= LONGEST_TEXT and can_draw(text) for text in pages)
    assert all(text.count("```") in (0, 2) for text in pages)
    assert all(len(text) <= LONGEST_NOTES and "Continued in [[" in text for text in notes)


def test_truths_are_settled_and_other_words_go_to_the_notebook(starforged, importer):
    block = "## {0}\n```iron-vault-truth\n{0}\ninserted\n```\n{1}\n".format
    text = block("Exodus", "We walked.\n### Why\nNobody knows.") + block("Laws", "")
    text += "```iron-vault-truth\ntruth:starforged/magic\n```\nNone.\n" + block("Tea", "Strong.")

    made = drift({"/Our Truths.md": text}, importer)

    assert list(made.campaign.truths.values_list("name", "text", "notes")) == [
        ("Exodus", "We walked.", "### Why\nNobody knows."),
        ("Magic", "None.", ""),
    ]
    assert made.campaign.pages.get().text == "## Tea\nStrong."


def test_its_own_oracles_are_rolled_or_else_kept_as_pages(starforged, importer):
    def oracle(last):
        table = f"| dice: 1d6 | Result |\n|--|--|\n| 1-4 | Calm |\n| {last} | Squall |"
        return note(body=f"Roll at dawn.\n\n{table}", type="oracle_rollable")

    made = drift({"Winds.md": oracle("5-6"), "Broken.md": oracle("3-6")}, importer)

    table = OracleTable.objects.get(pack=made.campaign.own_pack)
    assert (table.name, table.dice, table.description) == ("Winds", "1d6", "Roll at dawn.")
    assert [row.text for row in table.rows.all()] == ["Calm", "Squall"]
    assert "Squall" in made.campaign.pages.get(name="Broken").text
    assert "can’t roll" in said(made, "Broken.md")
    assert not said(made, "Winds.md")


def test_what_a_note_answers_about_a_place_is_known(starforged, importer, client):
    text = "**Class:** Ice World\n\n| Atmosphere | [[Thin]] |\n\nMotto: Stay warm"

    rime = drift({"Planets/Rime.md": text}, importer).campaign.subjects.get()

    assert list(rime.details.values_list("key", "text", "branch")) == [
        ("class", "Ice World", "ice"),
        ("atmosphere", "Thin", ""),
    ]
    assert rime.notes == text
    assert client.get(rime.get_absolute_url()).status_code == 200


def test_utf_8_is_never_taken_for_another_encoding_among_mechanics():
    name = "Zoë Lévêque-Muñoz"
    text = f"`iv-meter:Health|5|3` `iv-action-roll:Health|4|3|0|2|8`\n> [!note]- =={name}=="

    assert read_note("Note.md", text.encode()).body == text


def test_a_campaign_that_was_played_is_not_offered_a_launch(importer, client):
    def offers(texts):
        campaign = drift({"V.md": character(), **texts}, importer).campaign
        names = ("play:campaign", "world:home", "play:new-character")
        pages = (client.get(reverse(name, args=[campaign.pk])).text for name in names)
        return [bool(re.search("Launch (the|your) campaign", page)) for page in pages]

    assert offers({}) == [True] * 3
    assert offers({"Journals/1.md": "We set out."}) == [False] * 3
