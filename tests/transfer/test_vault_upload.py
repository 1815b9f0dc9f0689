"""Upload a vault, choose its campaigns, and read the report; or do it all by command."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaigns.models import Campaign
from campaigns.transfer import vaults
from campaigns.transfer.models import FoundCampaign, VaultUpload, ZipPiece
from campaigns.transfer.vault_upload import keeping, running
from forge.accounts import deletion
from forge.rules.refusal import Refusal
from tests.accounts.factories import UserFactory
from tests.transfer.files import census
from tests.transfer.two_campaigns import CAMPAIGN, VAULT
from tests.transfer.zips import zipped

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("starforged", "importer")]
one_database = pytest.mark.one_database

ZIP = zipped(VAULT)


@pytest.fixture(autouse=True)
def threads(monkeypatch):
    """What each thread would do, for a test to run when it likes."""
    monkeypatch.setattr(running, "in_background", (waiting := []).append)
    monkeypatch.setattr(keeping, "PIECE", 500)
    return waiting


def upload(client, data=ZIP, token="once"):
    file = SimpleUploadedFile("My vault.zip", data)
    return client.post(reverse("transfer:import"), {"file": file, "token": token})


def choose(client, url, *names):
    ids = FoundCampaign.objects.filter(name__in=names).values_list("pk", flat=True)
    return client.post(url, {"campaigns": list(ids)}, follow=True)


def names():
    return sorted(Campaign.objects.values_list("name", flat=True))


def after_carrying_over(monkeypatch, name, then):
    def carry_over(found, drafts, progress, whole=vaults.carry_over):
        made = whole(found, drafts, progress)
        if found.name == name:
            then(progress)
        return made

    monkeypatch.setattr(vaults, "carry_over", carry_over)


def test_only_what_is_chosen_is_imported_and_each_double_click_counts_once(client, threads):
    [url] = {upload(client).url for _ in range(2)}
    found = client.get(url).text
    assert "1 character, 1 session, 1 track, 1 person or place" in found
    assert "Salt Road" in found
    assert "Tick at least one" in choose(client, url).text

    for _ in range(2):
        assert "<progress" in choose(client, url, "Cold Beacon").text
    threads.pop()()
    report = choose(client, url, "Cold Beacon").text

    assert (names(), threads) == (["Cold Beacon"], [])
    assert "<h3>Cold Beacon/Journals/1 - The lock.md</h3>" in report
    assert "Also in this vault" in report

    choose(client, url, "Salt Road")
    threads.pop()()
    assert names() == ["Cold Beacon", "Salt Road"]
    assert not ZipPiece.objects.exists()


@one_database
@pytest.mark.parametrize(
    ("error", "said"), [(Refusal("No room."), "No room."), (KeyError("x"), "went wrong in Forge")]
)
def test_one_that_fails_leaves_nothing_and_the_other_arrives(
    client, threads, monkeypatch, error, said
):
    def fail(progress):
        raise error

    after_carrying_over(monkeypatch, "Cold Beacon", fail)
    choose(client, url := upload(client).url, "Cold Beacon", "Salt Road")
    threads.pop()()

    assert names() == ["Salt Road"]
    assert "“Cold Beacon” was not imported." in (page := client.get(url).text)
    assert said in page


@one_database
def test_progress_is_shown_and_stopping_leaves_nothing(client, threads, monkeypatch):
    def look_and_stop(progress):
        progress(2, 5)
        pages.append(client.get(url).text)
        client.post(f"{url}discard/")

    pages, before = [], census()
    monkeypatch.setattr(running, "SECONDS_BETWEEN_WRITES", 0)
    after_carrying_over(monkeypatch, "Cold Beacon", look_and_stop)
    choose(client, url := upload(client).url, "Cold Beacon", "Salt Road")
    threads.pop()()

    assert 'value="40"' in pages[0]
    assert census() == before


def test_an_import_that_was_killed_can_be_started_again_and_counts_once(client, threads):
    choose(client, url := upload(client).url, "Cold Beacon")
    threads.pop()()
    # As if it had died after handing the campaign over, and before saying so.
    long_ago = timezone.now() - timedelta(minutes=3)
    FoundCampaign.objects.exclude(campaign=None).update(campaign=None, last_progress=long_ago)
    assert "stopped part-way" in client.get(url).text

    choose(client, url, "Cold Beacon")
    threads.pop()()

    assert Campaign.objects.get().get_absolute_url() in client.get(url).text


@one_database
def test_an_upload_is_its_owners_alone(client, threads):
    url = upload(client).url
    (other := Client()).force_login(UserFactory(is_superuser=True))

    for answer in (
        other.get(url, follow=True),
        choose(other, url, "Cold Beacon"),
        other.post(f"{url}discard/", follow=True),
    ):
        assert "no longer kept" in answer.text
        assert "My vault" not in answer.text
    assert threads == []
    assert "My vault" in client.get(reverse("transfer:import")).text


def test_uploads_are_cleared_away(client, importer):
    urls = [upload(client, token=token).url for token in "abcd"]
    assert [client.get(url).status_code for url in urls] == [302, 200, 200, 200]

    oldest = VaultUpload.objects.earliest("pk")
    VaultUpload.objects.filter(pk=oldest.pk).update(last_used=timezone.now() - timedelta(hours=25))
    call_command("clear_unfinished")
    assert VaultUpload.objects.count() == 2

    deletion.delete(importer)
    assert not ZipPiece.objects.exists()


@one_database
def test_a_zip_that_is_refused_is_not_kept(client):
    for data, cause in [(ZIP[:-40], "cut short"), (zipped({"a.json": "{}"}), "No Iron Vault")]:
        answer = upload(client, data)
        assert (answer.status_code, cause in answer.text) == (400, True)
    assert not VaultUpload.objects.exists()


WITHOUT_ITS_GAME = VAULT | {"Ash/Ash.md": CAMPAIGN.format(name="Ash", game="classic")}


@one_database
def test_a_missing_game_is_named_with_how_to_get_it(client, threads):
    url = upload(client, zipped(WITHOUT_ITS_GAME)).url
    assert "without Ironsworn" in (page := client.get(url).text)
    assert "forge add_content classic" in page

    assert "Import the ticked" in page

    choose(client, url, "Ash", "Cold Beacon", "Salt Road")
    threads.pop()()
    assert names() == ["Cold Beacon", "Salt Road"]
    assert "Import the ticked" not in client.get(url).text


@one_database
def test_the_command_takes_a_zip_or_a_folder(tmp_path):
    def run(path, *options):
        call_command("import_campaign", path, *options, owner="importer", stdout=out, stderr=err)

    out, err = StringIO(), StringIO()
    (tmp_path / "vault.zip").write_bytes(zipped(WITHOUT_ITS_GAME))
    for name, text in VAULT.items():
        (path := tmp_path / "vault" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    with pytest.raises(CommandError, match=r"“Ash” was not imported.*add_content classic"):
        run(tmp_path / "vault.zip")
    run(tmp_path / "vault", "--campaign", "Salt Road")
    with pytest.raises(CommandError, match="It has: Cold Beacon, Salt Road"):
        run(tmp_path / "vault", "--campaign", "Salt")

    made = [Campaign.objects.get(pk=line).name for line in out.getvalue().splitlines()]
    assert made == ["Cold Beacon", "Salt Road", "Salt Road"]
    assert "- Cold Beacon/Journals/1 - The lock.md: " in err.getvalue()
