"""What is typed or chosen, and not yet sent."""

import re

from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from campaigns.characters.models import Character
from tests.accounts.factories import PASSWORD
from tests.play.pages import button, expect_outcome, link

OLD_BROWSER = """
    delete Element.prototype.checkVisibility;
    CSS.supports = () => false;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("textarea { field-sizing: fixed !important }");
    document.adoptedStyleSheets = [sheet];
"""


def sign_in(page, user):
    page.get_by_label("Username").fill(user.username)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")


def test_a_draft_keeps_its_choices_says_so_and_can_be_dropped(browse, table):
    kira = table.character()
    table.do(kira, "journal:write-as", text="Saved.")
    page = browse(kira.player)
    page.goto(kira.get_absolute_url())
    text, note = page.locator("#panel textarea"), page.get_by_text("A draft, not saved yet")

    page.locator(".passage__edit").click()
    text.fill("Abandoned.")
    link(page, "Close").click()
    expect(text).to_have_count(0)
    page.locator(".passage__edit").click()
    expect(text).to_have_value("Saved.")

    text.fill("Discarded.")
    page.reload()
    button(page, "Discard draft").click()
    expect(note).to_have_count(0)
    page.reload()
    expect(text).to_have_value("Saved.")

    text.fill("A secret.")
    page.get_by_label("Private: only I").check()
    page.reload()
    expect(note).to_be_visible()
    button(page, "Save").click()
    expect(text).to_have_count(0)
    passage = table.campaign.entries.passages().get()
    assert (passage.text, passage.is_private) == ("A secret.", True)


def test_what_is_in_a_folded_box_never_surprises(browse, starforged, table):
    kira = table.character()
    expedition = table.track(kira, kind="expedition", ticks=24)
    page = browse(kira.player)
    move = "move:starforged/exploration/undertake_an_expedition"
    page.goto(f"{kira.get_absolute_url()}?open=move&key={move}")

    page.get_by_text("Name a new expedition").click()
    page.locator("#move-roll [name=name]").fill("Second thoughts")
    page.reload()
    button(page.locator("#move-roll"), "+edge").click()
    expect(page.locator("#current-roll[data-roll]")).to_be_visible()
    assert list(table.campaign.tracks.all()) == [expedition]

    stats, finish = page.locator("#stats"), button(page, f"Finish: {expedition.name}")
    stats.get_by_text("Adds and own dice").click()
    stats.get_by_label("Challenge 1").fill("11")
    stats.get_by_label("Challenge 2").fill("9")
    stats.get_by_text("Adds and own dice").click()
    finish.click()
    expect(stats.get_by_role("alert")).to_contain_text(re.compile("Challenge 1: .*10"))
    stats.get_by_label("Challenge 1").fill("3")
    finish.click()
    expect(stats.get_by_label("Challenge 2")).to_have_value("")
    expect_outcome(page, "weak_hit")
    dice = table.current_roll(kira).revisions.get()
    assert (dice.first, dice.second) == (3, 9)


def test_creation_and_the_table_editor_keep_drafts_until_they_are_saved(browse, starforged, table):
    page = browse(table.owner)
    page.goto(table.url("play:new-character"))
    backstory = page.locator("[name=notes]")
    backstory.fill("Raised on a hauler.")
    page.locator("[name=first_path]").select_option(label="Ace")
    page.locator("[name=name]").fill("Kira")
    button(page.locator("#step-backstory"), "Ask the oracle").click()
    expect(backstory).to_have_value(re.compile(r"Raised on a hauler\.\n\n.+"))
    written = backstory.input_value()

    page.reload()
    expect(backstory).to_have_value(written)
    expect(page.locator("#step-paths .asset")).to_contain_text("Ace")
    button(page, "Create character").click()
    expect(button(page, "Roll +wits")).to_be_visible()
    assert Character.objects.get().notes == written
    page.goto(table.url("play:new-character"))
    expect(backstory).to_have_value("")

    page.goto(table.url("oracles:new"))
    rows = page.get_by_label("Rows", exact=True)
    page.get_by_label("Name").fill("Omens")
    page.get_by_label("Dice").fill("d100")
    rows.fill("A red moon\nA comet")
    button(page, "Spread ranges evenly").click()
    expect(rows).to_have_value("1-50 | A red moon\n51-100 | A comet")
    page.wait_for_load_state()
    Session.objects.all().delete()
    rows.fill("1-50 | A red moon\n51-100 | Two comets")
    sign_in(page, table.owner)
    expect(page.locator("#preview")).to_contain_text("Two comets")
    button(page, "Save").click()
    expect(page.locator("#notices")).to_contain_text("Saved “Omens”")
    page.goto(table.url("oracles:new"))
    expect(rows).to_have_value("")


def test_signing_out_empties_every_tab_and_leaves_nothing_behind(browse, table):
    kira = table.character()
    table.do(kira, "journal:write-as", text="A secret.", private="1")
    page = browse(kira.player)
    log, book = page.context.new_page(), page.context.new_page()
    log.route("**/changes/", lambda route: route.fulfill(status=204))
    log.goto(table.url("journal:log"))
    book.goto(table.url("journal:print"))
    expect(log.get_by_text("A secret.")).to_be_visible()
    page.goto(kira.get_absolute_url())
    page.route(re.compile("/write/"), lambda route: route.abort())
    page.locator("#composer textarea").fill("Another secret.")
    button(page, "Keep private").click()
    assert page.evaluate("JSON.stringify(localStorage)").count("Another secret.") > 1

    page.locator(".masthead__account summary").click()
    button(page, "Sign out").click()

    for tab in (page, log, book):
        expect(tab.get_by_label("Password")).to_be_visible()
    assert "secret" not in page.evaluate("JSON.stringify(localStorage)")


def test_an_older_browser_plays_and_its_writing_box_grows(browse, table):
    kira = table.character(health=2, impacts=["wounded"])
    page = browse(kira.player)
    page.add_init_script(OLD_BROWSER)
    page.goto(kira.get_absolute_url())
    composer = page.locator("#composer textarea")
    one_line = composer.bounding_box()["height"]

    composer.fill("One\nTwo\nThree\nFour")
    assert composer.bounding_box()["height"] > 2 * one_line
    button(page, "Write", exact=True).click()
    expect(composer).to_have_value("")
    assert composer.bounding_box()["height"] == one_line

    button(page, "Health +1").click()
    expect(page.locator("#meters")).to_contain_text("You can’t raise health while wounded")
