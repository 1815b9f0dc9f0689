"""A file whose encoding is in doubt goes back to the page, so that it can be read again."""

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
from forge.library.tables.reading.cleaning import LONGEST_NAME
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
        encoding = posted.get("encoding", "").strip()[:LONGEST_ENCODING]
        is_asked = posted.get("do") == "read_again" or encoding != posted.get("upload_encoding", "")
        if "upload" not in posted or not is_asked:
            return None
        try:
            data = b64decode(posted.get("upload", ""), validate=True)
        except ValueError as error:
            raise Refusal(_("The file didn’t arrive whole. Choose it again.")) from error
        return cls(data, posted.get("upload_stem", ""), posted.getlist("upload_fills"), encoding)

    @property
    def base64(self) -> str:
        return b64encode(self.data).decode()

    def is_in_doubt(self) -> bool:
        return reading.encoding_is_in_doubt(self.data)

    def drafts(self, typed: dict[str, str]) -> list[Draft]:
        found = reading.read_file(self.data, encoding=self.encoding)
        for draft in found:
            draft.name = draft.name or self.stem[:LONGEST_NAME]
        if len(found) == 1:
            for name in set(DETAILS).difference(self.fills):
                setattr(found[0], name, typed[name])
        return found
