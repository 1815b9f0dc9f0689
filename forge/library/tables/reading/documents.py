"""Tables in JSON: Datasworn, Foundry's roll tables, and Stargazer's custom oracles."""

import json
import re
from dataclasses import replace
from functools import partial

import msgspec
from django.utils.translation import gettext as _

from forge.library import datasworn
from forge.library.tables import shorthand
from forge.library.tables.draft import Draft
from forge.rules.refusal import Refusal

from . import foundry, grid
from .cleaning import as_name, tidy
from .found import Found, attempt
from .lines import Line


class StargazerRow(msgspec.Struct, rename="pascal"):
    result: str | int = ""
    floor: int | None = None
    ceiling: int | None = None
    summary: str | None = None


class StargazerOracle(msgspec.Struct, rename="pascal"):
    table: list[StargazerRow]
    dice: str | None = None
    description: str | None = None


def read(text: str, dice: str) -> list[Found]:
    document = _parse(text)
    if isinstance(document, dict) and "datasworn_version" in document:
        return _from_datasworn(text, dice)
    found = []
    for each in document if isinstance(document, list) else [document]:
        fields = each if isinstance(each, dict) else {}
        name = as_name(str(fields.get("name") or fields.get("Name") or ""))
        reader = foundry.read if "results" in fields else _from_stargazer
        found.append(table := attempt(name, partial(reader, each, dice)))
        if table.draft:
            table.draft.rows = [replace(row, line=0) for row in table.draft.rows]
    return found


def _parse(text: str) -> object:
    try:
        # Foundry's older compendiums have a table on each line.
        if text.count('}\n{"') or text.count('}\r\n{"'):
            return [json.loads(line) for line in text.split("\n") if line.strip()]
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(_("The file isn’t valid JSON: %(problem)s.") % {"problem": error}) from error


def _from_datasworn(text: str, dice: str) -> list[Found]:
    contents = datasworn.read(text.encode(errors="replace"))
    found = []
    for table in contents.tables:
        draft = Draft.from_snapshot(table.snapshot(contents.rows[table.key]))
        draft.dice = dice or draft.dice
        path = tuple(each.name for each in table.collection.lineage) if table.collection else ()
        found.append(Found(draft.name, draft, collection=path, key=table.key))
    return found


def _without_cleared_boxes(oracle: object) -> object:
    """Stargazer saves a box that was cleared as "" or null, even one for a number."""
    if not (isinstance(oracle, dict) and isinstance(oracle.get("Table"), list)):
        return oracle
    rows = [
        {k: v for k, v in row.items() if v not in ("", None)} if isinstance(row, dict) else row
        for row in oracle["Table"]
    ]
    return {**oracle, "Table": rows}


def _from_stargazer(document: object, dice: str) -> Draft:
    try:
        oracle = msgspec.convert(_without_cleared_boxes(document), StargazerOracle, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        if box := re.search(r"\$\.Table\[(\d+)\]\.(Floor|Ceiling)", str(error)):
            sentence = _("Row %(row)d: its %(box)s isn’t a whole number.")
            raise Refusal(sentence % {"row": int(box[1]) + 1, "box": box[2]}) from error
        raise Refusal(
            _("This JSON isn’t Datasworn, Foundry’s roll tables or Stargazer’s custom oracles.")
        ) from error
    lines = [Line(0, ["Roll", "Result"])]
    for number, row in enumerate(oracle.table, start=1):
        span = (
            shorthand.NO_RANGE if row.floor is None else f"{row.floor}-{row.ceiling or row.floor}"
        )
        texts = (str(row.result), row.summary or "")
        lines.append(Line(number, [span, *(tidy(text).strip() for text in texts)]))
    dice = dice or (oracle.dice or "").replace(" ", "").lower()
    draft = grid.read(lines, [], dice=dice, headed=True)
    return replace(draft, description=tidy(oracle.description or ""))
