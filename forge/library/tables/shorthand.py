"""Rows as the editor shows them, a line each, with nothing left out.

1-90 | A derelict | Its second column
91-99 | Roll twice | @roll this times=2
100 | A name | @text {{text>oracle_rollable:starforged/core/theme}} Station
- | Shown, and never rolled
"""

import re
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from forge.library.datasworn.schema import OracleRoll
from forge.library.notation import DiceExpression
from forge.library.wording import FurtherRoll
from forge.rules.refusal import Refusal

from .draft import COLUMNS, Draft, Row, span

NO_RANGE = "-"
OWN_TABLE = "this"
# Each setting of `@roll`, and the field of a Datasworn roll that it gives.
SETTINGS = {"times": "number_of_rolls", "duplicates": "duplicates", "dice": "dice", "auto": "auto"}

_BAR = re.compile(r"(?<!\\)\|")
_INSTRUCTION = re.compile(r"@(roll|text[23]?)\s+(.+)", re.DOTALL)


def write(rows: Sequence[Row]) -> str:
    return "\n".join(" | ".join(map(escape, _cells(row))) for row in rows)


def write_titled(draft: Draft) -> str:
    header = " | ".join(map(escape, [draft.dice, *draft.headings]))
    return f"# {draft.name}\n{header}\n{write(draft.rows)}"


def escape(cell: str) -> str:
    return "<br>".join(cell.replace("|", r"\|").splitlines())


def split(line: str) -> list[str]:
    return [cell.replace(r"\|", "|").replace("<br>", "\n") for cell in _BAR.split(line)]


def is_instruction(cell: str) -> bool:
    return bool(_INSTRUCTION.fullmatch(cell))


def follow(cells: Sequence[str]) -> dict[str, Any]:
    """The fields of a row that these instructions give."""
    found = [(match[1], match[2]) for cell in cells if (match := _INSTRUCTION.fullmatch(cell))]
    return {
        "oracle_rolls": [_read_call(words) for name, words in found if name == "roll"],
        "template": {name: words for name, words in found if name != "roll"},
    }


def _cells(row: Row) -> list[str]:
    texts = row.texts
    while len(texts) > 1 and not texts[-1]:
        texts.pop()
    # "3 | 40 | credits" could be read as the range from 3 to 40.
    in_full = row.low is not None and re.fullmatch(r"[\W_]*\d[\d\W_]*", row.text[:60])
    return [
        f"{row.low}-{row.high}" if in_full else span(row.low, row.high, "-") or NO_RANGE,
        *texts,
        *(_write_call(FurtherRoll(**call)) for call in row.oracle_rolls),
        *(f"@{name} {row.template[name]}" for name in COLUMNS if row.template.get(name)),
    ]


def _write_call(call: FurtherRoll) -> str:
    values, usual = asdict(call), asdict(FurtherRoll())
    settings = [
        f"{name}={str(values[field]).lower().replace(' ', '')}"
        for name, field in SETTINGS.items()
        if values[field] != usual[field]
    ]
    return " ".join(["@roll", call.oracle or OWN_TABLE, *settings])


def _read_call(words: str) -> dict[str, Any]:
    key, *settings = words.split()
    values: dict[str, Any] = {"oracle": None if key == OWN_TABLE else key, "auto": True}
    try:
        values |= {SETTINGS[name]: value for name, value in (each.split("=") for each in settings)}
        call = msgspec.convert(values, OracleRoll, strict=False)
    except (KeyError, ValueError, msgspec.ValidationError) as error:
        raise Refusal(
            _("Write a further roll as “@roll this times=2” or “@roll” and a table’s id.")
        ) from error
    if call.dice:
        DiceExpression.parse(call.dice)
    return msgspec.structs.asdict(call)
