from io import BytesIO

import pytest
from django.urls import reverse
from playwright.sync_api import expect
from pypdf import PdfReader

from campaigns.models import Campaign
from tests.play.pages import expect_ticks
from tests.transfer.two_campaigns import VAULT
from tests.transfer.zips import zipped

pytestmark = pytest.mark.one_database

ZIP = {"name": "vault.zip", "mimeType": "application/zip", "buffer": zipped(VAULT)}


def send(page, file):
    page.goto(reverse("play:home"))
    page.get_by_role("link", name="Import a campaign from Iron Vault").click()
    page.get_by_label("Exported file").set_input_files(file)
    page.get_by_role("button", name="Import").click()


def import_cold_beacon(page):
    send(page, ZIP)
    page.get_by_label("Salt Road").uncheck()
    page.get_by_role("button", name="Import the ticked campaigns").click()
    expect(page.get_by_role("heading", name="1 - The lock.md")).to_be_visible()
    page.get_by_role("link", name="Open the campaign").click()
    return Campaign.objects.get()


def book(page, campaign):
    page.goto(reverse("journal:print", args=[campaign.pk]))
    sheets = PdfReader(BytesIO(page.pdf())).pages
    return " ".join(" ".join(sheet.extract_text() for sheet in sheets).split())


def test_a_vault_is_imported_played_on_printed_exported_and_imported_again(
    browse, starforged, importer, dice, tmp_path
):
    page = browse(importer)
    campaign = import_cold_beacon(page)
    noor = campaign.characters.get()
    assert noor.failure_ticks == 5

    page.goto(noor.get_absolute_url())
    dice.will_roll(1, 9, 8)
    page.locator("#stats").get_by_role("button", name="Roll +wits").click()
    expect_ticks(page, 6)

    printed = book(page, campaign)
    assert "iv-" not in printed
    assert "iron-vault" not in printed
    told = ["The lock is rimed over", "4 vs 7 9", "8 vs 2 4", "put out by hand", "4 vs 9 8"]
    places = [printed.index(words) for words in told]
    assert places == sorted(places)

    page.goto(reverse("play:settings", args=[campaign.pk]))
    with page.expect_download() as download:
        page.get_by_role("link", name="Export it").click()
    download.value.save_as(tmp_path / "export.json")
    send(page, tmp_path / "export.json")
    page.get_by_role("link", name="Open the campaign").click()

    assert book(page, Campaign.objects.exclude(pk=campaign.pk).get()) == printed


def test_a_vault_is_imported_without_javascript(browse, starforged, importer):
    page = browse(importer, javascript=False, phone=True)

    assert import_cold_beacon(page).name == "Cold Beacon"
