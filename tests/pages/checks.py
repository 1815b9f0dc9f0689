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
