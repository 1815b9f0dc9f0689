import csv
import re
from html import escape
from io import StringIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from markdown_it import MarkdownIt

from campaigns.journal.book import markdown_text
from campaigns.journal.book.contents import BATCH
from campaigns.models import Entry, Member
from campaigns.write_path.act import perform
from tests.journal.conftest import AWKWARD


def rows(journal, who):
    text = journal.read(who, "csv")
    assert text.startswith("\ufeff")
    return list(csv.DictReader(StringIO(text[1:])))


def test_each_level_tells_more_than_the_last(table, journal, kira):
    journal.write(kira, "The airlock cycles.")
    table.roll(kira, "wits")
    table.post(kira, "campaigns:set-flag", text="Spiders")
    told = {
        detail: [part in journal.read(kira, "print", detail=detail) for part in parts]
        for detail in ("story", "rolls", "everything")
        for parts in [("airlock", "data-roll", "Spiders")]
    }
    assert told == {
        "story": [True, False, False],
        "rolls": [True, True, False],
        "everything": [True, True, True],
    }


def test_a_range_of_sessions_is_printed_without_the_others(journal, kira):
    for word in ("Alpha", "Bravo", "Charlie", "Delta"):
        journal.next_session(kira)
        journal.write(kira, word)
    page = journal.read(kira, "print", first=2, last=3)
    assert re.findall("Alpha|Bravo|Charlie|Delta", page) == ["Bravo", "Charlie"]
    assert "Sessions 2 to 3" in page


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ({"first": 3, "last": 2}, "comes after the last"),
        ({"first": 7}, "no session with such a number"),
        ({"last": "9" * 30}, "To session"),
        ({"detail": "\0"}, "Detail"),
    ],
)
def test_a_bad_range_says_what_is_wrong(journal, kira, query, reason):
    response = journal.get(kira, "print", **query)
    assert (response.status_code, reason in response.text) == (400, True)


def test_what_was_undone_is_never_printed(table, journal, kira):
    journal.write(kira, "Kept.")
    journal.write(kira, "Unsaid.")
    table.undo(kira)
    table.roll(kira, "wits", die=1, challenge=(9, 8))
    table.undo(kira)
    page = journal.read(kira, "print", detail="everything")
    assert not re.search("Unsaid|data-roll|Failure track", page)


def test_what_a_guide_has_hidden_is_printed_for_guides_alone(table, journal, kira):
    guide = table.member(Member.Role.GUIDE)

    def scheme(act):
        act.tell("The warden is the wrecker.")
        act.entry.audience = Entry.Audience.GUIDES

    perform(table.campaign.pk, guide, scheme)
    for name in ("log", "print", "markdown"):
        assert "wrecker" in journal.read(guide, name, detail="everything", private="on")
        assert "wrecker" not in journal.read(kira, name, detail="everything", private="on")


def test_a_changed_roll_is_told_as_it_ended_and_as_it_began(table, journal):
    kira = table.character(wits=2, momentum=7)
    table.burn_momentum(table.roll(kira, "wits", die=2, challenge=(5, 9)))
    table.reroll(table.roll(kira, "wits", die=6, challenge=(3, 7)), die=1)
    assert [line for line in journal.read(kira, "markdown").split("\n") if "> " in line] == [
        "> Kira: **+wits**, momentum 7 vs 5 and 9. **Weak hit.** "
        "Burned momentum +7 (was 4 vs 5 and 9, Miss).",
        "> Kira: **+wits**, 1 + 2 = 3 vs 3 and 7. **Miss.** "
        "Rerolled (was 8 vs 3 and 7, Strong hit). 1 failure tick.",
    ]
    assert [(r["First result"], r["Result"], r["Failure ticks"]) for r in rows(journal, kira)] == [
        ("Miss", "Weak hit", "0"),
        ("Strong hit", "Miss", "1"),
    ]


