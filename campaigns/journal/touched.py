"""Which older entries a change has made stale, wherever the log is shown."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Model, QuerySet

from campaigns.models import Entry
from campaigns.moves.models import FailureMark, Lesson, MoveMade, OutcomeTaken, Roll, RollRevision
from campaigns.write_path.changes import Changes


def touched_entries(changes: Changes, in_hand: Sequence[Model]) -> set[int]:
    """The older entries whose cards have changed. A new row's entry is new itself."""
    rolls = changes.ids(Roll)
    for model in (RollRevision, FailureMark):
        rolls |= changes.pointed_at(model, "roll_id")
    moves = changes.ids(MoveMade) | changes.pointed_at(OutcomeTaken, "move_id")
    touched = changes.ids(Entry)
    for row in in_hand:
        if isinstance(row, Roll) and row.pk in rolls:
            rolls.remove(row.pk)
            touched.add(row.entry_id)
    touched.update(_entries_of(Roll.objects.all(), rolls - changes.created(Roll)))
    touched.update(_entries_of(MoveMade.objects.all(), moves - changes.created(MoveMade)))
    touched.update(_entries_of(Lesson.objects.all(), changes.ids(Lesson), "roll__entry"))
    return touched


def _entries_of(rows: QuerySet[Any], ids: set[int], path: str = "entry") -> list[int]:
    return list(rows.filter(pk__in=ids).order_by().values_list(path, flat=True)) if ids else []
