"""From the bytes of a user's file to its text."""

import re
from collections.abc import Sequence
from math import inf

from charset_normalizer import CharsetMatch, CharsetMatches, from_bytes

# With ASCII among them, the library settles for UTF-8 that reads well, and tries no further.
UTF_8 = ("ascii", "utf_8")
UNICODE = (*UTF_8, "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be")
# Also what spreadsheets save as CSV: Windows in the West, in Cyrillic and in Japanese, and a Mac.
USUAL = (*UNICODE, "cp1252", "cp1251", "cp932", "mac_roman")
# A NUL, which PostgreSQL refuses, or half of a surrogate pair, which UTF-8 can't hold.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(text: str) -> str:
    return UNSTORABLE.sub("", text)


def readings(data: bytes, encodings: Sequence[str]) -> CharsetMatches:
    """The ways in which it can be read, likeliest first."""
    # With a threshold, a few accents or symbols in a short file would rule out its true encoding.
    return from_bytes(data, cp_isolation=list(encodings), threshold=inf, preemptive_behaviour=False)


def likeliest(data: bytes) -> CharsetMatch | None:
    """Little else is valid UTF-8 by chance, though the library may find another reading tidier."""
    found = readings(data, USUAL)
    utf8 = (one for one in found if one.encoding in UTF_8 and b"\0" not in data)
    return next(utf8, found.best())


def json_as_utf8(data: bytes) -> bytes | None:
    """None if it isn't Unicode. Windows editors add a byte order mark, or save as UTF-16."""
    # Almost any bytes can pass for UTF-16, but JSON begins with an ASCII character.
    reading = next((each for each in readings(data, UNICODE) if str(each)[:1].isascii()), None)
    if reading is None:
        return None
    return data if reading.encoding in UTF_8 and not reading.bom else str(reading).encode()
