"""The part of an entry's `changes` that travels: sheets, assets and tracks, before and after.

That is what the printed log sums up. The rest is there only for undo, and can hold words that the
reader may not see, so it stays behind. A row that has since been deleted has a negative number.
"""

from collections.abc import Callable, Iterator
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec
from msgspec import UNSET

from campaigns.transfer.contents import BY_LABEL
from campaigns.transfer.exported_model import Column, Holds, Printed
from campaigns.transfer.shapes import between
from campaigns.write_path.changes import Change

SUMMED_UP = (
    "campaigns.campaign",
    "characters.character",
    "characters.heldasset",
    "characters.bond",
    "tracks.track",
)

AnyRow = between(-(10**9), 10**9)
# Takes a table's label and a reference to one of its rows, and gives another reference.
Renumber = Callable[[str, Any], Any]


def written(changes: list[Change], renumber: Renumber) -> list[Any]:
    """From the database's form to the file's."""
    kept = (change for change in changes if change["model"] in SUMMED_UP)
    converted = (_convert(change, renumber, "attname", "name") for change in kept)
    return [change for change in converted if change["before"] or change["after"]]


def stored(changes: list[Any], renumber: Renumber) -> list[Any]:
    """From the file's form to the database's."""
    return [_convert(change, renumber, "name", "attname") for change in changes]


def references(changes: list[Any]) -> Iterator[tuple[str, int | Printed]]:
    for change in changes:
        yield change["model"], change["id"]
        for side in filter(None, (change["before"], change["after"])):
            for column in _links(change["model"]):
                if column.name in side:
                    yield column.target, _reference(side[column.name])


@cache
def shape() -> Any:
    return list[reduce(or_, map(_change_type, SUMMED_UP))]  # type: ignore[misc]


def _convert(change: Any, renumber: Renumber, old: str, new: str) -> dict[str, Any]:
    label = change["model"]

    def values(side: dict[str, Any] | None) -> dict[str, Any] | None:
        return side and {
            getattr(c.field, new): renumber(c.target, _reference(side[key]))
            if c.target
            else side[key]
            for c in _columns(label)
            if (key := getattr(c.field, old)) in side
        }

    sides = {"before": values(change["before"]), "after": values(change["after"])}
    return {"model": label, "id": renumber(label, change["id"]), **sides}


def _reference(value: Any) -> Any:
    return Printed(**value) if isinstance(value, dict) else value


@cache
def _columns(label: str) -> list[Column]:
    left_behind = ("TextField", "DateTimeField")
    return [
        column
        for column in BY_LABEL[label].columns
        if not column.field.null and column.field.get_internal_type() not in left_behind
    ]


@cache
def _links(label: str) -> list[Column]:
    return [column for column in _columns(label) if column.target]


def _change_type(label: str) -> type:
    def kind(column: Column) -> Any:
        if column.target:
            return AnyRow if column.holds is Holds.LINK else AnyRow | Printed
        return column.shape or column.type

    def check(change: Any) -> None:
        sides = [_names(side) for side in (change.before, change.after) if side is not None]
        whole_row = {column.name for column in _links(label)}
        if not sides or sides[0] != sides[-1] or (len(sides) == 1 and whole_row - sides[0]):
            raise ValueError("A change needs a whole row, or the same values before and after")

    fields = [(column.name, kind(column), UNSET) for column in _columns(label)]
    values = msgspec.defstruct("Values", fields, forbid_unknown_fields=True)
    return msgspec.defstruct(
        "Change",
        [("id", AnyRow), ("before", values | None), ("after", values | None)],
        namespace={"__post_init__": check},
        tag_field="model",
        tag=label,
        forbid_unknown_fields=True,
    )


def _names(values: Any) -> set[str]:
    return {name for name in values.__struct_fields__ if getattr(values, name) is not UNSET}
