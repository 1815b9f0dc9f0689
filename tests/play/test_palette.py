import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from playwright.sync_api import expect

from campaigns.models import Member
from campaigns.moves.models import OracleRoll
from tests.fixtures.table import Table


def ask(table, who, text, at=None):
    at = at or who.get_absolute_url()
    return table.client(who).get(table.url("palette:find"), {"q": text, "at": at})


def hits(table, who, text, at=None):
    return ask(table, who, text, at).context["hits"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "name", "acts"),
    [
        ("face", "Face Danger", False),
        ("FACE D", "Face Danger", False),
        ("sai", "Swear an Iron Vow", False),
        ("face wits", "Face Danger +wits", True),
        ("fd w +1", "Face Danger +wits +1", True),
        ("roll iron", "+iron", True),
        ("iron", "+iron", True),
        ("zoe", "Avenge Zoë", False),
        ("mark zoe", "Mark progress: Avenge Zoë", True),
        ("fulfill zoe", "Fulfill Your Vow: Avenge Zoë", True),
        ("theme", "Theme", True),
        ("desert feat", "Planetside Feature", True),
        ("glowc", "Glowcat", False),
        ("pip", "Sprite “Pip”", False),
        ("pip hea", "+Pip health", True),
        ("heal", "Heal", False),
        ("raise sh", "Raise Shields", False),
        ("learn fail", "Learn from Your Failures", False),
    ],
)
def test_a_few_letters_put_the_right_thing_first(table, starforged, text, name, acts):
    kira = table.character()
    table.track(kira, name="Avenge Zoë")
    table.asset(kira, "companion/sprite", name="Pip")
    table.asset(kira, "module/shields")

    first = hits(table, kira, text)[0]

    assert (first.name, bool(first.action)) == (name, acts)


def test_the_campaign_page_opens_a_move_on_your_own_sheet(table, starforged):
    kira = table.character()

    first = hits(table, kira, "compel", table.campaign.get_absolute_url())[0]

    assert first.link.startswith(f"{kira.get_absolute_url()}?open=move")


@pytest.mark.parametrize("text", ["wits", "face wits", "theme", "mark convoy"])
def test_a_spectator_is_offered_nothing_to_roll_or_mark(table, starforged, text):
    kira = table.character()
    table.track(kira)

    found = hits(table, table.member(Member.Role.SPECTATOR), text, kira.get_absolute_url())

    assert not any(hit.action for hit in found)


def test_nothing_of_another_campaign_is_found(table):
    kira, elsewhere = table.character(), Table(table.dice)
    stranger = elsewhere.character()
    table.track(kira)

    assert hits(elsewhere, stranger, "convoy") == []
    assert ask(elsewhere, stranger, "convoy", kira.get_absolute_url()).status_code == 404
    assert ask(table, stranger, "convoy", kira.get_absolute_url()).status_code == 404


@pytest.mark.parametrize("text", ["", "+1", "\0", "<b>(*", "x" * 5000, "wits +" + "9" * 90])
def test_odd_text_finds_nothing(table, no_content, text):
    response = ask(table, table.character(), text)

    assert (response.status_code, response.context["hits"]) == (200, [])
    assert "<b>(*" not in response.text


def test_more_tracks_and_assets_cost_no_more_queries(table, starforged):
    kira = table.character()

    def queries_with(*paths):
        for path in paths:
            table.asset(kira, path)
            table.track(kira)
        with CaptureQueriesContext(connection) as queries:
            ask(table, kira, "face wits")
        return len(queries)

    queries_with()
    assert queries_with("path/ace") == queries_with("path/archer", "module/shields")


def test_it_rolls_and_opens_from_the_keyboard(browse, table, starforged):
    kira = table.character()
    page = browse(kira.player)
    page.goto(kira.get_absolute_url())

    page.keyboard.press("/")
    page.keyboard.type("face wits +1\n")
    expect(page.locator("#current-roll h2")).to_have_text("Face Danger +wits")
    assert table.current_roll(kira).latest.adds == 1

    page.keyboard.press("Control+k")
    page.keyboard.type("theme\n")
    expect(page.locator("#log")).to_contain_text("Theme")
    assert OracleRoll.objects.get().table == "Theme"

    page.keyboard.press("/")
    page.keyboard.type("endure")
    expect(page.locator(".hit")).to_have_count(4)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#panel h2")).to_have_text("Endure Stress")

    page.locator("#composer textarea").press("/")
    expect(page.locator("#palette")).to_be_hidden()


def test_it_rolls_without_javascript(browse, table, starforged):
    kira = table.character()
    page = browse(kira.player, javascript=False)
    page.goto(kira.get_absolute_url())

    page.get_by_role("link", name="Search").click()
    page.get_by_role("searchbox").fill("face wits")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Face Danger +wits Adventure").click()

    expect(page.locator("#current-roll h2")).to_have_text("Face Danger +wits")


def test_a_move_that_begins_a_track_opens_to_have_it_named(table, starforged):
    kira = table.character()
    table.track(kira, name="An earlier vow")

    for text in ("swear heart +1", "enter fray edge +1"):
        hit = hits(table, kira, text)[0]
        assert not hit.action
        page = table.client(kira).get(hit.link)
        assert (page.context["panel"]["must_name"], page.context["screen"].adds) == (True, 1)

    table.track(kira, kind="fight")
    assert hits(table, kira, "enter fray edge")[0].action
