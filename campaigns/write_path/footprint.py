"""What an entry wrote and read, and whether a later one has built on it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from django.apps import apps

from campaigns.models import Campaign, Entry
from campaigns.write_path import stored_reads
from campaigns.write_path.changes import (
    WHOLE_ROW,
    Change,
    Values,
    is_whole_row,
    label,
    references,
    written_columns,
)

RowId = tuple[str, int]
Value = tuple[RowId, str]

# By name, because characters and tracks are built on this app.
CHARACTER = "characters.character"
CLOCK = "tracks.clock"
# They say whose a row is. An action that read nothing else of it has only passed it over.
WHOSE = {"shared", "character_id", "player_id", "retired"}


@dataclass(frozen=True)
class Footprint:
    entry: Entry
    wrote: set[Value]
    # What it declared with `rely_on`, and what was recorded for it.
    read: set[Value]
    saw: set[Value]
    # Models, each with a column by which it chose a set of their rows.
    chose_by: set[tuple[str, str]]
    points_at: set[RowId]

    @classmethod
    def of(cls, entry: Entry) -> Self:
        declared = stored_reads.declared(entry.relied_on)
        recorded = list(stored_reads.recorded(entry.relied_on))
        footprint = cls(
            entry,
            wrote={((label(entry), entry.pk), "text")},
            read={((model, pk), column) for model, pk, column in declared if pk is not None},
            saw={((model, pk), column) for model, pk, column in recorded if pk is not None},
            chose_by={(model, column) for model, pk, column in recorded if pk is None},
            points_at=set(),
        )
        for change in entry.changes:
            footprint.wrote.update((_row(change), column) for column in written_columns(change))
            for values in (change["before"], change["after"]):
                footprint.points_at.update(references(change["model"], values))
        return footprint

    def builds_on(self, earlier: "Footprint") -> bool:
        used = self.wrote | self.read
        deletes = any(change["after"] is None for change in earlier.entry.changes)
        return bool(
            _overlap(used | self.saw, earlier.wrote)
            # A row can only be put back where it was if that place is as it was left.
            or (deletes and _overlap(self.wrote, earlier.read))
            or _whole(earlier.wrote) & (self._rows_used | self.points_at)
            or _whole(used) & (_rows(earlier.wrote) | earlier.points_at)
            or any(self._chose_among(change, earlier) for change in earlier.entry.changes)
            or self._may_have_read(earlier)
        )

    def _chose_among(self, change: Change, earlier: "Footprint") -> bool:
        """Whether the change took a row into or out of a set that this entry asked for."""
        model = change["model"]
        columns = {column for chosen, column in self.chose_by if chosen == model}
        if not (columns and (is_whole_row(change) or columns & set(change["after"] or ()))):
            return False
        states = earlier._states[_row(change)]
        parents = {
            parent
            for state in states
            for parent in references(model, {column: state.get(column) for column in columns})
        }
        if narrower := {parent for parent in parents if parent[0] != label(Campaign)}:
            return bool(narrower & self._rows_used)
        # Of all the campaign's, it had use for the crew's, and those of the sheets that it read.
        is_shared = any(state.get("shared") for state in states)
        return is_shared or (CHARACTER, earlier.entry.character_id) in self._rows_used

    def _may_have_read(self, earlier: "Footprint") -> bool:
        """Forge 0.1 recorded no reads, so suppose that it read all that it had within reach."""
        if self.saw or self.entry.kind in (Entry.Kind.PASSAGE, Entry.Kind.ORACLE):
            return False
        named = self._rows_used | self.points_at | {(CHARACTER, self.entry.character_id)}
        named -= {(label(Campaign), self.entry.campaign_id)}
        return bool(named & earlier.points_at) or any(
            row in named
            or row[0] in (label(Campaign), CLOCK)
            or any(state.get("shared") for state in states)
            for row, states in earlier._states.items()
        )

    @cached_property
    def _rows_used(self) -> set[RowId]:
        return _rows(self.wrote | self.read) | {row for row, c in self.saw if c not in WHOSE}

    @cached_property
    def _states(self) -> dict[RowId, list[Values]]:
        """Each row that it changed: as it is now, and before and after each change."""
        states: dict[RowId, list[Values]] = {}
        for change in self.entry.changes:
            if _row(change) not in states:
                rows = apps.get_model(change["model"])._base_manager.filter(pk=change["id"])
                states[_row(change)] = [] if is_whole_row(change) else list(rows.values())
            states[_row(change)] += filter(None, (change["before"], change["after"]))
        return states


def _row(change: Change) -> RowId:
    return change["model"], change["id"]


def _overlap(some: set[Value], others: set[Value]) -> bool:
    """A key of a JSON object overlaps itself and the whole object, but no other key."""
    return bool(some & (others | _columns(others)) or _columns(some) & others)


def _columns(values: Iterable[Value]) -> set[Value]:
    return {(row, column.partition(".")[0]) for row, column in values}


def _rows(values: Iterable[Value]) -> set[RowId]:
    return {row for row, _column in values}


def _whole(values: Iterable[Value]) -> set[RowId]:
    return {row for row, column in values if column == WHOLE_ROW}
