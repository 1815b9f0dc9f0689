"""A vault's files, from a zip or a folder. A name in a zip is only ever a label, never a path."""

import os
import re
import stat
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from django.conf import settings
from django.utils.translation import gettext as _

from forge.hosting.uploads import MB
from forge.library.archives import DAMAGE, is_hidden, require_plain
from forge.rules.refusal import Refusal
from forge.text import storable

Files = Mapping[str, bytes]

MOST_FILES = 20_000
# With those that are passed over, such as the thousands in `.git`.
MOST_LISTED = 200_000
DEEPEST = 20
# Unlike pictures, notes are all held in memory at once.
LARGEST_NOTES = 50 * MB

_LISTING = b"PK\x01\x02"
_CLUTTER = {"thumbs.db", "desktop.ini"}
_CONTROL_CODE = re.compile(r"[\x01-\x1f\x7f-\x9f]")


@dataclass(frozen=True)
class _File:
    name: str
    size: int
    read: Callable[[], bytes]


class _LazyFiles(Mapping[str, bytes]):
    def __init__(self, files: dict[str, _File]) -> None:
        self._files = files

    def __getitem__(self, name: str) -> bytes:
        return self._files[name].read()

    def __contains__(self, name: object) -> bool:
        return name in self._files

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


def read_zip(file: IO[bytes]) -> Files:
    """Each file is unpacked when it is asked for, so keep `file` open. A damaged one is refused."""
    if not file.seekable():
        raise Refusal(_("A zip can’t be read from a pipe. Save it, and give the file’s name."))
    _check_listing(file)
    try:
        archive = _open(file)
    except (*DAMAGE, OSError) as error:
        raise Refusal(_("The zip is damaged or cut short, and can’t be opened.")) from error
    listed = [
        (name, each)
        for each in archive.infolist()
        if not each.filename.endswith(("/", "\\"))
        and not stat.S_ISLNK(each.external_attr >> 16)
        and _is_wanted(name := _label(each.filename))
    ]
    require_plain(each for _name, each in listed)
    return _gather(
        _File(name, each.file_size, partial(_unpack, archive, each, name)) for name, each in listed
    )


def read_folder(path: Path) -> Files:
    """Symbolic links in it are not followed."""
    try:
        return _gather(_walk(path, ""))
    except OSError as error:
        raise _unreadable(error) from error


def _check_listing(file: IO[bytes]) -> None:
    """Before `zipfile` makes an object for each of what could be millions of names."""
    file.seek(0)
    if sum(piece.count(_LISTING) for piece in iter(partial(file.read, MB), b"")) > MOST_LISTED:
        raise _too_many()


def _open(file: IO[bytes]) -> zipfile.ZipFile:
    # A Mac writes names in UTF-8 and doesn't say so.
    try:
        return zipfile.ZipFile(file, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(file)


def _unpack(archive: zipfile.ZipFile, file: zipfile.ZipInfo, name: str) -> bytes:
    try:
        with archive.open(file) as opened:
            return opened.read(file.file_size)
    except (*DAMAGE, OSError) as error:
        raise Refusal(_("The zip is damaged: “%s” can’t be unpacked.") % name[-200:]) from error


def _walk(folder: Path, within: str) -> Iterator[_File]:
    _check_depth(within)
    with os.scandir(folder) as entries:
        for entry in entries:
            if is_hidden(entry.name) or not _is_wanted(name := _label(within + entry.name)):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from _walk(Path(entry), f"{within}{entry.name}/")
            elif entry.is_file(follow_symlinks=False):
                yield _File(name, entry.stat().st_size, partial(_read, Path(entry)))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise _unreadable(error) from error


def _label(name: str) -> str:
    name = unicodedata.normalize("NFC", _CONTROL_CODE.sub("", storable(name)))
    return "/".join(part for part in re.split(r"[/\\]", name) if part.strip(". "))


def _is_wanted(name: str) -> bool:
    return bool(name) and not is_hidden(name) and name.rpartition("/")[2].lower() not in _CLUTTER


def _gather(found: Iterable[_File]) -> Files:
    files: dict[str, _File] = {}
    for file in found:
        _check_depth(file.name)
        files[file.name] = file
        if len(files) > MOST_FILES:
            raise _too_many()
    _check_sizes(list(files.values()))
    wrapping = _wrapping(list(files))
    return _LazyFiles({name.removeprefix(wrapping): files[name] for name in sorted(files)})


def _wrapping(names: list[str]) -> str:
    """The folders that hold everything. The last stays if it holds no other, as `Journals/` may."""
    folders = {tuple(name.split("/")[:-1]) for name in names}
    shared = os.path.commonprefix([list(folder) for folder in folders])  # noqa: RUF071
    return "".join(f"{part}/" for part in (shared if len(folders) > 1 else shared[:-1]))


def _check_depth(name: str) -> None:
    if name.count("/") > DEEPEST:
        raise Refusal(
            _("A vault’s folders can be %(most)d deep at most. “%(name)s…” is deeper.")
            % {"most": DEEPEST, "name": name[:60]}
        )


def _check_sizes(files: list[_File]) -> None:
    if sum(file.size for file in files) > settings.LARGEST_IMPORT:
        raise Refusal(
            _(
                "The vault is too large: this site imports %d MB at most, unzipped. Leave out what "
                "isn’t needed, or ask the site’s owner to raise FORGE_LARGEST_IMPORT_MB."
            )
            % (settings.LARGEST_IMPORT // MB)
        )
    if sum(file.size for file in files if file.name.lower().endswith(".md")) > LARGEST_NOTES:
        raise Refusal(
            _("A vault’s notes can come to %d MB at most. Bring one campaign’s folder at a time.")
            % (LARGEST_NOTES // MB)
        )


def _too_many() -> Refusal:
    return Refusal(
        _("A vault can hold %s files at most. Bring one campaign’s folder at a time.")
        % f"{MOST_FILES:,}"
    )


def _unreadable(error: OSError) -> Refusal:
    return Refusal(
        _("“%(name)s” can’t be read: %(cause)s.")
        % {"name": error.filename, "cause": error.strerror}
    )
