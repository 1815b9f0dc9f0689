from playwright.sync_api import expect

from campaigns.world.models import Passage


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def test_an_empty_campaign_is_launched_in_two_clicks(browse, starforged, table):
    page = browse(table.owner)
    page.goto(table.campaign.get_absolute_url())

    follow(page, "World")
    press(page, "Surprise me")

    expect(page.get_by_role("heading", name="Your story has begun")).to_be_visible()
    expect(page.get_by_text("Done", exact=True)).to_have_count(5)


def test_allies_share_a_map_on_which_the_guide_keeps_a_secret(browse, table, world, guide):
    sector = world.sector()
    player, keeper = browse(table.owner, phone=True), browse(guide)
    heard = []
    player.on("requestfinished", lambda request: heard.append(request.response()))
    for page in (player, keeper):
        page.goto(sector.get_absolute_url())

    def place(page, hex_name, name, *, hidden=False):
        page.locator(f"#hex-{hex_name}").click()
        expect(page.get_by_role("heading", name=f"Hex {hex_name}")).to_be_visible()
        page.locator("#locate-name").fill(name)
        if hidden:
            page.get_by_label("Hidden from the players").check()
        press(page, "Place it")
        expect(page.locator("#map")).to_contain_text(name)

    place(keeper, "H6", "Vesper", hidden=True)
    place(keeper, "B2", "Port")
    expect(player.locator("#hex-B2")).to_have_accessible_name("B2: Port")
    place(player, "D4", "Haven")
    expect(keeper.locator("#hex-D4")).to_have_accessible_name("D4: Haven")

    # By touch, by keyboard, and by mouse.
    follow(player, "Draw a passage")
    expect(player.get_by_label("Passage to")).to_be_visible()
    player.locator("#hex-B2").tap()
    expect(keeper.locator(".map__passage")).to_have_count(1)
    follow(keeper, "Move")
    expect(keeper.locator("#hex-B2")).to_be_focused()
    for key in ("ArrowRight", "ArrowUp", "Enter"):
        keeper.keyboard.press(key)
    expect(player.locator("#hex-C1")).to_have_accessible_name("C1: Port")
    keeper.locator("#hex-D4").drag_to(keeper.locator("#hex-F4"))
    expect(player.locator("#hex-F4")).to_have_accessible_name("F4: Haven")

    answers = [answer.text() for answer in list(heard) if answer.status == 200]
    assert any("Haven" in answer for answer in answers)
    assert not any("Vesper" in answer for answer in answers)
    assert player.evaluate("document.documentElement.scrollWidth") == 390


def test_the_map_is_charted_without_javascript(browse, table, world):
    page = browse(table.owner, javascript=False)
    page.goto(world.sector().get_absolute_url())

    page.get_by_label("Hex", exact=True).select_option("C3")
    page.locator("#locate-name").fill("Port")
    press(page, "Place it")
    follow(page, "Draw a passage")
    page.get_by_label("Passage to").select_option("left")
    press(page, "Draw it")
    press(page, "Bring the crew here")

    expect(page.locator("#list")).to_contain_text("The crew is here")
    assert str(Passage.objects.get()) == "Port – the left edge"


def test_a_link_is_completed_while_typing(browse, table, world):
    ash, port = world.subject("Ash"), world.subject("Port Solace", "settlement")
    page = browse(table.owner)
    page.goto(ash.get_absolute_url())
    page.get_by_text("Edit the notes").click()

    page.get_by_label("Notes").press_sequentially("Born at [[sol")
    expect(page.get_by_role("option", name="Port Solace")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Notes")).to_have_value("Born at [[Port Solace]]")
    press(page, "Save notes")
    follow(page, "Port Solace")

    expect(page).to_have_url(port.get_absolute_url())
    expect(page.locator("#mentions")).to_contain_text("Ash")


def test_a_planets_class_is_offered_only_for_a_planet(browse, table, world):
    page = browse(table.owner)
    page.goto(world.sector().get_absolute_url())
    expect(page.get_by_label("Planet class")).to_be_hidden()

    page.get_by_label("Kind").select_option("Planet")

    expect(page.get_by_label("Planet class")).to_be_visible()


def test_the_map_fits_a_phone_until_it_is_enlarged(browse, table, world):
    sector = world.sector()
    world.location(sector, "Port Solace", "A1")
    world.location(sector, "Amity", "E4")
    world.location(sector, "Vesper", "H6")
    page = browse(table.owner, phone=True)
    page.goto(sector.get_absolute_url())
    frame, chart = page.locator("#map"), page.locator("#map > svg")

    def slides(part):
        return part.evaluate("(one) => one.scrollWidth > one.clientWidth")

    for width, height in [(320, 568), (390, 844)]:
        page.set_viewport_size({"width": width, "height": height})
        box = chart.bounding_box()
        assert 0 <= box["x"] < box["x"] + box["width"] <= width
        assert box["height"] <= height
        assert not slides(frame)

    page.get_by_label("Enlarge the map").check()
    assert slides(frame)
    assert not slides(page.locator("html"))
