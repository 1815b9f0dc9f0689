"""Two released names, kept for programs that import them. Forge itself uses the ORM directly."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from django.db.models import Model, QuerySet, prefetch_related_objects

P = ParamSpec("P")
Row = TypeVar("Row")


def prepared(describe: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Turns a function that describes a query into one that runs it."""

    @wraps(describe)
    def run(*args: P.args, **kwargs: P.kwargs) -> list[Row]:
        return list(describe(*args, **kwargs).all())

    return run


def prefetch(rows: Sequence[Model], *relations: str) -> None:
    prefetch_related_objects(rows, *relations)
