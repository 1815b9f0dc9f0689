"""An Ironsworn campaign speaks of debilities, journeys, foes and initiative."""

import re

import pytest
from django.utils.html import strip_tags

from campaigns.journal.book.sentences import retold
from campaigns.play.screens.play import PlayScreen
from forge.rules.ironsworn.moves import MOVES
from tests.moves.outcomes.playing import MISS, STRONG

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

OF_STARFORGED = re.compile(
    r".{0,40}\b(impacts?|expeditions?|fight objective|bad spot|legac(?:y|ies)|callsign|vehicles?"
    r"|connections?|scene challenges?|starship|modules?|starforged|sectors?|deed|crew)\b.{0,40}",
    re.IGNORECASE,
)


def words_of(page):
    page = re.sub(r"<(script|footer)\b.*?</\1>", "", page, flags=re.DOTALL)
    labels = re.findall(r'(?:aria-label|placeholder|title)="([^"]*)"', page)
    return " ".join([*strip_tags(page.replace("<", " <")).split(), *labels])


def test_no_page_has_a_word_of_starforged(table, play, kira):
    table.asset(kira, "companion/hound")
    table.do(kira, "characters:mark-bond", name="Oda")
    play.take(kira, "adventure/undertake_a_journey", "wits", STRONG, "speed", name="North", rank=2)
    play.take(kira, "combat/enter_the_fray", "wits", MISS, name="Bear", rank=2)
    client = table.client(kira)
    pages = {
        name: play.panel(kira, name, id=table.campaign.tracks.last().pk)
        for name in PlayScreen.panels
    }
    pages |= {
        key: re.sub(
            r'<div class="rules-text">.*?</div>',
            "",
            play.panel(kira, "move", key=key),
            flags=re.DOTALL,
        )
        for key in MOVES
    }
    pages["sheet"] = table.page(kira)
    pages["paper"] = client.get(table.url("journal:sheet", kira)).text
    for name in ("play:campaign", "journal:log", "journal:html", "journal:luck", "journal:odds"):
        pages[name] = client.get(table.url(name)).getvalue().decode()

    found = {name: OF_STARFORGED.search(words_of(page)) for name, page in pages.items()}
    assert not {name: match[0] for name, match in found.items() if match}
    assert {"Debilities", "Bonds", "Oda", "journey", "foe"} <= set(words_of(pages["paper"]).split())
    assert "Bonds forged Oda" in words_of(pages["journal:html"])


def test_what_next_follows_initiative(table, play, kira):
    table.track(kira, kind="fight", ticks=24)
    for position, first, absent in (
        ("in_control", "End the Fight", "Clash"),
        ("bad_spot", "Turn the Tide", "Strike"),
    ):
        table.do(kira, "characters:set-position", position=position)
        offered = re.search(r'<(\w+) id="what-next".*?</\1>', table.page(kira), re.DOTALL)[0]
        assert first in offered
        assert absent not in offered


def test_the_book_tells_its_options():
    told = {
        "Inflict 3 harm, with initiative · Bear": "Kira inflicts 3 harm and has initiative (Bear).",
        "Swear it anew: keep one box, and raise the rank": (
            "Kira recommits. Kira keeps one box and raises the rank."
        ),
        "Use no weapon: +1 momentum, your harm is 1": (
            "Kira will use no weapon. Kira takes +1 momentum and inflicts only 1 harm."
        ),
        "Mark a bond: “Oda”": "Kira marks a bond: “Oda”.",
    }
    assert {words: retold(words, "Kira") for words in told} == told


def test_a_loss_is_printed_with_its_minus_sign(table, kira):
    shelf = table.campaign.shelf
    assert " -spirit " in shelf.move("move:classic/quest/forsake_your_vow").text
    assert " -momentum," in shelf.move("move:classic/suffer/face_a_setback").text


def test_an_upgrade_has_its_abilitys_name(table, play, kira):
    table.asset(kira, "companion/hound")
    assert "<b>Loyal</b>" in play.panel(kira, "advance")
