"""Tells what kind of file it is by what it holds, and finds all its tables."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from django.utils.translation import gettext as _

from forge.library import archives
from forge.library.archives import MEGABYTE
from forge.library.datasworn.tree import DEEPEST_COLLECTION
from forge.library.tables.draft import Draft
from forge.rules.refusal import Refusal

from . import documents, encodings, workbooks
from .cleaning import as_name, unfenced
from .found import Found
from .text import tables_in

LARGEST_FILE = 5 * MEGABYTE
MOST_TABLES = 500
MOST_ROWS_IN_ALL = 50_000

_JSON = re.compile(r"""(?:\[\s*)?(?:\{\s*["'}]|\[\s*\]$)|\[\s*"[^"]*"\s*,""")
_COMMENT = re.compile(r"^(?://|#).*", re.MULTILINE)
_YAML_SOURCE = re.compile(r"^datasworn_version *:", re.MULTILINE)
_OLD_OFFICE, _PDF = b"\xd0\xcf\x11\xe0", b"%PDF"
_ENDINGS = {".csv", ".tsv", ".txt", ".md", ".markdown", ".json", ".db", ".xlsx"}
_TABLE_OR_LIST = re.compile(rb"\||^[ \t]*(?:\d|[-*+] )", re.MULTILINE)


def read_tables(data: bytes, *, name: str = "", dice: str = "", encoding: str = "") -> list[Found]:
    """Every table of a file or a zip. `name` is the file's, for what has none of its own."""
    if data.startswith(archives.SIGNATURE) and not workbooks.is_workbook(data):
        _check_size(data)
        tables = _in_zip(data, dice, encoding)
    else:
        tables = _in_file(data, as_name(name), dice, encoding)
    found, rows = [], 0
    for each in tables:
        each.collection = tuple(filter(None, map(as_name, each.collection)))[:DEEPEST_COLLECTION]
        found.append(each)
        if each.draft:
            each.draft.name = each.name
            rows += len(each.draft.rows)
        if len(found) > MOST_TABLES or rows > MOST_ROWS_IN_ALL:
            raise Refusal(
                _("Forge reads %(tables)d tables and %(rows)s rows at most in one go.")
                % {"tables": MOST_TABLES, "rows": f"{MOST_ROWS_IN_ALL:,}"}
            )
    if not any(each.draft for each in found):
        problems = [e.left_out if found[1:] else e.problem for e in found[:20]]
        raise Refusal(" ".join(problems) or _("The file has no oracle tables."))
    return found


def read_file(data: bytes, *, name: str = "", dice: str = "", encoding: str = "") -> list[Draft]:
    """The tables that can be read. The first has a note of each that can't."""
    found = read_tables(data, name=name, dice=dice, encoding=encoding)
    drafts = [each.draft for each in found if each.draft]
    drafts[0].notes += [each.left_out for each in found if not each.draft]
    return drafts


def encoding_is_in_doubt(data: bytes) -> bool:
    """Could naming an encoding change how this file is read?"""
    is_text = not data.startswith((archives.SIGNATURE, _OLD_OFFICE, _PDF))
    return is_text and len(data) <= LARGEST_FILE and encodings.is_in_doubt(data)


def _check_size(data: bytes) -> None:
    if len(data) > LARGEST_FILE:
        raise Refusal(
            _("A table’s file can be %(size)d MB at most.") % {"size": LARGEST_FILE // MEGABYTE}
        )


def _in_zip(data: bytes, dice: str, encoding: str) -> Iterator[Found]:
    for label, contents in archives.files_in(data):
        file = PurePosixPath(label)
        try:
            _require_tables(file, contents)
            tables = list(_in_file(contents, as_name(file.stem), dice, encoding))
        except Refusal as refusal:
            tables = [Found(as_name(file.name), unreadable=str(refusal))]
        for found in tables:
            found.collection = (*file.parent.parts, *found.collection)
            yield found


def _require_tables(file: PurePosixPath, contents: bytes) -> None:
    """Any text can be read as a list, but not all that is in a folder was meant as one."""
    ending = file.suffix.lower()
    is_prose = ending in (".md", ".markdown") and not _TABLE_OR_LIST.search(contents)
    if is_prose or ending not in _ENDINGS or file.stem.lower() in ("readme", "license", "licence"):
        raise Refusal(_("This doesn’t look like a table’s file."))


def _in_file(data: bytes, name: str, dice: str, encoding: str) -> Iterator[Found]:
    _check_size(data)
    if data.startswith(_OLD_OFFICE):
        raise Refusal(_("This is an old Office file. Save the table as xlsx or CSV."))
    if data.startswith(_PDF):
        raise Refusal(_("This is a PDF. Copy the table’s text out of it, and paste that."))
    if data.startswith(archives.SIGNATURE):
        tables = workbooks.read(data, dice)
    else:
        tables = _in_text(data, name, dice, encoding)
    several = sum(bool(found.draft) for found in tables) > 1
    for found in tables:
        found.name = found.name or name
        found.collection = found.collection or ((name,) if several else ())
        yield found


def _in_text(data: bytes, name: str, dice: str, encoding: str) -> list[Found]:
    notes: list[str] = []
    text = unfenced(encodings.decode(data, notes, encoding))
    if _YAML_SOURCE.search(text):
        raise Refusal(_("This is a pack’s YAML source. The site’s owner can add it under Packs."))
    uncommented = _COMMENT.sub("", text)
    try:
        if _JSON.match(uncommented.lstrip()):
            tables = documents.read(uncommented, dice)
        else:
            tables = tables_in(text, dice=dice, file_name=name)
    except Refusal as refusal:
        tables = [Found(name, unreadable=str(refusal))]
    for found in tables:
        if found.draft:
            found.draft.notes[:0] = notes
        else:
            # A wrong guess at the encoding may be the cause.
            found.unreadable = " ".join([found.unreadable, *notes])
    return tables
