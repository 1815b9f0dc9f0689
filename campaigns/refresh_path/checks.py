"""A misspelt field in a watch list raises nothing: its widget would just stay stale."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.core.checks import Error
from django.urls import URLPattern, URLResolver, get_resolver

from campaigns.refresh_path.screens import Screen


def check_watches(**kwargs: Any) -> list[Error]:
    screens = dict.fromkeys(_screens(get_resolver().url_patterns))
    return [error for screen in screens for error in _unknown_fields(screen)]


def _screens(patterns: Iterable[URLPattern | URLResolver]) -> Iterator[type[Screen]]:
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from _screens(pattern.url_patterns)
        elif screen := getattr(pattern.callback, "screen_class", None):
            yield screen


def _unknown_fields(screen: type[Screen]) -> Iterator[Error]:
    for owner, watches in screen.watch_lists():
        for model, fields in watches.items():
            columns = {field.attname for field in model._meta.concrete_fields}
            for field in sorted(set(map(str, fields)) - columns):
                yield Error(
                    f"The watch list of {owner} names {field!r}, "
                    f"which is not a column of {model._meta.label}.",
                    hint="A foreign key is watched by its column, such as 'player_id'.",
                    obj=screen,
                    id="campaigns.E001",
                )
