"""Which entry stands where, once an expansion's `replaces` is applied.

Entries are given in order of precedence, lowest first, so of two that replace the same thing the
later one wins.
"""

from collections.abc import Sequence
from typing import TypeVar

from . import ids
from .models import Entry

E = TypeVar("E", bound=Entry)


def find(key: str, entries: Sequence[E]) -> E | None:
    """The entry with this id, or whatever replaces it, or whatever replaces that."""
    found = None
    names = set(ids.spellings(key))
    for entry in entries:
        if entry.key in names or any(ids.matches(name, entry.replaces) for name in names):
            found = entry
            names.add(entry.key)
    return found


def apply(entries: Sequence[E]) -> list[E]:
    """The same list, with each replacement in the place of what it replaces."""
    standing: list[E] = []
    # The ids that each place has answered to, so that a replacement can itself be replaced.
    places: dict[str, int] = {}
    for entry in entries:
        taken = {places[entry.key]} if entry.key in places else set()
        if entry.replaces:
            taken |= {place for key, place in places.items() if ids.matches(key, entry.replaces)}
        for place in taken:
            standing[place] = entry
        if not taken:
            standing.append(entry)
        places[entry.key] = min(taken, default=len(standing) - 1)
    return list(dict.fromkeys(standing))
