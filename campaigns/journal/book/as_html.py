"""A book as a page: to print, to publish, or to keep as one file."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from campaigns.journal.book.appendices import Appendices
from campaigns.journal.book.closing import what_changed
from campaigns.journal.book.contents import Book
from campaigns.pictures.html import Embedded

# Nobody can type these, because what they type is escaped.
CHAPTERS = "<!-- chapters -->"
LAZY = ' loading="lazy">'


def pages(book: Book, **extra: Any) -> Iterator[str]:
    """The covers are drawn at once, so that a fault in them is an error and not half a page."""
    context = {"book": book, "campaign": book.campaign, "member": None, **extra}
    context["appendices"] = Appendices(book)
    front, back = render_to_string("journal/book/book.html", context).split(CHAPTERS)
    # A picture that waits to be scrolled to would be missing from the paper.
    return (part.replace(LAZY, ">") for part in chain([front], _chapters(book, context), [back]))


def one_file(book: Book) -> Iterator[str]:
    styles = "".join(_stylesheet(f"css/{name}.css") for name in ("paper", "prose", "book"))
    return pages(book, styles=mark_safe(styles), pictures=Embedded(book.campaign.pk))


def _chapters(book: Book, context: dict[str, Any]) -> Iterator[str]:
    def draw(part: str, **more: Any) -> str:
        return render_to_string(f"journal/book/{part}.html", context | more)

    for chapter in book.chapters:
        yield draw("chapter", session=chapter.session)
        voice, told = "", False
        for items in book.batches(chapter):
            voiced = []
            for item in items:
                # A passage is signed only where the voice changes.
                signed = book.signature(item.entry)
                voiced.append((item, signed if signed != voice else ""))
                voice = signed or voice
            told = True
            yield draw("entries", items=voiced, has_times=chapter.has_times)
        if not told:
            yield draw("entries", items=[])
    yield draw("closing", changes=what_changed(book))
    yield draw("appendices")


def _stylesheet(name: str) -> str:
    return Path(str(finders.find(name))).read_text(encoding="utf-8")
