"""Undo: play an entry's changes backwards, unless somebody has built on them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from django.apps import apps
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns.act import WHOLE_ROW, Act
from campaigns.changes import Change, is_whole_row, references
from campaigns.models import Entry, Member
from forge.rules.refusal import Refusal

RowId = tuple[str, int]


def next_to_undo(member: Member) -> Entry | None:
    """Undo stops at what can't be undone, rather than skip to something older by surprise."""
    own = member.campaign.entries.standing().filter(user=member.user_id)
    latest = own.defer("changes", "relied_on").last()
    if latest is None or not latest.undoable:
        return None
    # A secret that they made is no longer theirs once the campaign has a guide.
    return None if latest.audience == Entry.Audience.GUIDES and not member.keeps_secrets else latest


def undo(act: Act, *, expected: int | None = None) -> Entry:
    """`expected` is the revision that the player's page offered to undo."""
    entry = next_to_undo(act.member)
    if entry is None:
        raise Refusal(_("There is nothing of yours to undo."))
    if expected is not None and expected != entry.revision:
        raise Refusal(_("This page was out of date, so nothing was undone. Try again."))
    _check_nobody_built_on(entry)
    for change in reversed(entry.changes):
        _reverse(act, change)
    act.change(entry, undone=True)
    act.log_as(Entry.Kind.UNDO)
    act.entry.audience = entry.audience
    act.tell(_("Undone: %(what)s") % {"what": summary(entry)})
    return entry


def summary(entry: Entry) -> str:
    return Truncator(str(entry)[:200]).chars(100)


@dataclass(frozen=True)
class Footprint:
    """The values that an entry wrote, those that it read, and the rows that it points at."""

    wrote: set[tuple[RowId, str]]
    read: set[tuple[RowId, str]]
    points_at: set[RowId]

    @classmethod
    def of(cls, entry: Entry) -> Self:
        footprint = cls(set(), {((model, pk), f) for model, pk, f in entry.relied_on}, set())
        for change in entry.changes:
            fields = [WHOLE_ROW] if is_whole_row(change) else change["after"]
            footprint.wrote.update(((change["model"], change["id"]), f) for f in fields)
            for values in (change["before"], change["after"]):
                footprint.points_at.update(references(change["model"], values))
        return footprint

    def builds_on(self, earlier: "Footprint") -> bool:
        used = self.wrote | self.read
        return bool(
            used & earlier.wrote
            or _whole(earlier.wrote) & (_rows(used) | self.points_at)
            or _whole(used) & (_rows(earlier.wrote) | earlier.points_at)
        )


def _rows(values: Iterable[tuple[RowId, str]]) -> set[RowId]:
    return {row for row, _field in values}


def _whole(values: Iterable[tuple[RowId, str]]) -> set[RowId]:
    return {row for row, field in values if field == WHOLE_ROW}


def _check_nobody_built_on(entry: Entry) -> None:
    footprint = Footprint.of(entry)
    for later in entry.campaign.entries.standing().filter(revision__gt=entry.revision).iterator():
        if Footprint.of(later).builds_on(footprint):
            if later.audience != Entry.Audience.EVERYONE:
                raise Refusal(_("That can’t be undone, because someone has since built on it."))
            raise Refusal(
                _("That can’t be undone, because %(ally)s has since built on it: “%(what)s”")
                % {"ally": later.speaker, "what": summary(later)}
            )


def _reverse(act: Act, change: Change) -> None:
    model = apps.get_model(change["model"])
    before = {
        column: model._meta.get_field(column).to_python(value)
        for column, value in (change["before"] or {}).items()
    }
    if change["after"] is None:
        act.create(model(pk=change["id"], **before))
        return
    row = model._base_manager.get(pk=change["id"])
    if change["before"] is None:
        act.delete(row)
    else:
        act.change(row, **before)
