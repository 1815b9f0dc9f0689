from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from campaigns.notebook.models import Page
from campaigns.world.models import Subject
from tests.journal.test_in_a_browser import squeezed
from tests.pictures.files import plain

PASTE = """(box, bytes) => {
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def test_a_passage_with_a_picture_a_roll_and_a_new_faction_is_written_and_printed(
    starforged, table, browse
):
    kira = table.character(name="Kira", wits=2)
    page = browse(table.owner)
    page.goto(kira.get_absolute_url())
    page.evaluate("window.neverLeft = true")
    box, log = page.locator("#composer textarea"), page.locator("#log")
    width = box.bounding_box()["width"]

    box.fill("A ship of the [[Ashen Choir]] drifts ahead, ")
    assert box.bounding_box()["width"] == width > 0.9 * log.bounding_box()["width"]
    press(page, "Expand")
    page.keyboard.press("Control+b")
    page.keyboard.type("dark")
    page.keyboard.press("Control+b")
    page.keyboard.type(
        " and ==silent==.\n\n> [!warning] Beacon\n> Turn back.\n\n- [x] Suit\n- [ ] Air"
    )
    box.evaluate(PASTE, list(plain(size=(600, 240))))
    page.locator(".picture-note input").fill("The derelict")
    preview = page.get_by_role("region", name="Preview")
    expect(preview.locator("strong")).to_have_text("dark")
    expect(preview.get_by_alt_text("The derelict")).to_be_visible()
    assert box.bounding_box()["height"] > 400

    table.dice.will_roll(6, 2, 3)
    press(page, "Roll…")
    page.keyboard.type("wits")
    page.keyboard.press("Enter")
    expect(log.locator("[data-roll]")).to_have_attribute("data-outcome", "strong_hit")
    expect(box).to_be_focused()
    page.keyboard.type("The airlock opens for me.")
    page.keyboard.press("Control+Enter")
    expect(box).to_have_value("")

    log.get_by_role("link", name="Ashen Choir").click()
    expect(page.get_by_text("Nothing has this name yet")).to_be_visible()
    press(page.locator("#panel"), "Faction")
    expect(page.locator("#panel")).to_contain_text("drifts ahead")
    faction = Subject.objects.get()
    assert (faction.name, faction.kind, faction.details.count()) == ("Ashen Choir", "faction", 0)
    expect(log.locator(f"a[href*='open=subject&id={faction.pk}']")).to_have_text("Ashen Choir")
    assert page.evaluate("window.neverLeft")

    page.goto(table.url("journal:print"))
    sheets = PdfReader(BytesIO(page.pdf(format="A4"))).pages
    text = squeezed("".join(sheet.extract_text() for sheet in sheets))
    told = ["A ship of the Ashen Choir drifts", "Turn back.", "Strong hit", "The airlock opens"]
    places = [text.index(squeezed(words)) for words in told]
    assert places == sorted(places)
    assert [picture.image.size for sheet in sheets for picture in sheet.images] == [(600, 240)]


def test_on_a_phone_a_draft_is_held_back_from_a_roll_and_a_page_is_written(table, browse):
    kira = table.character()
    page = browse(table.owner, phone=True)
    page.goto(f"{kira.get_absolute_url()}#story")
    box = page.locator("#composer textarea")
    box.fill("I don’t trust him.")
    page.get_by_label("Share it when I roll").uncheck()
    page.reload()

    page.get_by_role("link", name="Sheet").click()
    page.locator("#stats").get_by_role("button", name="Roll +wits").click()
    expect(page.locator("#log [data-roll]")).to_be_visible()
    expect(box).to_have_value("I don’t trust him.")
    page.get_by_label("Share it when I roll").check()
    page.route("**/write/?private=1", lambda route: route.fulfill(status=429), times=1)
    press(page, "Keep private")
    expect(page.locator("#composer .notice")).to_be_visible()
    expect(page.get_by_label("Share it when I roll")).not_to_be_checked()
    assert not table.campaign.entries.passages().exists()
    press(page, "Keep private")
    expect(box).to_have_value("")
    expect(page.locator("[data-goes-before]")).to_be_checked()

    # Words that are typed on while a private note is on its way stay out of the next roll.
    held = []
    page.route("**/write/?private=1", lambda route: held.append(route), times=1)
    box.fill("Nor her.")
    page.get_by_role("button", name="Keep private").click()
    box.fill("Nor her. Not yet.")
    held[0].continue_()
    expect(box).not_to_have_value("Nor her. Not yet.")
    expect(page.locator("[data-goes-before]")).not_to_be_checked()
    box.fill("")

    page.get_by_role("link", name="Moves").click()
    page.get_by_role("link", name="Notebook").click()
    page.get_by_role("link", name="New page").click()
    panel = page.locator("#panel")
    panel.get_by_label("Title").fill("Doubts")
    panel.get_by_label("Page", exact=True).fill("- [ ] Ask about the ==fire==")
    panel.get_by_label("Private").check()
    press(panel, "Expand")
    expect(page.locator(".preview mark")).to_have_text("fire")
    panel.get_by_role("button", name="Save").dblclick()
    expect(panel.get_by_role("heading", name="Doubts")).to_be_visible()
    assert Page.objects.get().audience == "writer"
    page.get_by_role("link", name="Notebook").click()
    expect(panel.get_by_role("link", name="Doubts")).to_be_visible()


def test_without_javascript_a_passage_is_previewed_and_its_name_created(table, browse):
    kira = table.character()
    page = browse(table.owner, javascript=False)
    page.goto(kira.get_absolute_url())
    page.locator("#composer textarea").fill("I hail *[[Oda]]*.")

    with page.expect_popup() as opened:
        press(page, "Preview")
    expect(opened.value.locator(".prose em")).to_have_text("Oda")
    press(page, "Write")
    page.get_by_role("link", name="Oda").click()
    press(page.locator("#panel"), "Character")

    expect(page.locator("#panel").get_by_role("link", name="Open in World")).to_be_visible()
    assert Subject.objects.get().name == "Oda"
