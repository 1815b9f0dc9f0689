"""A book as a page: to print, to publish, or to keep as one file."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaigns.journal.book.closing import what_changed
from campaigns.journal.book.contents import Book

# Nobody can type this, because what they type is escaped.
CHAPTERS = "<!-- chapters -->"


def pages(book: Book, **extra: Any) -> Iterator[str]:
    """The covers are drawn at once, so that a fault in them is an error and not half a page."""
    context = {"book": book, "campaign": book.campaign, "member": None, **extra}
    front, back = render_to_string("journal/book/book.html", context).split(CHAPTERS)
    return chain([front], _chapters(book, context), [back])


def one_file(book: Book) -> Iterator[str]:
    return pages(book, styles=_stylesheet("css/paper.css") + _stylesheet("css/book.css"))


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
            yield draw("entries", items=voiced)
        if not told:
            yield draw("entries", items=[])
    yield draw("closing", changes=what_changed(book))


def _stylesheet(name: str) -> SafeString:
    return mark_safe(Path(str(finders.find(name))).read_text(encoding="utf-8"))
