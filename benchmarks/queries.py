"""The queries that a worker has made on any of its threads, as the worker itself counts them."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.dispatch import receiver
from django.http import HttpRequest, JsonResponse

# How a worker on SQLite learns that something was written. It reads no table.
LOOK = "PRAGMA data_version"

made = Counter(queries=0, looks=0)


@login_not_required
def own_count(request: HttpRequest) -> JsonResponse:
    return JsonResponse(made)


@receiver(connection_created)
def _start_counting(connection: BaseDatabaseWrapper, **__: Any) -> None:
    if _count not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _count)


def _count(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
    made["looks" if sql == LOOK else "queries"] += 1
    return execute(sql, *arguments)
