"""Loading the default pack, against the least that parsing and storing it could cost."""

import json
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management import call_command
from django.db import connection, transaction
from django.db.models import Model

from benchmarks.bench import Bench
from benchmarks.report import Row, Target, ms, require
from benchmarks.sampling import medians
from forge.library import install, sources
from forge.library.models import DEFAULT_PACK

LOADING = Target("loading a pack", 10, "x `json.load` plus a bulk insert")

Rows = dict[type[Model], list[dict[str, Any]]]


def measure(bench: Bench) -> Iterator[Row]:
    data = sources.fetch(sources.OFFICIAL[DEFAULT_PACK], _say_nothing)
    empty, scratch = bench.site.folder / "empty.sqlite3", bench.site.folder / "pack.sqlite3"
    with _using(empty):
        call_command("migrate", verbosity=0)
    with _using(shutil.copy(empty, scratch)):
        install.load(data, _say_nothing)
        rows = _library()

    def timed(load: Callable[[], object]) -> float:
        with _using(shutil.copy(empty, scratch)):
            started = time.perf_counter()
            load()
            seconds = time.perf_counter() - started
            whole = all(model._default_manager.count() == len(rows[model]) for model in rows)
        require(whole, "A load left rows out.")
        return seconds

    timers = [
        lambda: timed(lambda: install.load(data, _say_nothing)),
        lambda: timed(lambda: _parse_and_insert(data, rows)),
    ]
    forge, least = medians(timers, 2 * bench.scale.repeats - 1, seconds=10)
    count = sum(map(len, rows.values()))
    yield LOADING.judge(forge / least, f"{ms(forge)} against {ms(least)}, {count:,} rows")


def _library() -> Rows:
    models = apps.get_app_config("library").get_models()
    return {model: list(model._default_manager.values()) for model in models}


@transaction.atomic
def _parse_and_insert(data: bytes, rows: Rows) -> None:
    json.loads(data)
    for model, values in rows.items():
        model._default_manager.bulk_create(model(**row) for row in values)


@contextmanager
def _using(database: Path | str) -> Iterator[None]:
    """The way that Django's test runner changes databases."""
    before = connection.settings_dict["NAME"]
    connection.close()
    connection.settings_dict["NAME"] = database
    try:
        connection.ensure_connection()
        yield
    finally:
        connection.close()
        connection.settings_dict["NAME"] = before


def _say_nothing(message: str) -> None:
    pass
