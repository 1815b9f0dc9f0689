from tests.pages.checks import SMALL_CONTROLS, TOO_WIDE, WCAG_AA, every_tour, violations, visit


@every_tour
def test_every_page_fits_a_phone(browse, starforged, dice, pages, at_least):
    faults = []
    for page, url in visit(browse, pages(dice), at_least, faults, phone=True):
        faults += [
            f"{url}: {fault}" for fault in violations(page, WCAG_AA) + page.evaluate(TOO_WIDE)
        ]
        if page.locator("main.screen").count():
            faults += [f"{url}: under 44 px: {small}" for small in page.evaluate(SMALL_CONTROLS)]
    assert not faults, "\n".join(faults)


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
