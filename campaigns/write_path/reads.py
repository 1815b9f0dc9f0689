"""Noting what an action reads, without its help: values of rows, and sets of rows."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import deepcopy
from functools import cache, lru_cache
from typing import Any

from django.apps import apps
from django.db import connection
from django.db.models import Field, Model, TextField

from campaigns.models import Entry, Invitation, Member, PackInUse
from campaigns.write_path.changes import label

# A model, a row and a column. With no row, rows of the model were chosen by that column.
# One key of a JSON object is written "column.key".
Read = tuple[str, int | None, str]

# These say who may act and with what books. An entry's own conflicts are known to undo.
NOT_WATCHED = (Entry, Invitation, Member, PackInUse)
# An action copies words into the log, where they stay as they were. It decides nothing by them.
WORDS = {"name", "former_names", "title", "label", "callsign", "pronouns", "vocabulary"}
FIXED = {"id", "campaign", "game_key"}

_reads: ContextVar[set[Read] | None] = ContextVar("reads", default=None)


@contextmanager
def recording() -> Iterator[set[Read]]:
    reads: set[Read] = set()
    with _noting_in(reads), connection.execute_wrapper(_note_query):
        yield reads


@contextmanager
def unrecorded() -> Iterator[None]:
    """For a search that passes over values. What it finds must be read again outside."""
    with _noting_in(None):
        yield


def watch_models() -> None:
    for model in _watched_tables().values():
        for field in model._meta.concrete_fields:
            if field.name not in WORDS | FIXED and not isinstance(field, TextField):
                # A related row that is already loaded is reached without its column.
                for name in {field.attname, field.name if field.null else field.attname}:
                    if not isinstance(vars(model)[name], WatchedField):
                        setattr(model, name, WatchedField(field, name))


class WatchedField:
    """Stands before Django's own descriptor, which is still what the class gives."""

    def __init__(self, field: "Field[Any, Any]", name: str) -> None:
        self.model, self.column = label(field.model), field.attname
        self.original = vars(field.model)[name]
        self.set_original = getattr(self.original, "__set__", None)

    def __get__(self, row: Model | None, owner: type[Model] | None = None) -> Any:
        value = self.original.__get__(row, owner)
        reads = _reads.get()
        if reads is None or row is None or row.pk is None:
            return value
        if isinstance(value, dict):
            return WatchedKeys(value, (self.model, row.pk, self.column))
        reads.add((self.model, row.pk, self.column))
        return value

    def __set__(self, row: Model, value: Any) -> None:
        if self.set_original:
            self.set_original(row, value)
        else:
            row.__dict__[self.column] = value

    def __delete__(self, row: Model) -> None:
        del row.__dict__[self.column]


class WatchedKeys(dict[str, Any]):
    """A JSON object, read key by key. Copying it, as in `{**values, key: 3}`, reads nothing."""

    def __init__(self, values: dict[str, Any], whole: Read) -> None:
        super().__init__(values)
        self._whole = whole

    def __getitem__(self, key: str) -> Any:
        self._note(key)
        return super().__getitem__(key)

    def __contains__(self, key: object) -> bool:
        self._note(key)
        return super().__contains__(key)

    def __deepcopy__(self, memo: dict[int, Any]) -> dict[str, Any]:
        return deepcopy({**self}, memo)

    def get(self, key: str, default: Any = None) -> Any:
        self._note(key)
        return super().get(key, default)

    def keys(self) -> Any:
        self._note()
        return super().keys()

    def values(self) -> Any:
        self._note()
        return super().values()

    def items(self) -> Any:
        self._note()
        return super().items()

    def _note(self, key: object = None) -> None:
        model, pk, column = self._whole
        if key not in WORDS and (reads := _reads.get()) is not None:
            reads.add((model, pk, column if key is None else f"{column}.{key}"))


@contextmanager
def _noting_in(reads: set[Read] | None) -> Iterator[None]:
    token = _reads.set(reads)
    try:
        yield
    finally:
        _reads.reset(token)


def _note_query(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
    """A query also depends on the rows that it did not find, which no field can tell of."""
    if (reads := _reads.get()) is not None and sql.startswith("SELECT"):
        reads.update(_chosen_by(sql))
    return execute(sql, *arguments)


@lru_cache(maxsize=500)
def _chosen_by(sql: str) -> frozenset[Read]:
    condition = sql.partition(" WHERE ")[2].partition(" ORDER BY ")[0]
    by_id = re.findall(r'"(\w+)"\."id" (?:= |IN \()%s', condition)
    tables = _watched_tables()
    return frozenset(
        (label(tables[table]), None, column)
        for table, column in re.findall(r'"(\w+)"\."(\w+)"', condition)
        if table in tables and table not in by_id
    )


@cache
def _watched_tables() -> dict[str, type[Model]]:
    return {
        model._meta.db_table: model
        for model in apps.get_models()
        if model.__module__.startswith("campaigns.") and model not in NOT_WATCHED
    }
