"""What a player does on the play screen, for the browser tests."""

from playwright.sync_api import expect


def button(page, name, **options):
    return page.get_by_role("button", name=name, **options)


def link(page, name, **options):
    return page.get_by_role("link", name=name, **options)


def expect_ticks(page, ticks):
    expect(page.locator("#failure-track")).to_have_attribute("data-ticks", str(ticks))


def expect_outcome(page, outcome):
    expect(page.locator("#current-roll")).to_have_attribute("data-outcome", outcome)


def count_page_loads(page):
    loads = []
    page.on("load", lambda _page: loads.append(page.url))
    return loads
