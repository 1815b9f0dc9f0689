"""From a file's bytes to its text."""

import json
import re

import charset_normalizer
from django.utils.translation import gettext as _

from forge.rules.refusal import Refusal

# What Excel saves as "CSV" on Windows, on a Mac and for MS-DOS, likeliest first.
WESTERN = ("cp1252", "mac_roman", "cp850", "cp1250")
_USUAL_MARKS = "‘’“”–—…•«»°£€×\u00a0"
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]")


def decode(data: bytes, notes: list[str]) -> str:
    # This tells UTF-8, 16 and 32 apart, with a byte order mark or without.
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        encoding = _guess(data)
    notes.append(
        _("The file isn’t UTF-8, so it was read as %(encoding)s. Check its accented letters.")
        % {"encoding": encoding}
    )
    return data.decode(encoding, errors="replace")


def _guess(data: bytes) -> str:
    if b"\0" not in data:
        # A detector has too little to go on in a short table with one accent.
        if 4 * len(re.findall(rb"[\x80-\xff]", data)) < len(re.findall(rb"[A-Za-z]", data)):
            return min(WESTERN, key=lambda name: _oddities(data[:50_000].decode(name, "replace")))
        if best := charset_normalizer.from_bytes(data).best():
            return best.encoding
    raise Refusal(_("The file isn’t text. Save the table as CSV, xlsx, Markdown or plain text."))


def _oddities(text: str) -> int:
    """How many characters would be a surprise where they stand."""
    return sum(_is_odd(text, found.start()) for found in _BEYOND_ASCII.finditer(text))


def _is_odd(text: str, at: int) -> bool:
    letter, before = text[at], text[at - 1 : at]
    if not letter.isalpha():
        return letter not in _USUAL_MARKS
    return before.isdigit() or (letter.isupper() and before.islower())
