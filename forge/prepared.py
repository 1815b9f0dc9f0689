"""Queries whose SQL is written once.

The ORM takes some ten times as long to write a small query as the database takes to answer it, and
a roll makes twenty. Use these only on paths that docs/performance.md measures. This is the one
module that leans on the ORM's internals, and tests/test_prepared.py holds it to the ORM's answers.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from copy import copy
from functools import lru_cache, wraps
from itertools import count
from typing import Any, ParamSpec, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import connections
from django.db.models import ForeignKey, Model, QuerySet

P = ParamSpec("P")
Row = TypeVar("Row")

STATEMENTS_KEPT = 32
# It fits every integer column that holds an id, and no query here names so large a number itself.
FIRST_STAND_IN = 2_000_000_000


def prepared(describe: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Turns a function that describes a query into one that runs it.

    Arguments are positional: whole numbers, strings, or collections of one of those. The function
    is given stand-ins for them, so it must hand them to filters untouched. It may branch on a bool.
    """

    @lru_cache(maxsize=STATEMENTS_KEPT)
    def statement(shape: tuple[Any, ...]) -> _Statement:
        numbers = count(FIRST_STAND_IN)
        stand_ins = [_stand_in(kind, numbers) for kind in shape]
        return _Statement(describe(*stand_ins), _flatten(stand_ins))  # type: ignore[call-arg]

    @wraps(describe)
    def run(*arguments: Any) -> list[Row]:
        return statement(tuple(map(_shape, arguments))).run(_flatten(arguments))

    return run  # type: ignore[return-value]


def prefetch(rows: Sequence[Model], *relations: str) -> None:
    """`prefetch_related_objects`, for foreign keys that point at these rows."""
    for name in relations:
        waiting = [row for row in rows if name not in _prefetched(row)]
        if not waiting:
            continue
        key = getattr(type(waiting[0]), name).field
        found = defaultdict(list)
        for child in _children(key)({row.pk for row in waiting}):
            found[getattr(child, key.attname)].append(child)
        for row in waiting:
            children = getattr(row, name).get_queryset()
            children._result_cache, children._prefetch_done = found[row.pk], True
            _prefetched(row)[name] = children
            for child in found[row.pk]:
                key.set_cached_value(child, row)


class _Statement:
    def __init__(self, queryset: QuerySet[Any, Any], stand_ins: list[Any]) -> None:
        self.queryset = queryset
        self.compiler = compiler = queryset.query.get_compiler(queryset.db)
        try:
            self.sql, self.params = compiler.as_sql()
        except EmptyResultSet:
            self.sql = ""
            return
        self.converters = compiler.get_converters([column[0] for column in compiler.select])
        self.slots = {at: stand_ins.index(p) for at, p in enumerate(self.params) if p in stand_ins}
        if len(set(self.slots.values())) != len(stand_ins):
            raise TypeError(f"An argument did not reach the SQL as it was given: {self.sql}")

    def run(self, values: list[Any]) -> list[Any]:
        if not self.sql:
            return []
        params = list(self.params)
        for at, value in self.slots.items():
            params[at] = values[value]
        # Copies, since threads share the statement but not their connections.
        compiler: Any = copy(self.compiler)
        compiler.connection = connections[compiler.using]
        compiler.as_sql = lambda: (self.sql, params)
        compiler.get_converters = lambda _columns: self.converters
        queryset: Any = self.queryset.all()
        queryset.query.get_compiler = lambda using: compiler
        return list(queryset)


def _shape(argument: Any) -> Any:
    if isinstance(argument, bool):
        return argument
    if isinstance(argument, str | int):
        return str if isinstance(argument, str) else int
    return tuple(map(_shape, argument))


def _stand_in(shape: Any, numbers: Iterator[int]) -> Any:
    if isinstance(shape, tuple):
        return [_stand_in(kind, numbers) for kind in shape]
    return shape if isinstance(shape, bool) else shape(next(numbers))


def _flatten(arguments: Sequence[Any]) -> list[Any]:
    groups = ([one] if isinstance(one, str | int) else one for one in arguments)
    return [value for group in groups for value in group if not isinstance(value, bool)]


@lru_cache
def _children(key: ForeignKey[Any, Any]) -> Callable[[Collection[int]], list[Model]]:
    return prepared(lambda ids: key.model._default_manager.filter(**{f"{key.name}__in": ids}))


def _prefetched(row: Model) -> dict[str, Any]:
    cache: dict[str, Any] = row.__dict__.setdefault("_prefetched_objects_cache", {})
    return cache
