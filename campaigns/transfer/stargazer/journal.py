"""A journal entry's HTML, as its prose, its pictures and the notes that Stargazer added to it."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.transfer.stargazer import schema
from campaigns.transfer.stargazer.prose import IMAGE, as_markdown
from campaigns.transfer.stargazer.report import Report

NOTE_BEGINS = '<div class="note'

# Only what is in brackets. The editor puts what is typed next in the same element, or in a copy.
_NOTE = re.compile(
    NOTE_BEGINS + r'(?: [^"<>]*+)?"[^<>]*+>\s*+(?:<b\b[^<>]*+>\s*+)?'
    r"\[(?P<words>(?:(?!</?(?:b|br|div|img)\b).){1,2000})\]",
    re.DOTALL,
)
_STYLED = re.compile(r"<(?:u|font|sub|sup)\b|<[a-z][^<>]*\s(?:style|align)=", re.IGNORECASE)


@dataclass(frozen=True)
class Picture:
    address: str
    alt: str


@dataclass(frozen=True)
class Note:
    """Such as a roll, or a mark of progress."""

    words: str


@dataclass(frozen=True)
class Chapter:
    title: str
    # A string is prose, in Markdown.
    parts: list[str | Picture | Note]


def read(entry: schema.JournalEntry, report: Report) -> Chapter:
    title = entry.title.strip()
    parts: list[str | Picture | Note] = []
    for index, piece in enumerate(_NOTE.split(entry.content)):
        if index % 2:
            words = html.unescape(re.sub(r"<[^<>]*>", "", piece))
            parts.append(Note(" ".join(words.split())))
            continue
        parts += filter(None, _prose_and_pictures(piece))
        if _STYLED.search(piece):
            report.left_out(_("colours, alignment and underlining in the journal"), title)
    if entry.pinned:
        report.left_out(_("the journal’s pins"), title)
    if title and not parts:
        report.left_out(_("journal entries with no text"), title)
    return Chapter(title, parts)


def _prose_and_pictures(markup: str) -> Iterator[str | Picture]:
    start = 0
    for image in IMAGE.finditer(markup):
        yield as_markdown(markup[start : image.start()])
        yield Picture(_attribute(image[0], "src"), _attribute(image[0], "alt"))
        start = image.end()
    yield as_markdown(markup[start:])


def _attribute(tag: str, name: str) -> str:
    found = re.search(rf'\s{name}="([^"]*)"', tag)
    return html.unescape(found[1]).strip() if found else ""
