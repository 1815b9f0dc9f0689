"""Foundry VTT's roll tables. A result has `text`, or from version 13 `name` and `description`."""

import html
import re

import msgspec
import nh3
from django.utils.translation import gettext as _

from forge.library.tables.draft import Draft
from forge.rules.refusal import Refusal

from . import grid
from .cleaning import as_name, tidy
from .lines import Line, check_length

_BREAK = re.compile(r"<(?:br|/p|/div|/li|/tr|/h\d)\b[^<>]*>", re.IGNORECASE)
# @UUID[address]{label} is a link, and [[/r 1d6]]{label} a roll.
_LINK = re.compile(r"@\w+\[([^\[\]]*)\](?:\{([^{}]*)\})?")
_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]]*)\]\](?:\{([^{}]*)\})?")
_TENS_AND_UNITS = re.compile(r"\(?1?d(\d)\*10\)?\+1?d\1")


class Result(msgspec.Struct):
    range: list[int | None] | None = None
    weight: int | None = None
    text: str | None = None
    name: str | None = None
    description: str | None = None


class RollTable(msgspec.Struct):
    results: list[Result]
    name: str | None = None
    formula: str | None = None
    description: str | None = None


def read(document: object, dice: str) -> Draft:
    try:
        table = msgspec.convert(document, RollTable, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        problem = _("This isn’t a roll table as Foundry writes one: %(problem)s.")
        raise Refusal(problem % {"problem": error}) from error
    formula = _TENS_AND_UNITS.sub(r"d\1\1", as_name(table.formula or "").replace(" ", "").lower())
    spans = {n: r.range for n, r in enumerate(table.results, 1) if r.range and None not in r.range}
    lines = [Line(0, ["Roll" if spans else "Weight", "Result"])]
    # Foundry keeps results in the order in which they were made.
    for number, result in sorted(enumerate(table.results, 1), key=lambda r: spans.get(r[0], [])):
        first = "-".join(map(str, spans.get(number, []))) if spans else str(result.weight or 1)
        texts = [each or "" for each in (result.name, result.text, result.description)]
        check_length(number, "".join(texts))
        lines.append(Line(number, [first, *dict.fromkeys(filter(None, map(_words, texts)))]))
    draft = grid.read(lines, [], dice=dice or (formula if spans else ""), headed=True)
    draft.name, draft.description = as_name(table.name or ""), _words(table.description or "")
    return draft


def _words(markup: str) -> str:
    text = html.unescape(nh3.clean(_BREAK.sub("\n", tidy(markup)), tags=set()))
    for pattern in (_LINK, _ROLL):
        text = pattern.sub(lambda found: found[2] or found[1], text)
    return "\n".join(filter(None, map(str.strip, tidy(text).splitlines())))
