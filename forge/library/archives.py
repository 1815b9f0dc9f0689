"""The files in a zip. They stay in memory, and a name in it is only ever a label."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable

from django.utils.translation import gettext as _

from forge.rules.refusal import Refusal

SIGNATURE = b"PK\x03\x04"
MOST_FILES = 1000
MEGABYTE = 1024 * 1024
LARGEST_UNZIPPED = 30 * MEGABYTE
# The others can't be unpacked a bounded piece at a time.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)


def sizes(data: bytes) -> dict[str, int]:
    """What each file unzips to, by its name. Empty for anything but a zip."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return {file.filename: file.file_size for file in archive.infolist()}
    except DAMAGE:
        return {}


def files_in(data: bytes) -> list[tuple[str, bytes]]:
    """Each with its folders in its name, in the order of their names."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            listed = [f for f in archive.infolist() if not is_hidden(_label(f)) and f.file_size]
            _check(listed)
            files = sorted((_label(file), _contents(archive, file)) for file in listed)
    except DAMAGE as error:
        raise Refusal(_("The zip is damaged, and can’t be opened.")) from error
    # A workbook is a zip itself.
    _check_size(sum(sum(sizes(each).values()) or len(each) for _name, each in files))
    return files


def is_hidden(name: str) -> bool:
    return any(part.startswith((".", "__MACOSX", "~$")) for part in name.split("/"))


def require_plain(files: Iterable[zipfile.ZipInfo]) -> None:
    if any(file.flag_bits & 1 or file.compress_type not in _METHODS for file in files):
        raise Refusal(_("The zip has a password, or unusual compression. Make a plain one."))


def _label(file: zipfile.ZipInfo) -> str:
    parts = re.split(r"[/\\]", "".join(filter(str.isprintable, file.filename)))
    return "/".join(part for part in parts if part.strip(". "))


def _contents(archive: zipfile.ZipFile, file: zipfile.ZipInfo) -> bytes:
    with archive.open(file) as opened:
        return opened.read(file.file_size)


def _check(files: list[zipfile.ZipInfo]) -> None:
    if len(files) > MOST_FILES:
        raise Refusal(_("A zip can hold %(most)s files at most.") % {"most": f"{MOST_FILES:,}"})
    require_plain(files)
    _check_size(sum(file.file_size for file in files))


def _check_size(size: int) -> None:
    if size > LARGEST_UNZIPPED:
        raise Refusal(
            _("A zip can hold %(size)d MB at most, unzipped.")
            % {"size": LARGEST_UNZIPPED // MEGABYTE}
        )