def test_a_cancelled_die_and_a_capped_score_are_explained(table, journal):
    kira = table.character(wits=2, momentum=-3)
    table.house_rules(vocabulary="yes_no")
    table.roll(kira, "wits", die=3, challenge=(1, 3))
    table.roll(kira, "wits", die=6, challenge=(10, 3), adds=4)
    text = journal.read(kira, "markdown")
    assert "0 + 2 = 2 vs 1 and 3. **Weak Yes.** Risk die cancelled by momentum −3." in text
    assert "6 + 2 + 4 = 10 vs 10 and 3. **Weak Yes.** 12 is capped at 10." in text


def test_a_session_closes_with_what_changed_in_it(table, journal):
    kira = table.character(failure_ticks=22)
    table.roll(kira, "wits", die=1, challenge=(8, 9))
    journal.next_session(kira)
    table.roll(kira, "wits", die=1, challenge=(8, 9))
    table.do(kira, "moves:ready-next-steps", table.learn(kira, challenge=(1, 2)))
    journal.next_session(kira)
    table.roll(kira, "wits", die=1, challenge=(8, 9))

    closing = journal.read(kira, "markdown", first=2, last=2).partition("### Kira\n\n")[2]
    assert closing.strip().split("\n") == [
        "- **Rolls:** Strong hit × 1, Miss × 1",
        "- **Momentum:** +2 → +5",
        "- **Failure track:** 23 → 0 ticks",
        "- **Lessons:** 1",
        "- **Quests legacy:** 0 → 4 ticks",
        "- **Experience earned:** 2",
    ]


def test_the_closing_tells_how_each_track_ended_and_what_came_and_went(starforged, table, journal):
    kira = table.character()
    table.roll(kira, "wits")
    for kind in ("vow", "expedition", "fight"):
        track = table.track(kira, kind=kind, name="It")
        table.post(kira, "characters:set-track-status", track, status="forsaken")
    table.do(kira, "characters:step-experience", by=3)
    table.do(kira, "characters:gain-asset", asset="asset:starforged/path/ace")
    table.do(kira, "characters:discard-asset", kira.assets.get())

    assert journal.read(kira, "markdown").strip().split("\n")[-5:] == [
        "- **Gained:** Ace",
        "- **Gave up:** Ace",
        "- **Vow:** “It”: forsaken",
        "- **Expedition:** “It”: abandoned",
        "- **Fight objective:** “It”: lost",
    ]


@pytest.mark.parametrize(("marked", "earned"), [((0,), 4), ((0, 1), 6)])
def test_experience_from_a_traded_asset_is_counted(starforged, table, journal, marked, earned):
    kira = table.character(failure_ticks=24)
    ace = table.asset(kira, "path/ace", marked=marked)
    table.do(kira, "moves:change-course", table.learn(kira, challenge=(1, 2)), asset=ace)
    table.do(kira, "characters:gain-asset", asset="asset:starforged/companion/glowcat")
    table.roll(kira, "wits")

    text = journal.read(kira, "markdown")
    assert f"- **Experience earned:** {earned}\n- **Experience spent:** 3\n" in text


def test_the_end_of_a_session_is_printed_with_the_next_ones_focus(starforged, table, journal):
    kira = table.character()
    table.roll(kira, "wits")
    table.take(table.make(kira, "session/end_a_session"), "focus", text="Find the vault")

    assert "**End a Session**. The next session has its focus" in journal.read(kira, "markdown")
    assert "“Find the vault”" in journal.read(kira, "print")


def test_a_lesson_is_part_of_the_story_even_without_the_rolls(table, journal):
    kira = table.character(failure_ticks=24)
    table.learn(kira, challenge=(9, 10), reflection="It was all their fault.")
    page = journal.read(kira, "print", detail="story")
    assert re.search("turning-point.*their fault.*wrong lesson", page, re.DOTALL)
    assert "data-roll" not in page


