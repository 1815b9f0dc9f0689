"""What an entry records of the rows that it changed. Undo and live updates both read this."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Any, NamedTuple, TypedDict

from django.apps import apps
from django.db.models import Field, Model

WHOLE_ROW = "*"

Values = dict[str, Any]
# Models, each with the fields that matter, or none for all.
Watches = Mapping[type[Model], Sequence[str]]


class Change(TypedDict):
    """`before` is None for a row that was created, and `after` for one that was deleted."""

    model: str
    id: int
    before: Values | None
    after: Values | None


def label(model: type[Model] | Model) -> str:
    return model._meta.label_lower


def snapshot(row: Model) -> Values:
    fields = (field for field in row._meta.concrete_fields if not field.primary_key)
    return {field.attname: deepcopy(getattr(row, field.attname)) for field in fields}


def is_whole_row(change: Change) -> bool:
    return change["before"] is None or change["after"] is None


def written_columns(change: Change) -> Iterator[str]:
    """Of a JSON object, only the keys that changed, each as "column.key"."""
    before, after = change["before"], change["after"]
    if before is None or after is None:
        yield WHOLE_ROW
        return
    for column, value in after.items():
        if isinstance(value, dict) and isinstance(before.get(column), dict):
            yield from (f"{column}.{key}" for key in differing_keys(before[column], value))
        else:
            yield column


def differing_keys(before: Values, after: Values) -> set[str]:
    in_both = before.keys() & after.keys()
    return (before.keys() ^ after.keys()) | {key for key in in_both if before[key] != after[key]}


def references(model: str, values: Values | None) -> Iterator[tuple[str, int]]:
    """The rows that these values point at."""
    for field in columns_of(model).values():
        if values and field.related_model and values.get(field.attname) is not None:
            yield label(field.related_model), values[field.attname]


def columns_of(model: str) -> dict[str, "Field[Any, Any]"]:
    """Empty if there is no such model, as in an entry that a migration failed to rewrite."""
    try:
        return {field.attname: field for field in apps.get_model(model)._meta.concrete_fields}
    except LookupError:
        return {}


class Logged(NamedTuple):
    """As much of an entry as a page needs in order to catch up."""

    id: int
    user_id: int | None
    character_id: int | None
    changes: list[Change]


class Changes:
    """The changes of several entries, to be asked what they touched."""

    def __init__(self, entries: Iterable[Logged] = ()) -> None:
        self._entries = list(entries)
        self._by_model: dict[str, list[Change]] = defaultdict(list)
        for entry in self._entries:
            for change in entry.changes:
                self._by_model[change["model"]].append(change)

    @property
    def entry_ids(self) -> set[int]:
        return {entry.id for entry in self._entries}

    def made_by(self, user_id: int) -> bool:
        return any(entry.user_id == user_id for entry in self._entries)

    def keeping(self, keep: Callable[[Logged, Change], bool]) -> "Changes":
        return Changes(
            entry._replace(changes=[change for change in entry.changes if keep(entry, change)])
            for entry in self._entries
        )

    def to(self, model: type[Model]) -> list[Change]:
        return self._by_model[label(model)]

    def ids(self, model: type[Model]) -> set[int]:
        return {change["id"] for change in self.to(model)}

    def created(self, model: type[Model]) -> set[int]:
        return {change["id"] for change in self.to(model) if change["before"] is None}

    def pointed_at(self, model: type[Model], column: str) -> set[int]:
        """The ids that the model's changed rows held in a foreign key."""
        sides = (side for change in self.to(model) for side in (change["before"], change["after"]))
        return {side[column] for side in sides if side and side.get(column)}

    def touch(self, model: type[Model], fields: Collection[str] = ()) -> bool:
        """Whether any row of the model changed, in one of the fields if some are named.

        A row that came or went counts only if it had something in one of those fields.
        """
        return any(
            not fields or any(_differs(change, field) for field in fields)
            for change in self.to(model)
        )

    def touch_any(self, watches: Watches) -> bool:
        return any(self.touch(model, fields) for model, fields in watches.items())


def _differs(change: Change, field: str) -> bool:
    before, after = change["before"] or {}, change["after"] or {}
    return bool(before.get(field) or after.get(field))
