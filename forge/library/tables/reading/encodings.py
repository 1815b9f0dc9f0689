"""A table file's text, in the encoding that the user names, or else the likeliest."""

import codecs

from charset_normalizer import CharsetMatch
from django.utils.translation import gettext as _

from forge.rules.refusal import Refusal
from forge.text import UTF_8, likeliest

# Python has these among its codecs, but no file is saved in them, and some are very slow.
NOT_FOR_FILES = {"idna", "punycode", "raw-unicode-escape", "unicode-escape", "undefined", "utf-7"}


def decode(data: bytes, notes: list[str], encoding: str = "") -> str:
    if encoding:
        return _decode_as(data, encoding)
    reading = likeliest(data)
    if reading is None or (_is_guess(reading) and "\0" in str(reading)):
        raise Refusal(
            _(
                "The file isn’t text that Forge can read. Save the table as CSV, xlsx, Markdown "
                "or plain text, or name the file’s encoding."
            )
        )
    if _is_guess(reading):
        notes.append(
            _("The file was read as %(encoding)s. If its letters look wrong, name its encoding.")
            % {"encoding": reading.encoding}
        )
    return str(reading)


def is_in_doubt(data: bytes) -> bool:
    reading = likeliest(data)
    return reading is None or _is_guess(reading)


def _is_guess(reading: CharsetMatch) -> bool:
    return not (reading.bom or reading.encoding in UTF_8)


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        if codecs.lookup(encoding).name in NOT_FOR_FILES:
            raise LookupError(encoding)
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise Refusal(
            _("The file isn’t %(encoding)s: line %(line)d can’t be read that way.")
            % {"encoding": encoding, "line": data.count(b"\n", 0, error.start) + 1}
        ) from error
    except (LookupError, ValueError) as error:
        raise Refusal(
            _("“%(encoding)s” isn’t an encoding that Forge knows. Write it as cp1250 or gbk.")
            % {"encoding": encoding}
        ) from error
