"""A workbook's cell as it shows: 0.25 as 25%, and 1500 as 1,500 cr."""

import re
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

_PIECE = re.compile(
    r"""
      "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^\]-]*)[^\]]*\]
    | (?P<unseen>[_*].|\[[a-z]+\]) | (?P<digits>general|[#0](?:,?[#0])*(?:\.[#0]+)?)
    | (?P<literal>[^\w\[.,/?@]) | (?P<unknown>.)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SECTION_END = re.compile(r';(?=(?:[^"]*"[^"]*")*[^"]*$)')
LONGEST_FORMAT = 255


def plain(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def shown(value: object, code: str) -> str | None:
    """None for a format that isn't followed here, such as a date's or a fraction's."""
    if isinstance(value, str | bool):
        return plain(value)
    if not isinstance(value, int | float) or len(code) > LONGEST_FORMAT or not abs(value) < 1e15:
        return None
    if code in ("General", "@"):
        return plain(value)
    # A format's second section is for negative numbers, and its third for zero.
    sections = _SECTION_END.split(code)
    section = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
    pieces = [(m.lastgroup, m[m.lastgroup or 0]) for m in _PIECE.finditer(sections[section])]
    kinds = [kind for kind, _text in pieces]
    if "unknown" in kinds or kinds.count("digits") > 1:
        return None
    number = abs(Decimal(plain(value))) * (100 if ("literal", "%") in pieces else 1)
    words = (_digits(number, t) if k == "digits" else t for k, t in pieces if k != "unseen")
    return ("-" if value < 0 and not section else "") + "".join(words)


def _digits(number: Decimal, pattern: str) -> str:
    if pattern.lower() == "general":
        return f"{number:f}"
    whole, _point, decimals = pattern.partition(".")
    rounded = number.quantize(Decimal(10) ** -min(len(decimals), 10), ROUND_HALF_UP)
    before, _point, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")
