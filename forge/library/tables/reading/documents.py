"""Tables in JSON: Stargazer's custom oracles, and Datasworn."""

import json
from dataclasses import replace

import msgspec
from django.utils.translation import gettext as _

from forge.library import datasworn
from forge.library.tables import shorthand
from forge.library.tables.draft import Draft
from forge.rules.refusal import Refusal

from . import grid
from .lines import Line
from .text import tidy


class StargazerRow(msgspec.Struct, rename="pascal"):
    result: str | int
    floor: int | None = None
    ceiling: int | None = None
    summary: str | None = None


class StargazerOracle(msgspec.Struct, rename="pascal"):
    table: list[StargazerRow]
    name: str | None = None
    dice: str | None = None
    description: str | None = None


def read(text: str) -> list[Draft]:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(_("The file isn’t valid JSON: %(problem)s.") % {"problem": error}) from error
    if isinstance(document, dict) and "datasworn_version" in document:
        contents = datasworn.read(text.encode(errors="replace"))
        drafts = [Draft.from_snapshot(t.snapshot(contents.rows[t.key])) for t in contents.tables]
    else:
        drafts = [_from_stargazer(oracle) for oracle in _oracles(document)]
    if not drafts:
        raise Refusal(_("The file has no oracle tables."))
    return drafts


def _oracles(document: object) -> list[StargazerOracle]:
    listed = document if isinstance(document, list) else [document]
    try:
        return msgspec.convert(listed, list[StargazerOracle], strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal(
            _("This JSON is neither Datasworn nor Stargazer’s custom oracles: %(problem)s.")
            % {"problem": error}
        ) from error


def _from_stargazer(oracle: StargazerOracle) -> Draft:
    name = " ".join(tidy(oracle.name or "").split())[: grid.LONGEST_NAME]
    lines = [Line(0, ["Roll", "Result"])]
    for number, row in enumerate(oracle.table, start=1):
        span = (
            shorthand.NO_RANGE if row.floor is None else f"{row.floor}-{row.ceiling or row.floor}"
        )
        texts = (str(row.result), row.summary or "")
        lines.append(Line(number, [span, *(tidy(text).strip() for text in texts)]))
    try:
        draft = grid.read(lines, [], dice=(oracle.dice or "").replace(" ", "").lower())
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal}") from refusal
    rows = [replace(row, line=0) for row in draft.rows]
    return replace(draft, rows=rows, name=name, description=tidy(oracle.description or ""))
