from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from forge.library import editors

PASTED = "HULL NOISES\n\n01–40 A slow\nknocking\n46–00 A slow knocking"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def test_a_pasted_table_is_mended_and_rolled_and_an_edit_reaches_a_twist(
    browse, starforged, table, dice
):
    kira = table.character()
    table.owner.groups.add(editors.group())
    page = browse(table.owner)

    page.goto(table.url("oracles:browse"))
    follow(page, "Add your own table")
    page.get_by_label("Rows", exact=True).fill(PASTED)
    expect(page.locator("#preview")).to_contain_text("Gap: no row has 41–45")
    assert not Axe().run(page).response["violations"]
    follow(page, "Go to it")
    page.keyboard.insert_text("41–00 A slow knocking")
    expect(page.locator("#preview")).to_contain_text("Every roll from 1 to 100 has one row")
    press(page, "Test roll")
    expect(page.locator("#test-roll")).to_contain_text("A slow knocking")
    press(page, "Save")
    expect(page.locator("#notices")).to_contain_text("Saved")

    page.goto(f"{kira.get_absolute_url()}?open=oracles")
    page.get_by_label("Search oracles").fill("noises")
    page.get_by_role("button", name="Roll HULL NOISES").click()
    expect(page.locator("#log .oracle")).to_contain_text("A slow knocking")

    page.goto("/admin/library/oracletable/?q=core+action")
    follow(page, "Action")
    rows = page.get_by_label("Rows", exact=True)
    rows.fill(rows.input_value().replace("72 | Raid", "72 | Serenade"))
    press(page, "Save")
    expect(page.locator("#notices")).to_contain_text("Saved")

    page.goto(kira.get_absolute_url())
    dice.will_roll(6, 3, 3, 72, 52)
    page.get_by_role("button", name="Roll +wits").click()
    expect(page.locator("#current-roll")).to_contain_text("Serenade")


def test_without_javascript_a_list_is_spread_saved_and_rolled(browse, table, dice):
    page = browse(table.owner, javascript=False)

    page.goto(table.url("oracles:new"))
    page.get_by_label("Name").fill("Omens")
    page.get_by_label("Dice").fill("d100")
    page.get_by_label("Rows", exact=True).fill("A red moon\nA comet")
    press(page, "Spread ranges evenly")
    expect(page.get_by_label("Rows", exact=True)).to_have_value(
        "1-50 | A red moon\n51-100 | A comet"
    )
    press(page, "Save")
    follow(page, "Roll it at the table")
    dice.will_roll(51)
    press(page, "Roll")

    expect(page.locator("#log")).to_contain_text("A comet")


def test_a_file_in_an_unusual_encoding_is_read_again_without_choosing_it_twice(browse, table):
    page = browse(table.owner)
    page.goto(table.url("oracles:new"))
    saved = "1\tŻółta łódź\n2\tGęsta mgła\n".encode("cp1250")

    page.get_by_label("Or read a file").set_input_files(
        {"name": "sea.txt", "mimeType": "text/plain", "buffer": saved}
    )
    expect(page.locator("#preview")).to_contain_text("name its encoding")
    assert not Axe().run(page).response["violations"]
    page.get_by_label("The file’s encoding").fill("cp1250")
    page.keyboard.press("Enter")

    expect(page.locator("#preview")).to_contain_text("Żółta łódź")
    press(page, "Save")
    expect(page.locator("#notices")).to_contain_text("Saved “sea”")
