from tests.pages.checks import (
    COLOUR,
    SMALL_CONTROLS,
    TOO_WIDE,
    WCAG_AA,
    every_tour,
    violations,
    visit,
)


@every_tour
def test_no_page_breaks_wcag_in_either_theme(browse, starforged, dice, pages, at_least):
    faults = []
    for page, url in visit(browse, pages(dice), at_least, faults):
        for theme, rules in (("dark", WCAG_AA), ("light", COLOUR)):
            page.emulate_media(color_scheme=theme)
            faults += [f"{url}, {theme}: {fault}" for fault in violations(page, rules)]
    assert not faults, "\n".join(faults)


def test_these_checks_see_a_fault_that_is_planted(browse):
    page = browse(phone=True)
    page.goto("/about/")
    page.evaluate("""() => {
        const button = Object.assign(document.createElement("button"), { textContent: "Dim" });
        button.style.cssText = "min-width: 500px; height: 30px; min-height: 0; color: #eee";
        document.body.append(button);
    }""")

    assert "color-contrast" in violations(page, WCAG_AA)[0]
    assert "color-contrast" in violations(page, COLOUR)[0]
    assert page.evaluate(TOO_WIDE)[0].startswith("HTML is 50")
    assert any("500px" in small for small in page.evaluate(SMALL_CONTROLS))
