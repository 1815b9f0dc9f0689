import re
from io import BytesIO

import pytest
from django.urls import reverse
from playwright.sync_api import expect
from pypdf import PdfReader

from campaigns.models import Entry
from campaigns.play.demo.playing import play_demo
from campaigns.play.demo.script import SCENES
from forge.library.markdown import plain
from forge.library.markdown_pictures import WRITTEN


def squeezed(text):
    """A PDF keeps neither spaces nor ligatures faithfully."""
    return re.sub(r"\s", "", text).replace("ﬁ", "fi").replace("ﬂ", "fl").replace("ﬀ", "ff")


def as_printed(entry):
    if entry.kind == Entry.Kind.PASSAGE:
        return plain(WRITTEN.sub("", entry.text))
    roll, last = entry.roll, entry.roll.latest
    verdict = entry.campaign.words.outcome(roll.outcome)
    return f"{last.result.score} vs {last.first} {last.second} {verdict}"


@pytest.mark.parametrize(("paper", "width"), [("A4", 595), ("Letter", 612)])
def test_the_printed_demo_has_every_passage_and_roll_once_in_order(
    starforged, browse, paper, width
):
    campaign, players = play_demo(len(SCENES))
    page = browse(players[0].user)
    page.goto(reverse("journal:print", args=[campaign.pk]))
    sheets = PdfReader(BytesIO(page.pdf(format=paper))).pages
    assert sheets[0].mediabox.width == pytest.approx(width, abs=2)

    bodies = []
    for number, sheet in enumerate(sheets[1:], 2):
        body, heads = re.subn(
            f"^TheLanternRunSessions1to3{number}", "", squeezed(sheet.extract_text())
        )
        assert heads == 1, f"page {number} lacks its running head or its number"
        bodies.append(body)
    text = "".join(bodies)

    told = campaign.entries.filter(kind__in=["passage", "roll"]).order_by("position")
    place = 0
    for entry in told:
        words = squeezed(as_printed(entry))
        assert text.count(words) == 1, words
        assert text.index(words) >= place, words
        place = text.index(words)
        if entry.kind == Entry.Kind.ROLL:
            assert any(words in body for body in bodies)
    assert squeezed("8 vs 5 7 Strong hit Rerolled (was 4 vs 5 and 7, Miss).") in text
    burned = r"Advantage:add\+1\.Burnedmomentum\+\1\(was5vs5and7,Miss\)"
    assert re.search(rf"momentum(\d+)vs57Stronghit{burned}", text)
    assert "Whatchanged" in bodies[-1]
    assert not re.search("Download|Backtothelog", squeezed(sheets[0].extract_text()))


def test_a_passage_is_written_edited_moved_around_and_printed(table, browse):
    kira, tomas = table.character(), table.ally()
    ally, page = browse(tomas.player), browse(kira.player)
    ally.goto(tomas.get_absolute_url())
    page.goto(kira.get_absolute_url())
    composer, his_log = page.get_by_label("Write what happens next"), ally.locator("#log .prose")
    for text, button in (("One.", "Write"), ("Three.", "Write"), ("Secret.", "Keep private")):
        composer.fill(text)
        page.locator("#composer").get_by_role("button", name=button, exact=True).click()
        expect(composer).to_have_value("")
    expect(page.locator("#session-heading h2")).to_have_text("Session 1")
    expect(his_log).to_have_text(["One.", "Three."])

    page.locator(".passage__edit").first.click()
    page.locator("#panel textarea").fill("One, revised.")
    page.reload()
    expect(page.locator("#panel textarea")).to_have_value("One, revised.")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#panel textarea")).to_have_count(0)
    expect(page.locator("#log .prose").first).to_have_text("One, revised.")

    page.get_by_role("link", name="Log", exact=True).click()
    page.locator(".entry summary").first.click()
    page.get_by_role("link", name="Insert a passage after").click()
    page.get_by_label("New passage").fill("Two.")
    page.route("**/after/", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Write").click()
    expect(page.locator("#pages .prose")).to_have_text(
        ["One, revised.", "Two.", "Three.", "Secret."]
    )
    expect(his_log).to_have_text(["One, revised.", "Two.", "Three."])

    page.locator(".entry summary").nth(1).click()
    page.get_by_role("button", name="Delete this passage").click()
    expect(his_log).to_have_text(["One, revised.", "Three."])
    page.get_by_role("button", name="Undo").click()
    expect(his_log).to_have_text(["One, revised.", "Two.", "Three."])

    page.add_init_script("window.print = () => { document.title = 'The dialog opened'; }")
    page.get_by_role("link", name="Print Session 1").first.click()
    expect(page).to_have_title("The dialog opened")


def test_a_session_is_named_and_published_without_javascript(table, journal, kira, browse):
    journal.write(kira, "The airlock cycles.")
    page = browse(kira.player, javascript=False, phone=True)
    page.goto(table.url("journal:log"))
    page.get_by_role("link", name="Title, recap and link").click()
    page.get_by_label("Title", exact=True).fill("Fever")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Title, recap and link").click()
    page.get_by_role("button", name="Publish").click()

    visitor = browse()
    visitor.goto(page.locator("#published-link").input_value())
    expect(visitor.get_by_role("main")).to_contain_text(re.compile("Fever.*airlock", re.DOTALL))
