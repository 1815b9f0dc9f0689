"""A book's Markdown with its pictures: a folder that Obsidian opens as a vault."""

from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.db.models import Q

from campaigns.journal.book.appendices import Appendices
from campaigns.journal.book.as_markdown import FOLDER, Document
from campaigns.journal.book.contents import Book
from campaigns.pictures.names import names_in
from campaigns.pictures.sizes import data_of

_PICTURE = "](picture:"


def is_needed(book: Book) -> bool:
    back = Appendices(book)
    texts = [
        *(session.recap for session in book.sessions),
        *(one.portrait for one in book.cast),
        *(text for one in back.people for text in (one.portrait, one.notes)),
        *(page.text for page in back.pages),
        *(text for one in back.truths for text in (one.text, one.detail, one.notes)),
    ]
    columns = ("text", "roll__lesson__reflection", "roll__lesson__wrong_path")
    pictured = Q(*((f"{column}__contains", _PICTURE) for column in columns), _connector=Q.OR)
    return bool(back.charts or any(map(names_in, texts)) or book.told.filter(pictured).exists())


def archive(book: Book, name: str) -> IO[bytes]:
    """Made on disk, so that neither its length nor its pictures cost memory."""
    file = TemporaryFile()  # noqa: SIM115  The response closes it.
    document = Document(book)
    with ZipFile(file, "w", ZIP_DEFLATED) as zipped:
        with zipped.open(f"{name}.md", "w") as text:
            text.writelines(part.encode() for part in document)
        for path, data in _files(document):
            zipped.writestr(f"{FOLDER}/{path}", data, ZIP_STORED)
    file.seek(0)
    return file


def _files(document: Document) -> Iterator[tuple[str, str | bytes]]:
    yield from document.maps.items()
    for picture in sorted(document.pictures):
        if data := data_of(document.book.campaign.pk, picture):
            yield picture, data