@pytest.mark.parametrize("name", ["print", "html", "markdown", "csv"])
def test_a_whole_campaign_is_read_only_as_it_is_sent(journal, kira, name):
    journal.pad(3 * BATCH + 1)
    chunks = iter(journal.get(kira, name).streaming_content)
    reads = []
    while True:
        with CaptureQueriesContext(connection) as made:
            if next(chunks, None) is None:
                break
        reads.append(sum(f"LIMIT {BATCH}" in query["sql"] for query in made))
    assert (max(reads), sum(reads)) == (1, 4)


def test_no_entry_is_lost_or_repeated_between_batches(journal, kira):
    journal.pad(2 * BATCH)
    numbers = re.findall(r"Line (\d+)", journal.read(kira, "markdown"))
    assert numbers == [str(n + 1) for n in range(2 * BATCH)]


def test_the_html_file_asks_for_nothing(table, journal, kira):
    table.roll(kira, "wits")
    page = journal.read(kira, "html")
    assert ".turning-point" in page
    assert not re.search(r"<link|<script|<form|<button|src=|url\(|@import", page)


def test_awkward_text_comes_through_as_it_was_typed(table, journal):
    table.house_rules(name=AWKWARD)
    kira = table.character(name=AWKWARD, notes=AWKWARD, failure_ticks=24)
    journal.write(kira, f"Passage {AWKWARD}")
    table.learn(kira, challenge=(1, 2), reflection=f"Reflection {AWKWARD}")
    table.campaign.sessions.update(title=f"Title {AWKWARD}", recap=f"Recap {AWKWARD}")

    elsewhere = MarkdownIt("commonmark").render(journal.read(kira, "markdown"))
    for page in (elsewhere, *(journal.read(kira, name) for name in ("log", "print", "html"))):
        assert "<script>alert" not in page
        for kind in ("Passage", "Reflection", "Title", "Recap"):
            assert f"{kind} {escape(AWKWARD)}" in page
    for page in (journal.read(kira, "luck"), journal.read(kira, "sheet", kira)):
        assert (escape(AWKWARD) in page, "<script>alert" in page) == (True, False)
    assert rows(journal, kira)[0]["Character"] == AWKWARD
    name = journal.get(kira, "markdown")["Content-Disposition"]
    assert re.fullmatch(r"attachment; filename\*=utf-8''zo%C3%AB-[\w%-]+\.md", name)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "007", "1/2"])
def test_a_cell_stays_text_in_a_spreadsheet(table, journal, name):
    kira = table.character(name=name)
    table.roll(kira, "wits")
    assert rows(journal, kira)[0]["Character"] == f"'{name}"


def test_a_file_gives_times_in_the_readers_zone(table, journal, kira):
    table.roll(kira, "wits")
    table.client(kira).cookies["forge_zone"] = "Asia/Tokyo"
    assert rows(journal, kira)[0]["Time"].endswith("+09:00")


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("**Bold**, 1 < 2 and `<b>`", "**Bold**, 1 < 2 and `<b>`"),
        ("![map](https://example.org/a.png)", "\\![map](https://example.org/a.png)"),
        ("    Indented.\n\n- a\n    - b", "Indented.\n\n- a\n    - b"),
        ("```\nnever closed", "```\nnever closed\n```"),
    ],
)
def test_markdown_is_changed_only_where_another_reader_would_misread_it(typed, written):
    assert markdown_text.prose(typed) == written


def test_the_sheet_prints_with_its_failure_track_and_asset_cards(starforged, table, journal):
    kira = table.character(failure_ticks=7)
    table.asset(kira, "companion/utility_bot", name="Pip")
    page = journal.read(kira, "sheet", kira)
    assert 'data-ticks="7"' in page
    assert "Utility Bot “Pip”" in page
    assert (page.count("◆"), page.count("◇")) == (1, 2)

    table.house_rules(failure_track=False)
    assert "data-ticks" not in journal.read(kira, "sheet", kira)


def test_a_linked_name_is_plain_words_in_a_file(table, journal, kira):
    table.track(kira, name="The Convoy")
    journal.write(kira, "We speak of [[The Convoy]].")
    assert ">The Convoy</a>" in journal.read(kira, "log")
    assert "We speak of The Convoy." in journal.read(kira, "html")
