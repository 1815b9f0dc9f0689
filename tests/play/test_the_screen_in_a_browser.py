"""What stays in sight and at hand, on a desktop and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.pages.checks import SMALL_CONTROLS, WCAG_AA, violations
from tests.play.pages import button, link

EIGHT_ASSETS = (
    *("path/ace", "path/looper", "path/scoundrel", "path/infiltrator", "path/veteran"),
    *("companion/utility_bot", "companion/sprite", "command_vehicle/starship"),
)
FACE_DANGER = "?open=move&key=move:starforged/adventure/face_danger"
LONG_WORD = "Llanfairpwllgwyngyll" * 4
TOO_WIDE_IN = """(column) => {
    if (column) document.querySelector(".screen").dataset.showing = column;
    const sticksOut = (one) => one.getBoundingClientRect().right > 321 && one.checkVisibility();
    return [...document.querySelectorAll("html, [data-column], [class$=__scroll]")]
        .filter((one) => one.scrollWidth > 320)
        .map((one) => [...one.querySelectorAll("*")].find(sticksOut) ?? one)
        .map((part) => part.outerHTML.slice(0, 200));
}"""


def test_eight_assets_and_five_connections_bury_no_roll_button(browse, starforged, table):
    kira = table.character(momentum=7, health=1)
    for path in EIGHT_ASSETS:
        table.asset(kira, path, marked=(0, 1, 2))
    for name in ("Ash", "Bo", "Cyrus", "Dana", "Eve"):
        table.track(kira, kind="connection", name=name, role="Pilot")

    for phone in (False, True):
        page = browse(kira.player, phone=phone)
        page.goto(kira.get_absolute_url() + FACE_DANGER)
        stats = page.locator("#panel .roll-options > button")
        expect(stats).to_have_count(5)
        for stat in stats.all():
            expect(stat).to_be_in_viewport(ratio=1)
        expect(page.get_by_text("More that could help")).to_be_visible()

        page.goto(kira.get_absolute_url() + "?open=move&key=move:starforged/suffer/endure_harm")
        table.dice.will_roll(1, 6, 9)
        stats.first.click()
        expect(button(page.locator("#current-roll"), "Looper")).to_be_visible()
        for choice in page.locator("#current-roll :is(.offer__take, [data-choice])").all():
            expect(choice).to_be_in_viewport(ratio=0.99)
        assert violations(page, WCAG_AA) == []
    assert page.evaluate(SMALL_CONTROLS) == []


def test_the_sheet_stays_put_and_the_track_in_play_is_pinned(browse, starforged, table):
    kira = table.character()
    table.track(kira, kind="fight", name="Hold the door")
    vows = [table.track(kira, name=f"Vow {n}") for n in range(19)]
    page = browse(kira.player)
    page.goto(kira.get_absolute_url())

    page.locator("#sheet").evaluate("sheet => sheet.scrollTop = sheet.scrollHeight")
    for part in ("#stats", "#momentum", "#meters"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    button(page, "Set health to 5").focus()
    for key in ("ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#log .bookkeeping:visible")).to_have_text(["Health 5 → 2."])
    button(page, "Health −1").click()
    expect(page.locator("#log .bookkeeping:visible")).to_have_text(["Health 5 → 1."])
    button(page, "Undo").click()
    expect(page.locator("#log .bookkeeping:visible")).to_have_text(
        ["Health 5 → 2.", "Health 5 → 1. undone"]
    )

    page.set_viewport_size({"width": 390, "height": 844})
    link(page.locator(".screen__bar"), "Story").click()
    expect(page.locator(".track:visible")).to_contain_text(["Hold the door"])
    link(page.locator(".screen__bar"), "Sheet").click()
    assert page.evaluate(SMALL_CONTROLS) == []
    button(page, f"Mark progress on {vows[-1].name}").click()
    expect(page.locator(f"#track-{vows[-1].pk}")).not_to_have_attribute("data-ticks", "0")
    expect(page.locator("#vitals")).to_be_in_viewport(ratio=1)
    link(page.locator(".screen__bar"), "Story").click()
    expect(page.locator(".track:visible")).to_contain_text([vows[-1].name])


@pytest.mark.parametrize("javascript", [True, False])
def test_search_and_undo_work_from_any_page(browse, starforged, table, javascript):
    kira, tomas = table.character(), table.ally()
    table.post(kira, "journal:write", text="Nobody answers at the derelict’s airlock.")
    page = browse(kira.player, javascript=javascript, phone=True)

    def search(text):
        link(page, "Search").click()
        page.get_by_role("searchbox", name="Find a move").fill(text)
        if not javascript:
            page.keyboard.press("Enter")

    page.goto(table.url("journal:odds"))
    search("derelict")
    link(page, "answers at the derelict’s airlock").click()
    expect(page.locator(".entry--passage")).to_be_in_viewport()
    search("face wits")
    button(page, "Face Danger +wits").click()
    expect(page.locator("#current-roll")).to_be_visible()

    button(page, "Menu").click()
    link(page, "Odds").click()
    button(page, "Undo").click()
    expect(page.get_by_text("Undone: Face Danger")).to_be_visible()

    table.do(kira, "characters:step-meter", "supply", by=-1)
    table.do(tomas, "characters:step-meter", "supply", by=-1)
    page.goto(table.url("play:settings"))
    button(page, "Undo").click()
    expect(page.locator(".masthead" if javascript else "main")).to_contain_text("has since built")


def test_a_long_word_pushes_no_page_sideways_at_320_px(browse, starforged, table):
    table.house_rules(name=LONG_WORD)
    kira = table.character(name=LONG_WORD, momentum=9, impacts=[LONG_WORD[:40]])
    table.track(kira, table.ally(name=LONG_WORD), name=LONG_WORD, kind="fight", ticks=20)
    vow = table.track(kira, name=LONG_WORD, ticks=20)
    table.track(kira, name=LONG_WORD, kind="connection", role=LONG_WORD[:40])
    table.asset(kira, "companion/sidekick", name=LONG_WORD)
    table.post(kira, "journal:write", text=LONG_WORD)
    table.roll(kira, vow, challenge=(9, 9))
    table.roll(
        kira, "iron", move="combat/strike", die=6, challenge=(1, 1), adds=3, reason=LONG_WORD[:40]
    )
    page = browse(kira.player, phone=True)
    page.set_viewport_size({"width": 320, "height": 640})
    sheet, crew = kira.get_absolute_url(), table.campaign.get_absolute_url()
    others = ("journal:log", "journal:odds", "journal:luck", "moves:history", "play:settings")
    others += ("world:home", "oracles:browse", "play:new-character")
    panels = (FACE_DANGER, "?open=assets", f"?open=track&id={vow.pk}")
    too_wide = {}

    for url in (sheet, crew, "/", *(sheet + one for one in panels), *map(table.url, others)):
        page.goto(url)
        for column in ("sheet", "story", "side") if url in (sheet, crew) else ("",):
            too_wide[url, column] = page.evaluate(TOO_WIDE_IN, column)

    assert {where: found for where, found in too_wide.items() if found} == {}
