"""Checks all of a Forge export before any of it is stored."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import msgspec
from django.utils.translation import gettext as _
from msgspec import Raw, Struct

from campaigns.transfer import consistency, history
from campaigns.transfer.contents import BY_LABEL, EXPORTED, FORMAT, VERSION, Ids
from campaigns.transfer.document import decode, refuse_nul
from campaigns.transfer.exported_model import Column, ExportedModel, Holds, Printed
from campaigns.transfer.mistakes import in_row, mistake
from forge.library.datasworn.schema import Short
from forge.rules.refusal import Refusal

# Oracles nest ten deep, at two levels each.
DEEPEST_JSON = 32
# Nearer the ends of the calendar, a time overflows when it is put into a reader's zone.
YEARS = range(1900, 9000)


class Heading(Struct):
    format: Any = None
    version: Any = None


class Body(Heading, forbid_unknown_fields=True, kw_only=True):
    packs: Ids
    parts: dict[str, list[Short]] = {}
    tables: dict[str, Raw]


@dataclass(frozen=True)
class Export:
    packs: list[str]
    # By the key of each pack that is not taken whole.
    parts: dict[str, list[str]]
    rows: dict[str, list[Any]]
    # What it uses from installed packs, each with its model's label.
    printed: set[tuple[str, Printed]]


def read_export(data: bytes) -> Export:
    refuse_nul(data)
    _check_heading(decode(data, Heading, _("its heading")))
    body = decode(data, Body, _("its heading"))
    if unknown := sorted(set(body.tables) - set(BY_LABEL)):
        raise mistake("tables", _("this Forge has no “%s”") % unknown[0])
    if strays := sorted(set(body.parts) - set(body.packs)):
        raise mistake("parts", _("“%s” is not among its packs") % strays[0][:60])
    rows = {
        t.label: decode(body.tables.get(t.label, b"[]"), list[t.row_type], t.label)  # type: ignore[name-defined]
        for t in EXPORTED
    }
    numbers = {table.label: _numbers(table, rows[table.label]) for table in EXPORTED}
    printed: set[tuple[str, Printed]] = set()
    for table in EXPORTED:
        for column in table.columns:
            printed.update(_check_column(table, column, rows[table.label], numbers))
    consistency.check(rows)
    return Export(body.packs, body.parts, rows, printed)


def _check_heading(heading: Heading) -> None:
    if heading.format != FORMAT:
        raise Refusal(_("The file is not a campaign exported from Forge or from Stargazer."))
    if type(heading.version) is not int or heading.version < 1:
        raise mistake("version", _("it must be a whole number from 1 up"))
    if heading.version > VERSION:
        raise Refusal(
            _("The file is from a newer Forge: this one reads up to version %d. Upgrade Forge.")
            % VERSION
        )


def _numbers(table: ExportedModel, rows: list[Any]) -> set[int]:
    # The order of rows has meaning: a roll's last revision is its result.
    rows.sort(key=lambda row: row.id)
    numbers = {row.id for row in rows}
    if len(numbers) < len(rows):
        raise mistake(table.label, _("two rows have the same id"))
    return numbers


def _check_column(
    table: ExportedModel, column: Column, rows: list[Any], numbers: dict[str, set[int]]
) -> Iterator[tuple[str, Printed]]:
    """Yields what the column needs from installed packs."""
    if column.holds is Holds.VALUE and column.field.get_internal_type() != "DateTimeField":
        return
    for index, row in enumerate(rows):
        if (value := getattr(row, column.name)) is None and column.field.null:
            continue
        try:
            for label, reference in _checked(column, value):
                if isinstance(reference, Printed):
                    yield label, reference
                elif reference >= 0 and reference not in numbers[label]:
                    raise ValueError(
                        _("%(table)s has no row %(id)d") % {"table": label, "id": reference}
                    )
        except ValueError as error:
            raise mistake(f"{in_row(table.label, index)}, {column.name}", error) from error


def _checked(column: Column, value: Any) -> Iterable[tuple[str, int | Printed]]:
    """The rows that a value points at."""
    if isinstance(value, datetime) and value.year not in YEARS:
        raise ValueError(_("the year is out of range"))
    if column.holds in (Holds.JSON, Holds.HISTORY) and _is_deeper_than(DEEPEST_JSON, value):
        raise ValueError(_("it is nested too deeply"))
    if column.holds is Holds.JSON:
        msgspec.convert(value, column.shape)
    if column.holds is Holds.HISTORY:
        msgspec.convert(value, history.shape())
        return history.references(value)
    return [(column.target, value)] if column.target else []


def _is_deeper_than(levels: int, value: Any) -> bool:
    if not isinstance(value, list | dict):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper_than(levels - 1, part) for part in parts)
