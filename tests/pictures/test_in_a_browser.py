import pytest
from playwright.sync_api import expect

from tests.pictures.files import plain

DROP = """(area, bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "hulk.png", { type: "image/png" }));
  area.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def file(data):
    return {"name": "hulk.png", "mimeType": "image/png", "buffer": data}


def choose(page, button, chosen):
    with page.expect_file_chooser() as chooser:
        button.click()
    chooser.value.set_files(chosen)


@pytest.fixture
def kira(transactional_db, table):
    return table.character(name="Kira")


def test_a_refusal_keeps_the_words_and_a_dropped_picture_is_described(browse, kira, tmp_path):
    page = browse(kira.player)
    page.goto(kira.get_absolute_url())
    composer = page.locator("#composer")
    area = composer.locator("textarea")
    area.fill("It drifts.")

    (huge := tmp_path / "huge.png").write_bytes(bytes(21 * 2**20))
    for chosen, reason in [(file(plain()[:60]), "cut short"), (huge, "over 20 MB")]:
        choose(page, composer.get_by_role("button", name="Picture"), chosen)
        expect(composer.get_by_role("alert")).to_contain_text(reason)
        expect(area).to_have_value("It drifts.")

    area.evaluate(DROP, list(plain()))
    composer.get_by_role("textbox", name="What it shows").fill("A [dead] hulk")
    composer.get_by_role("button", name="Write", exact=True).click()
    expect(page.get_by_alt_text("A [dead] hulk")).to_have_js_property("naturalWidth", 40)
    expect(area).to_have_value("")
    expect(composer.locator(".picture-note")).to_have_count(0)

    page.goto(f"{kira.get_absolute_url()}?open=character")
    choose(page, page.get_by_role("button", name="Choose a portrait"), file(plain("red")))
    expect(page.locator("#identity img")).to_be_visible()
    page.get_by_role("button", name="Take it away").click()
    expect(page.locator("#identity .emblem")).to_be_visible()


def test_a_picture_is_chosen_with_no_script(browse, kira):
    page = browse(kira.player, javascript=False)
    page.goto(kira.get_absolute_url())
    composer = page.locator("#composer")

    composer.locator("textarea").fill("It drifts.")
    composer.get_by_text("Add a picture").click()
    composer.get_by_label("Picture", exact=True).set_input_files(file(plain()))
    composer.get_by_label("What it shows").fill("A hulk")
    composer.get_by_role("button", name="Write", exact=True).click()

    expect(page.get_by_alt_text("A hulk")).to_be_visible()
