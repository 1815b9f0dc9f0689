import re

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from tests.accounts.factories import PASSWORD
from tests.play.pages import button, count_page_loads, expect_ticks, link

NOTE = "We count the cots twice, and come up short both times."


@pytest.fixture
def kira(browse, table):
    return table.character(momentum=7)


@pytest.fixture
def tomas(browse, table):
    return table.ally()


def open_page(browse, who, url):
    page = browse(who.player)
    page.goto(url)
    return page


def composer(page):
    return page.locator("#composer textarea")


def test_an_allys_miss_arrives_while_a_note_is_being_typed(browse, table, kira, tomas):
    hers = open_page(browse, kira, kira.get_absolute_url())
    his = open_page(browse, tomas, table.campaign.get_absolute_url())
    loads = count_page_loads(his)
    composer(his).click()
    his.keyboard.type(NOTE[:20])

    table.dice.will_roll(1, 8, 9)
    button(hers, "Roll +wits").click()
    # A change of house rules redraws every widget, the one being typed in too.
    table.post(
        table.owner,
        "play:house-rules",
        name="Renamed",
        failure_track="on",
        shared_supply="on",
        twists="on",
        failure_variant="starforged",
        aided_miss="ask",
        vocabulary="hits",
    )
    his.keyboard.type(NOTE[20:], delay=60)

    expect(his.locator("#log [data-roll]")).to_have_attribute("data-outcome", "miss")
    expect(his.locator(f"#ally-{kira.pk} [data-ticks]")).to_have_attribute("data-ticks", "1")
    expect(his.locator("#campaign-name")).to_have_text("Renamed")
    expect(his.locator("#presence")).to_contain_text(kira.player.username)
    expect(composer(his)).to_have_value(NOTE)
    expect(composer(his)).to_be_focused()
    assert loads == []

    his.keyboard.press("Control+Enter")
    expect(hers.locator("#log")).to_contain_text(NOTE)
    expect(composer(his)).to_have_value("")


def test_missed_aid_asks_the_ally_live(browse, starforged, table, kira, tomas):
    hers = open_page(browse, kira, kira.get_absolute_url())
    his = open_page(browse, tomas, tomas.get_absolute_url())

    link(hers, "Secure an Advantage").first.click()
    link(hers, "Aid Tomas").click()
    expect(link(hers, "Aid Tomas")).to_have_attribute("aria-current", "true")
    table.dice.will_roll(1, 5, 9)
    button(hers.locator("#panel"), "+wits").click()
    button(his, "Mark a tick too").click()
    expect_ticks(his, 1)

    button(hers, "Burn 7 momentum").click()
    expect_ticks(his, 0)


def test_a_swap_leaves_an_open_menu_and_the_scroll_alone(browse, table, kira, tomas):
    for n in range(20):
        table.do(tomas, "journal:write-as", text=f"Passage {n}. {NOTE} {NOTE}")
    page = open_page(browse, kira, kira.get_absolute_url())
    page.get_by_text("+ Impact or position").click()
    reading = page.get_by_text("Passage 5.")
    reading.scroll_into_view_if_needed()
    place = reading.bounding_box()["y"]

    table.do(tomas, "characters:set-impact", impact="unprepared", on="1")

    expect(button(page, "Clear unprepared")).to_be_visible()
    expect(button(page, "Doomed")).to_be_visible()
    assert reading.bounding_box()["y"] == pytest.approx(place, abs=1)


def test_it_shows_when_it_is_out_of_touch_and_then_catches_up(browse, table, kira, tomas):
    page = open_page(browse, kira, kira.get_absolute_url())
    page.context.set_offline(True)
    composer(page).fill(NOTE)
    button(page, "Write", exact=True).click()
    expect(page.get_by_text("Out of touch")).to_be_visible()
    expect(page.get_by_text("No answer yet")).to_be_visible()
    expect(composer(page)).to_have_value(NOTE)
    table.do(tomas, "characters:step-meter", "supply", by=-2)

    page.context.set_offline(False)

    expect(page.locator("#meter-supply")).to_have_attribute("data-value", "3")
    expect(page.get_by_text("Out of touch")).to_be_hidden()
    expect(page.locator("#log")).to_contain_text(NOTE)
    expect(composer(page)).to_have_value("")


def test_a_passage_sent_again_after_a_lost_reply_is_written_once(browse, table, kira):
    page = open_page(browse, kira, kira.get_absolute_url())
    page.route("**/write/", lambda route: (route.fetch(), route.abort()), times=1)
    composer(page).fill(NOTE)

    button(page, "Write", exact=True).click()

    expect(composer(page)).to_have_value("")
    assert table.campaign.entries.filter(kind="passage").count() == 1


def test_an_expired_sign_in_leads_to_the_sign_in_page_and_keeps_what_was_typed(browse, kira):
    page = open_page(browse, kira, kira.get_absolute_url())
    composer(page).fill(NOTE)

    Session.objects.all().delete()

    expect(page).to_have_url(re.compile("/accounts/login/"))
    page.get_by_label("Username").fill(kira.player.username)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(composer(page)).to_have_value(NOTE)


def test_two_people_editing_one_text_are_told_and_lose_nothing(browse, table, kira, tomas):
    vow = table.track(kira, tomas)
    url = f"{table.campaign.get_absolute_url()}?open=track&id={vow.pk}"
    hers, his = open_page(browse, kira, url), open_page(browse, tomas, url)
    his.get_by_label("Notes").fill("Try the clinic")
    hers.get_by_label("Notes").fill("Ask at the docks")
    button(hers, "Save").click()
    expect(his.locator("#log")).to_contain_text("Edited")

    button(his, "Save").click()
    expect(his.locator("#panel")).to_contain_text("now reads “Ask at the docks”")
    expect(his.get_by_label("Notes")).to_have_value("Try the clinic")

    button(his, "Save").click()
    expect(hers.get_by_label("Notes")).to_have_value("Try the clinic")


@pytest.mark.parametrize("secure", [True, False])
def test_an_invitation_is_copied_with_one_click(browse, table, secure):
    page = browse(table.owner)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(table.url("play:settings"))
    button(page, "Make a link").click()
    page.wait_for_load_state()
    page.evaluate("window.kept = navigator.clipboard")
    if not secure:
        page.evaluate("delete Navigator.prototype.clipboard")

    button(page, "Copy").click()

    expect(button(page, "Copied")).to_be_visible()
    assert page.evaluate("kept.readText()").endswith(table.campaign.invitations.get().code + "/")
