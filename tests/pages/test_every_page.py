"""What must hold on every page. `browse` also fails a page that asks another site for anything."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.pages import tour

WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# A theme changes nothing but colours, so the second needs only the rules about those.
COLOUR = ["color-contrast", "link-in-text-block"]
# Axe skips what is folded away. A menu is left shut, because it lies over the page.
UNFOLD = """() => document.querySelectorAll("details:not(.menu)").forEach((one) => {
    one.removeAttribute("name");
    one.open = true;
})"""
# A link within a sentence is left out, as in WCAG. A tick box counts as large as its label.
SMALL_CONTROLS = """() => [...document.querySelectorAll("a, button, summary, input, select")]
    .filter((one) => one.checkVisibility() && !one.closest(".skip-link, .prose, .rules-text"))
    .filter((one) => !one.matches("p:not(.track__name) > a:not(.button)"))
    .filter((one) => {
        const { width, height } = (one.closest("label") ?? one).getBoundingClientRect();
        return Math.min(width, height) < 43.9;
    })
    .map((one) => one.outerHTML.slice(0, 120))"""

# Only the findings cross over from the page: Axe's whole report takes longer to send than to make.
VIOLATIONS = """async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((one) => `${id}: ${one.html}`));
}"""
# The play screen's columns scroll by themselves, so each could scroll sideways too.
TOO_WIDE = """() => [...document.querySelectorAll("html, [data-column], [class$=__scroll]")]
    .filter((one) => one.scrollWidth > 390)
    .map((one) => `${one.className || one.tagName} is ${one.scrollWidth} px wide`)"""

every_tour = pytest.mark.parametrize(
    ("pages", "at_least"),
    [(tour.every_url, 50), (tour.every_panel, 20), (tour.a_played_campaign, 25)],
    ids=["every url", "every panel", "a played campaign"],
)


def visit(browse, pages, at_least, faults, **options):
    stops, browsers = list(pages), {}
    assert len(stops) >= at_least
    for user, url in stops:
        if user not in browsers:
            page = browsers[user] = browse(user, **options)
            page.emulate_media(reduced_motion="reduce")
            page.on("console", lambda message: note_error(message, faults))
        page = browsers[user]
        page.goto("about:blank")
        page.goto(url)
        page.evaluate(UNFOLD)
        yield page, url
    for page in browsers.values():
        page.close()


def note_error(message, faults):
    # Chromium logs an error page's own status.
    if message.type == "error" and message.location["url"] != message.page.url:
        faults.append(f"{message.page.url} logs {message.text} from {message.location['url']}")


def violations(page, rules):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(VIOLATIONS, rules)


@every_tour
def test_no_page_breaks_wcag_in_either_theme(browse, starforged, dice, pages, at_least):
    faults = []
    for page, url in visit(browse, pages(dice), at_least, faults):
        for theme, rules in (("dark", WCAG_AA), ("light", COLOUR)):
            page.emulate_media(color_scheme=theme)
            faults += [f"{url}, {theme}: {fault}" for fault in violations(page, rules)]
    assert not faults, "\n".join(faults)


@every_tour
def test_every_page_fits_a_phone(browse, starforged, dice, pages, at_least):
    faults = []
    for page, url in visit(browse, pages(dice), at_least, faults, phone=True):
        faults += [
            f"{url}: {fault}" for fault in violations(page, WCAG_AA) + page.evaluate(TOO_WIDE)
        ]
        if page.locator("main.table").count():
            faults += [f"{url}: under 44 px: {small}" for small in page.evaluate(SMALL_CONTROLS)]
    assert not faults, "\n".join(faults)


def test_these_checks_see_a_fault_that_is_planted(browse):
    page = browse(phone=True)
    page.goto("/about/")
    page.evaluate("""() => {
        const button = Object.assign(document.createElement("button"), { textContent: "Dim" });
        button.style.cssText = "width: 500px; height: 30px; min-height: 0; color: #eee";
        document.body.append(button);
    }""")

    assert "color-contrast" in violations(page, WCAG_AA)[0]
    assert "color-contrast" in violations(page, COLOUR)[0]
    assert page.evaluate(TOO_WIDE)[0].startswith("HTML is 50")
    assert any("500px" in small for small in page.evaluate(SMALL_CONTROLS))


def test_chromium_finds_what_it_needs_for_the_home_screen(browse):
    page = browse(phone=True)
    page.goto("/about/")

    found = page.context.new_cdp_session(page).send("Page.getAppManifest")

    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == page.evaluate("location.origin") + "/"
    assert found["manifest"]["display"] == "kStandalone"
    manifest = page.request.get(found["url"])
    assert manifest.headers["content-type"] == "application/manifest+json"
    icons = [found["url"].rpartition("/")[0] + "/" + one["src"] for one in manifest.json()["icons"]]
    widths = """(urls) => Promise.all(urls.map(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        return image.naturalWidth;
    }))"""
    assert {192, 512} <= set(page.evaluate(widths, icons))
