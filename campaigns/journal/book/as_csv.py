"""A book's rolls as a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from io import StringIO

from django.utils.translation import gettext as _

from campaigns.journal.book.contents import Book
from campaigns.journal.book.wording import RollWording
from campaigns.journal.chapters import Chapter
from campaigns.models import BookLevel, Entry

# Without it, Excel reads the file in the machine's own encoding.
BYTE_ORDER_MARK = "\ufeff"
# What a spreadsheet would take for a formula, or turn into a number or a date.
_NOT_READ_AS_TEXT = re.compile(r"\s*[=+\-@＝＋－＠\d]|[\t\r\n]")


def rolls(book: Book) -> Iterator[str]:
    book = replace(book, detail=BookLevel.ROLLS)
    headings = [
        *(_("Session"), _("Time"), _("Character"), _("Move"), _("Rolled"), _("Value"), _("Adds")),
        *(str(book.campaign.words.die), _("Score"), _("Challenge die 1"), _("Challenge die 2")),
        *(_("Result"), _("Match"), _("First result"), _("Twist"), _("Failure ticks"), _("Notes")),
    ]
    yield BYTE_ORDER_MARK + _written([headings])
    for chapter in book.chapters:
        for items in book.batches(chapter):
            yield _written(
                _row(book, chapter, item.entry, RollWording(book.campaign, card.roll))
                for item in items
                for card in item.cards
                if card.roll
            )


def as_text(cell: str) -> str:
    """An apostrophe is how a spreadsheet is told that what follows is text."""
    return f"'{cell}" if _NOT_READ_AS_TEXT.match(cell) else cell


def _row(book: Book, chapter: Chapter, entry: Entry, wording: RollWording) -> list[object]:
    roll, last, result, said = (
        wording.roll,
        wording.last,
        wording.result,
        book.campaign.words.outcome,
    )
    session, time = chapter.session, entry.created.astimezone(book.zone).isoformat(" ", "seconds")
    return [
        session and session.number,
        time if chapter.has_times else session and session.date,
        *map(as_text, (entry.speaker, roll.name, roll.label)),
        *(roll.value, last.adds, last.die, result and result.score, last.first, last.second),
        said(roll.outcome),
        _("match") if result and result.match else "",
        said(wording.revisions[0].outcome),
        as_text(wording.twist),
        sum(mark.ticks for mark in wording.marks if mark.character_id == roll.character_id),
        as_text(" ".join(wording.notes)),
    ]


def _written(rows: Iterable[Iterable[object]]) -> str:
    text = StringIO()
    # Quoted, so that a spreadsheet which splits at semicolons finds no formula inside a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue()
