"""Takes out of text what a PDF, a terminal or a chat has left in it."""

import re
import unicodedata

from django.utils.translation import gettext as _

from forge.text import UNSTORABLE, storable

from .lines import mistake

LONGEST_NAME = 255

_LIGATURES = {ord(c): unicodedata.normalize("NFKC", c) for c in "ﬀﬁﬂﬃﬄ\u00a0\u202f\u2009"}
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_FENCE = re.compile(r"^(?:```|~~~)[\w-]*[ \t\r]*$", re.MULTILINE)
_INVISIBLE = re.compile("[\x01-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\u2060\ufeff]|\u00ad(?!\n)")
_LINE_BREAK = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")


def unfenced(text: str) -> str:
    """Without the code fences that a chat or a forum puts around it."""
    return _FENCE.sub("", text)


def tidy(text: str) -> str:
    text = _LINE_BREAK.sub("\n", _COLOUR_CODE.sub("", text))
    text = _INVISIBLE.sub("", text).translate(_LIGATURES)
    if found := UNSTORABLE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise mistake(line, _("this holds a NUL, or another character that can’t be stored."))
    return unicodedata.normalize("NFC", text)


def as_name(text: str) -> str:
    return " ".join(tidy(storable(text)).split())[:LONGEST_NAME]
