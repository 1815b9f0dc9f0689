"""How `Entry.relied_on` holds reads.

One that an action declared is `[model, id, column]`. Those that were recorded for it are grouped,
to keep entries small: `[model, ids, columns]` stands for each of those columns in each row.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any

from campaigns.write_path.changes import Change, is_whole_row, written_columns
from campaigns.write_path.reads import Read


def grouped(reads: Iterable[Read], changes: list[Change]) -> list[list[Any]]:
    """What the action wrote is left out, since its changes already protect that."""
    whole = {(change["model"], change["id"]) for change in changes if is_whole_row(change)}
    wrote = {(c["model"], c["id"], column) for c in changes for column in written_columns(c)}
    by_row = defaultdict(list)
    for model, pk, column in sorted(set(reads) - wrote, key=lambda r: (r[0], r[1] or 0, r[2])):
        if (model, pk) not in whole:
            by_row[model, pk].append(column)
    by_columns = defaultdict(list)
    for (model, pk), columns in by_row.items():
        by_columns[model, tuple(columns)].append(pk)
    return [[model, pks, list(columns)] for (model, columns), pks in by_columns.items()]


def declared(relied_on: list[Any]) -> Iterator[Read]:
    return ((model, pk, column) for model, pk, column in relied_on if not isinstance(pk, list))


def recorded(relied_on: list[Any]) -> Iterator[Read]:
    for model, pks, columns in relied_on:
        if isinstance(pks, list):
            yield from product([model], pks, columns)
