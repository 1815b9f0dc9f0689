"""What an entry records of the rows that it changed. Undo and live updates both read this."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import Any, TypedDict

from django.apps import apps
from django.db.models import Model

Values = dict[str, Any]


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


def references(model: str, values: Values | None) -> Iterator[tuple[str, int]]:
    """The rows that these values point at."""
    for field in apps.get_model(model)._meta.concrete_fields:
        if values and field.related_model and values.get(field.attname) is not None:
            yield label(field.related_model), values[field.attname]


class Changes:
    """The changes of several entries, to be asked what they touched."""

    def __init__(self, changes: Iterable[Change]) -> None:
        self._changes = list(changes)

    def to(self, model: type[Model]) -> list[Change]:
        return [change for change in self._changes if change["model"] == label(model)]

    def ids(self, model: type[Model]) -> set[int]:
        return {change["id"] for change in self.to(model)}

    def pointed_at(self, model: type[Model], column: str) -> set[int]:
        """The ids that the model's changed rows held in a foreign key."""
        sides = (side for change in self.to(model) for side in (change["before"], change["after"]))
        return {side[column] for side in sides if side and side.get(column)}

    def touch(self, model: type[Model], fields: Iterable[str] = ()) -> bool:
        """Whether any row of the model changed, in one of the fields if some are named."""
        wanted = set(fields)
        return any(
            not wanted or is_whole_row(change) or not wanted.isdisjoint(change["after"] or ())
            for change in self.to(model)
        )
