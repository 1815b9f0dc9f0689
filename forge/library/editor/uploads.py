"""A file goes back to the page, to be read in another encoding or to have its tables chosen."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Self

from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django.utils.translation import gettext as _

from forge.library.tables import reading
from forge.library.tables.draft import Draft
from forge.rules.refusal import Refusal

# What a file fills in, unless it was typed before the file was chosen.
DETAILS = ("name", "summary", "description")
LONGEST_ENCODING = 40


@dataclass(frozen=True)
class Upload:
    data: bytes
    stem: str
    fills: Sequence[str]
    encoding: str = ""

    @classmethod
    def of(cls, file: "UploadedFile[bytes]", typed: dict[str, str]) -> Self:
        fills = [name for name in DETAILS if not typed[name]]
        return cls(file.read(reading.LARGEST_FILE + 1), PurePath(file.name or "").stem, fills)

    @classmethod
    def to_read_again(cls, posted: QueryDict) -> Self | None:
        """Enter in the encoding's field presses Save, so a changed encoding is also a request."""
        encoding = _encoding(posted)
        is_asked = posted.get("do") == "read_again" or encoding != posted.get("upload_encoding", "")
        return cls.sent_back(posted) if "upload" in posted and is_asked else None

    @classmethod
    def sent_back(cls, posted: QueryDict) -> Self:
        try:
            data = b64decode(posted.get("upload", ""), validate=True)
        except ValueError as error:
            raise Refusal(_("The file didn’t arrive whole. Choose it again.")) from error
        stem, fills = posted.get("upload_stem", ""), posted.getlist("upload_fills")
        return cls(data, stem, fills, _encoding(posted))

    @property
    def base64(self) -> str:
        return b64encode(self.data).decode()

    def is_in_doubt(self) -> bool:
        return reading.encoding_is_in_doubt(self.data)

    def tables(self) -> list[reading.Found]:
        name = self.stem or _("Pasted")
        return reading.read_tables(self.data, name=name, encoding=self.encoding)

    def drafts(self, typed: dict[str, str]) -> list[Draft]:
        found = reading.read_file(self.data, name=self.stem, encoding=self.encoding)
        if len(found) == 1:
            for name in set(DETAILS).difference(self.fills):
                setattr(found[0], name, typed[name])
        return found


def _encoding(posted: QueryDict) -> str:
    return posted.get("encoding", "").strip()[:LONGEST_ENCODING]
