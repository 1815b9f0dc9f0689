"""A delve from its discovery to a fight, by its buttons alone."""

import pytest
from playwright.sync_api import expect

from campaigns.tracks.models import Track
from tests.play.pages import button, link


@pytest.mark.parametrize("javascript", [True, False])
def test_a_site_is_discovered_delved_and_fought_in(table, kira, browse, javascript):
    page = browse(kira.player, javascript=javascript)
    page.goto(kira.get_absolute_url())
    panel = page.locator("#panel")

    def press(within, name, *dice):
        table.dice.will_roll(*dice)
        button(within, name).last.click()
        expect(page.locator("[aria-busy=true]")).to_have_count(0)

    link(page.locator("#move-list"), "Discover a Site").click()
    panel.get_by_text("Or take a ready-made site").click()
    press(panel, "Enter it")
    link(panel, "Delve the Depths").click()
    press(panel, "+wits", 1, 1, 10)
    press(page, "Roll on the wits column", 40)
    press(page, "and roll its table", 31)
    expect(page.locator("#log")).to_contain_text("Barrow › Danger")
    press(page, "Roll a denizen", 1)
    press(panel, "Fight Raider")

    expect(page.locator('.track[data-kind="fight"]')).to_contain_text("Raider")
    assert list(Track.objects.values_list("kind", "ticks")) == [("site", 8), ("fight", 0)]
