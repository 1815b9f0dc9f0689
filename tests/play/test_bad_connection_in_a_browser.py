"""Play while requests and replies are dropped, delayed and reordered."""

import re
from itertools import cycle

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from tests.accounts.factories import PASSWORD
from tests.play.pages import button, expect_ticks, link


class Connection:
    """Gives each action that a page sends the next of some fates. Polls pass."""

    def __init__(self, page):
        self.page = page
        self.fates = iter(())
        self.held = []
        self.late = []
        page.route(re.compile("/campaigns/"), self._carry)

    def will(self, *fates):
        self.fates = iter(fates)

    def _carry(self, route):
        match next(self.fates, None) if route.request.method == "POST" else None:
            case "lose the request":
                self.late.append(route.request)
                route.abort()
            case "lose the reply":
                route.fetch()
                route.abort()
            case "hold the reply":
                self.held.append((route, route.fetch()))
            case "be busy":
                route.fulfill(status=503, headers={"Retry-After": "1"})
            case _:
                route.continue_()

    def wait_until_held(self):
        for _ in range(400):
            if self.held:
                return
            self.page.wait_for_timeout(20)
        pytest.fail("Nothing was sent.")

    def release(self):
        self.wait_until_held()
        route, reply = self.held.pop(0)
        route.fulfill(response=reply)

    def deliver_lost_requests(self):
        assert self.late
        for request in reversed(self.late):
            assert self.page.request.fetch(request).ok


def open_sheet(browse, character):
    page = browse(character.player)
    connection = Connection(page)
    page.goto(character.get_absolute_url())
    return page, connection


def expect_all_answered(page):
    expect(page.locator("[aria-busy]")).to_have_count(0, timeout=30_000)


def passages(table):
    return list(table.campaign.entries.passages().values_list("text", flat=True))


def test_each_press_counts_once_and_in_order(browse, table):
    kira = table.character(momentum=2)
    page, connection = open_sheet(browse, kira)
    composer = page.locator("#composer textarea")
    connection.will("hold the reply", "be busy")
    table.dice.will_roll(1, 8, 9)

    button(page, "Health −1").click()
    expect(page.locator("#meter-health [aria-busy]")).to_have_count(1)
    button(page, "Roll +wits").click()
    for note in ("First.", "Second."):
        button(page, "Momentum +1").click()
        composer.press_sequentially(note)
        composer.press("Control+Enter")
        composer.press("Control+Enter")
    composer.press_sequentially(" Still typing")
    connection.release()
    expect(page.get_by_text("No answer yet")).to_be_visible()
    connection.fates = cycle(["lose the request", "lose the reply", "pass"])
    expect_all_answered(page)
    connection.deliver_lost_requests()

    expect(composer).to_have_value("Still typing")
    expect(page.get_by_text("No answer yet")).to_be_hidden()
    expect(page.locator("#momentum")).to_have_attribute("data-value", "4")
    expect_ticks(page, 1)
    table.refresh()
    assert (kira.health, kira.momentum, passages(table)) == (4, 4, ["First.", "Second."])
    assert " ".join(table.campaign.entries.values_list("kind", flat=True)) == (
        "bookkeeping roll bookkeeping passage bookkeeping passage"
    )


def test_a_press_outlives_a_reload_and_an_expired_sign_in(browse, table):
    kira = table.character(momentum=2)
    page, connection = open_sheet(browse, kira)
    composer = page.locator("#composer textarea")
    connection.will("hold the reply")
    composer.fill("Written once.")
    button(page, "Keep private").click()
    button(page, "Momentum +1").click()
    connection.wait_until_held()

    page.reload()
    expect(page.locator("#momentum")).to_have_attribute("data-value", "3")
    expect(composer).to_have_value("")
    assert passages(table) == ["Written once."]

    page.route("**/changes/", lambda route: route.fulfill(status=204))
    Session.objects.all().delete()
    button(page, "Momentum +1").click()
    page.get_by_label("Username").fill(kira.player.username)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator("#momentum")).to_have_attribute("data-value", "4")


def test_a_follow_up_opens_after_a_lost_reply_or_an_overtaken_one(browse, starforged, table):
    kira, tomas = table.character(failure_ticks=24), table.ally()
    table.asset(kira, "path/ace", marked=(0, 1))
    vow = table.track(kira)
    table.learn(kira, challenge=(3, 5))
    page, connection = open_sheet(browse, kira)

    connection.will("hold the reply")
    page.get_by_text("Change course").click()
    button(page, "Discard Ace for 4 experience").click()
    connection.wait_until_held()
    table.do(tomas, "characters:step-meter", "supply", by=-2)
    expect(page.locator("#meter-supply")).to_have_attribute("data-value", "3")
    connection.release()
    expect(button(page, "Let the rest go")).to_be_visible()
    expect(page.locator("#meter-supply")).to_have_attribute("data-value", "3")

    connection.will("lose the reply")
    link(page.locator("#panel"), "Navigator").click()
    button(page, "Take for 3 experience").click()
    expect(page.get_by_text("Upgrade Navigator")).to_be_visible()
    assert [held.asset.name for held in kira.assets.all()] == ["Navigator"]

    # A poll brings the edit before its answer does, and the form must not go back to the old text.
    connection.will("hold the reply")
    link(page.locator("#tracks"), vow.name).click()
    page.get_by_label("Notes").fill("Ask at the docks")
    button(page, "Save").click()
    expect(page.locator("#log")).to_contain_text("Edited")
    connection.wait_until_held()
    connection.held.pop()[0].abort()
    expect_all_answered(page)
    expect(page.get_by_label("Notes")).to_have_value("Ask at the docks")
