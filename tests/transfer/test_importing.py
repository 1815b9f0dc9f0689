import json
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.models import Campaign
from forge.hosting.uploads import MB
from forge.library.models import Pack
from forge.rules.refusal import Refusal
from tests.transfer.files import KEPT, census, changed, exported, imported

FILE = KEPT / "campaign-1.json"


def assert_refused(data, owner, cause):
    before = census()
    with pytest.raises(Refusal, match=cause):
        imported(data, owner)
    assert census() == before


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True).encode(),
    ],
)
def test_how_an_editor_saved_the_file_changes_nothing(document, importer, resave):
    plain = imported(FILE.read_bytes(), importer).campaign
    resaved = imported(resave(FILE.read_text(encoding="utf-8")), importer).campaign

    assert exported(resaved.pk) == exported(plain.pk)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"\x89PNG\r\n\x1a\n\xff", "isn’t Unicode text"),
        (b"name,wits\nKira,2", "not a campaign"),
        (b'{"datasworn_version": "0.1.0"}', "not a campaign"),
        (b"[]", "not a campaign"),
        (b'{"format": forge}', 'on line 1, near “{"format": forge}”: a character is out of place'),
        (b'[\n{"name": "Thaw"\n"id": 1}]', "on line 3, .*a comma or a closing bracket is missing"),
        (b'{"format": 1,}', "a comma has nothing after it"),
        (b"{format: 1}", "lacks its quotation marks"),
        (b"{} {}", "more follows"),
        (b'{"format": "forge-campaign", "version": 2, "novel": 1}', "newer Forge"),
        (b'{"format": "forge-campaign", "version": "1"}', "version"),
        (b'{"name": "\\u0000"}', "NUL"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"a":' * 100_000, "nested too deeply"),
        (b"[" + b"{}," * 10_000_000, "too large"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_a_file_that_is_no_campaign_is_refused_with_the_cause(importer, data, cause):
    assert_refused(data, importer, cause)


def test_a_file_cut_anywhere_is_said_to_be_cut_short(document, importer):
    whole = FILE.read_bytes().rstrip()

    for length in [*range(1, len(whole), 997), whole.index("星".encode()) + 1]:
        with pytest.raises(Refusal, match="cut short"):
            imported(whole[:length], importer)


def test_a_file_over_the_limit_is_refused(importer, settings):
    settings.LARGEST_IMPORT = MB

    assert_refused(b" " * (MB + 1), importer, "1 MB at most")


@pytest.mark.parametrize(
    ("label", "column", "value", "cause"),
    [
        ("moves.rollrevision", "die", 7, r"moves.rollrevision, row 1, die\): it must be 6 at most"),
        ("moves.rollrevision", "first", None, "its dice are not those"),
        ("moves.roll", "outcome", "strong_hit", "not that of its last revision"),
        ("moves.roll", "boosts", [{"name": "Luck"}], "boosts"),
        ("moves.roll", "character", 99, "characters.character has no row 99"),
        ("moves.roll", "current", True, "break a rule"),
        ("moves.movemade", "stage", "nowhere", "no such stage"),
        ("moves.outcometaken", "opened", [5], "opens an offer"),
        ("characters.character", "failure_ticks", 9, "9 ticks, but its marks add up to 0"),
        ("characters.character", "wits", 10**30, "wits"),
        ("characters.character", "wits", "2", "it must be a whole number"),
        ("characters.character", "name", "K" * 101, "too long: the most is 100"),
        ("characters.character", "impacts", {"wounded": True}, "impacts"),
        ("characters.character", "id", 2, "same id"),
        ("characters.character", "campaign", 1, "this Forge has no “campaign”"),
        ("characters.heldasset", "asset", {"pack": "drift", "key": "x"}, "needs packs .*: drift"),
        ("characters.heldasset", "asset", {"pack": "starforged", "key": "x"}, "needs x"),
        ("campaigns.entry", "created", "0001-01-01T00:00:00Z", "year is out of range"),
        ("campaigns.entry", "revision", 10**6, "after the campaign’s latest revision"),
        ("campaigns.entry", "changes", [{"model": "accounts.user"}], "changes"),
        ("campaigns.campaign", "vocabulary", "latin", "“latin” isn’t one of its choices"),
        ("library.oracletable", "dice", "lots", "can’t be rolled"),
        ("library.oracletable", "tags", json.loads('{"a":' * 40 + "1" + "}" * 40), "too deeply"),
        ("library.oraclecollection", "parent", 1, "inside itself"),
        ("tracks.clock", "filled", 5, "more segments"),
        ("world.subject", "hex", "Z99", "no such hex"),
        ("world.subject", "kind", "eyot", "no such kind"),
        ("world.subject", "region", "shallows", "no such region"),
        ("world.sector", "region", "", "no such region"),
    ],
)
def test_a_value_that_play_could_not_make_is_refused(
    document, importer, label, column, value, cause
):
    assert_refused(changed(document, ("tables", label, 0, column), value), importer, cause)


def test_a_file_cannot_reach_into_another_campaign_s_own_pack(document, importer):
    theirs = imported(document, importer).campaign.own_pack
    reach = {"pack": theirs.key, "key": document["tables"]["library.asset"][0]["key"]}
    path = ("tables", "characters.heldasset", 0, "asset")

    assert_refused(changed(document, path, reach), importer, "needs packs")
    assert not imported({**document, "packs": [theirs.key]}, importer).campaign.packs.filter(
        pack=theirs
    )


def test_without_the_rulebook_the_import_names_it(document, importer):
    Pack.objects.listed().delete()

    assert_refused(document, importer, "starforged.*add_content")


def upload(client, data, **form):
    file = SimpleUploadedFile("campaign.json", data)
    return client.post(reverse("transfer:import"), {"file": file, **form})


def test_a_double_click_imports_once(document, client, importer):
    answers = [upload(client, FILE.read_bytes(), token="once") for _ in range(2)]

    assert answers[1].url == Campaign.objects.get().get_absolute_url()


def test_the_page_takes_more_than_other_pages_do(document, client, importer):
    assert upload(client, FILE.read_bytes() + b" " * 33 * MB).status_code == 200


def test_the_page_says_why_it_refuses(client, importer):
    assert "cut short" in upload(client, b'{"format"').text
    assert client.post(reverse("transfer:import")).status_code == 400


@pytest.mark.slow
def test_the_commands_export_and_import(saga, importer, tmp_path):
    file, out, err = tmp_path / "campaign.json", StringIO(), StringIO()

    call_command("export_campaign", saga.id, file)
    call_command("import_campaign", file, owner="importer", stdout=out, stderr=err)

    assert exported(int(out.getvalue())) == file.read_bytes()
    assert "Packs that it uses: starforged." in err.getvalue()
    call_command("export_campaign", saga.id, file, "--as", saga.ally.username)
    assert b"SECRET" not in file.read_bytes()
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["export_campaign", 10**30, "x"], "no campaign"),
        (["import_campaign", "missing", "--owner", "importer"], "no file"),
        (["import_campaign", FILE, "--owner", "nobody"], "no account"),
        (["import_campaign", __file__, "--owner", "importer"], "not a campaign"),
    ],
)
def test_the_commands_refuse_in_a_line(document, importer, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        call_command(*arguments)


def test_a_campaign_is_imported_in_a_browser_without_javascript(browse, document, importer):
    page = browse(importer, javascript=False)
    page.goto(reverse("transfer:import"))

    page.get_by_label("Exported file").set_input_files(FILE)
    page.get_by_role("button", name="Import").click()
    page.get_by_role("link", name="Open the campaign").click()

    expect(page.get_by_role("main")).to_contain_text("Find Wren")
