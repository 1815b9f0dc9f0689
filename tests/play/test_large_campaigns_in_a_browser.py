import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_folded_tracks_and_an_open_log_keep_up(table, browse):
    kira, tomas = table.character(), table.ally()
    vows = [table.track(kira, tomas, name=f"Vow {n}") for n in range(14)]
    table.track(kira, kind="connection")
    page = browse(kira.player, phone=True)
    page.goto(f"{kira.get_absolute_url()}#sheet")
    expect(page.locator(".track")).to_have_count(10)

    table.post(tomas, "characters:mark-progress", vows[0], by=1)
    expect(page.locator("#tracks > .track").last).to_contain_text("Vow 0")
    page.get_by_role("button", name="More vows (14 in all)").click()
    page.get_by_role("button", name="Mark progress on Vow 1", exact=True).click()
    expect(page.locator(f"#tracks-vow #track-{vows[1].pk}")).not_to_have_attribute(
        "data-ticks", "0"
    )
    expect(page.locator(".track")).to_have_count(14)

    for text in ("One.", "Two."):
        table.post(tomas, "journal:write", text=text)
    page.goto(table.url("journal:log"))
    table.post(tomas, "journal:write", text="Three.")
    expect(page.locator("#pages .prose")).to_have_text(["One.", "Two.", "Three."])
    table.post(tomas, "journal:delete", table.campaign.entries.get(text="Two."))
    expect(page.locator("#pages .prose")).to_have_text(["One.", "Three."])
    table.undo(tomas)
    expect(page.locator("#pages .prose:visible")).to_have_text(["One.", "Two.", "Three."])

    plain = browse(kira.player, javascript=False)
    plain.goto(kira.get_absolute_url())
    plain.get_by_role("button", name="More connections").click()
    expect(plain.locator("#tracks-connection .track")).to_be_visible()
