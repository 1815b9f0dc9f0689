"""Which entry stands where, once an expansion's `replaces` is applied.

Entries are given in order of precedence, lowest first, so of two that replace the same thing the
later one wins.
"""

from collections.abc import Collection, Sequence
from typing import TypeVar

from . import ids
from .models import OracleCollection, Printed

E = TypeVar("E", bound=Printed)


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
    return [standing for _first, standing in places(entries)]


def places(entries: Sequence[E]) -> list[tuple[E, E]]:
    """For each place in the list, the entry that had it first and the one that has it now."""
    firsts: list[E] = []
    standing: list[E] = []
    # The ids that each place has answered to, so that a replacement can itself be replaced.
    place_of: dict[str, int] = {}
    for entry in entries:
        taken = {place_of[key] for key in _claimed(entry, place_of)}
        for place in taken:
            standing[place] = entry
        if not taken:
            firsts.append(entry)
            standing.append(entry)
        place_of[entry.key] = min(taken, default=len(standing) - 1)
    first_of: dict[E, E] = {}
    for first, entry in zip(firsts, standing, strict=True):
        first_of.setdefault(entry, first)
    return [(first, entry) for entry, first in first_of.items()]


def replaced_collections(collections: Sequence[OracleCollection]) -> set[int]:
    """The primary keys of those that a later one replaces, and of all that are inside them."""
    standing = {collection.pk for collection in apply(collections)}
    replacers = {collection.pk for collection in collections if collection.replaces}
    replaced: set[int] = set()
    for each in collections:
        if each.pk not in standing or (each.parent_id in replaced and each.pk not in replacers):
            replaced.add(each.pk)
    return replaced


def _claimed(entry: Printed, keys: Collection[str]) -> list[str]:
    """Those of the ids that are the entry's own, or that it replaces."""
    named = [entry.key, *(key for each in entry.replaces for key in ids.spellings(each))]
    patterns = [pattern for pattern in entry.replaces if "*" in pattern]
    fitting = [key for key in keys if ids.matches(key, patterns)] if patterns else []
    return [key for key in named if key in keys] + fitting
