"""An imported session has the date that its journal gives, or none."""

from datetime import date

import pytest
from django.urls import reverse
from django.utils import timezone

from campaigns.transfer.dates import dated
from tests.fixtures.downloads import words_of
from tests.transfer.files import exported, imported, read_every_page
from tests.transfer.small_vaults import ROLL, character, drift, note
from tests.transfer.stargazer import bare

DAY = date(2024, 3, 9)


@pytest.mark.parametrize(
    ("written", "day", "rest"),
    [
        ("2024-03-09", DAY, ""),
        ("2024.03.09 - The lock", DAY, "The lock"),
        ("The lock (20240309)", DAY, "The lock"),
        ("9th March 2024: The lock", DAY, "The lock"),
        ("Played Mar 9, 2024 at home", DAY, "Played Mar 9, 2024 at home"),
        ("09-03-2024", None, "09-03-2024"),
        ("2024-13-45", None, "2024-13-45"),
        ("Landfall, 2099-03-09", None, "Landfall, 2099-03-09"),
    ],
)
def test_only_a_plain_date_in_the_past_is_read(written, day, rest):
    assert dated(written) == (day, rest)


def test_a_journal_is_dated_by_its_properties_or_its_name(importer):
    journals = {
        "Journals/1.md": "---\ndate: 2024-03-09\n---\nOne.",
        "Journals/2 - Ice 2024-03-16.md": note(body="Two.", created="2025-01-01"),
        "Journals/3.md": note(body="Three.", created="2024-03-23T19:30"),
        "Journals/4.md": note(body="Four.", date="Cycle 12"),
    }
    made = drift(journals, importer)

    sessions = made.campaign.sessions.all()
    assert [one.date for one in sessions] == [DAY, DAY.replace(day=16), DAY.replace(day=23), None]
    assert sessions[1].title == "Ice"
    prose = list(made.campaign.entries.filter(kind="passage").values_list("text", flat=True))
    assert (prose[0], prose[3]) == ("One.", "Date: Cycle 12\n\nFour.")
    assert sum("has no date" in line for line in made.notes) == 1


def test_an_entry_from_stargazer_is_dated_by_its_title(importer):
    journal = [{"title": title, "content": "Words."} for title in ("Ice", "2024-03-09")]

    sessions = imported(bare(journal=journal), importer).campaign.sessions

    assert list(sessions.values_list("title", "date")) == [("", DAY), ("Ice", None)]


def test_no_book_gives_the_time_of_the_import(importer, client):
    journals = {"Journals/1.md": note(body=ROLL, date="2024-03-09"), "Journals/2.md": ROLL}
    first = drift({"V.md": character(), **journals}, importer).campaign
    campaign = imported(exported(first.pk), importer).campaign

    for name, day in {"print": "9 March 2024", "markdown": "9 March 2024", "csv": str(DAY)}.items():
        url = reverse(f"journal:{name}", args=[campaign.pk])
        book = words_of(client.get(url, {"detail": "everything"}))
        # Once, since the title page would pass it off as the whole campaign's.
        assert book.count(day) == 1
        assert f" {timezone.localdate().year}" not in book
        assert str(timezone.localdate()) not in book
        assert "<time" not in book
        assert " UTC, " not in book
    assert "Undated" in "".join(read_every_page(client, campaign))
