"""Undo: play an entry's changes backwards, unless somebody has built on them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns.models import Entry, Member, Session
from campaigns.write_path.act import WHOLE_ROW, Act
from campaigns.write_path.changes import Change, columns_of, is_whole_row, label, references
from forge.rules.refusal import Refusal

RowId = tuple[str, int]

# By name, because characters are built on this app.
CHARACTER = "characters.character"


def next_to_undo(member: Member) -> Entry | None:
    """It may be one that can't be undone. Undo stops there, rather than skip it by surprise."""
    own = Entry.objects.standing().filter(campaign=member.campaign_id, user=member.user_id)
    latest = own.defer("changes", "relied_on").order_by("-revision").first()
    if latest is None:
        return None
    # A secret that they made is no longer theirs once the campaign has a guide.
    return None if latest.audience == Entry.Audience.GUIDES and not member.keeps_secrets else latest


def undo(act: Act, *, expected: int | None = None) -> Entry:
    """`expected` is the revision that the player's page offered to undo."""
    entry = next_to_undo(act.member)
    if entry is None:
        raise Refusal(_("There is nothing of yours to undo."))
    if not entry.undoable:
        raise Refusal(
            _("Undo stops here, at something that can’t be taken back: “%s”") % summary(entry)
        )
    if expected is not None and expected != entry.revision:
        raise Refusal(_("This page was out of date, so nothing was undone. Try again."))
    _check_names_are_known(entry)
    _check_nobody_built_on(entry, act.member)
    try:
        with transaction.atomic():
            for change in reversed(entry.changes):
                _reverse(act, change)
    except IntegrityError:
        raise Refusal(
            _("That can’t be undone: something else has since taken its place.")
        ) from None
    except ValidationError as error:
        raise _from_another_version(_("a value that no longer fits")) from error
    # Words that were posted by mistake go back to being their writer's alone.
    is_passage = entry.kind == Entry.Kind.PASSAGE
    act.change(entry, undone=True, audience=Entry.Audience.WRITER if is_passage else entry.audience)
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
    deletes: bool

    @classmethod
    def of(cls, entry: Entry) -> Self:
        footprint = cls(
            wrote={((label(entry), entry.pk), "text")},
            read={((model, pk), field) for model, pk, field in entry.relied_on},
            points_at=set(),
            deletes=any(change["after"] is None for change in entry.changes),
        )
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
            # A row can only be put back where it was if that place is as it was left.
            or (earlier.deletes and self.wrote & earlier.read)
            or _whole(earlier.wrote) & (_rows(used) | self.points_at)
            or _whole(used) & (_rows(earlier.wrote) | earlier.points_at)
        )


def _rows(values: Iterable[tuple[RowId, str]]) -> set[RowId]:
    return {row for row, _field in values}


def _whole(values: Iterable[tuple[RowId, str]]) -> set[RowId]:
    return {row for row, field in values if field == WHOLE_ROW}


def _check_names_are_known(entry: Entry) -> None:
    named = [(model, [column]) for model, _pk, column in entry.relied_on]
    named += [(c["model"], c["before"] or c["after"] or []) for c in entry.changes]
    for model, columns in named:
        if not (known := columns_of(model)):
            raise _from_another_version(model)
        if unknown := set(columns) - {*known, WHOLE_ROW}:
            raise _from_another_version(f"{model}.{min(unknown)}")


def _from_another_version(what: str) -> Refusal:
    return Refusal(
        _(
            "That can’t be undone: the log holds something from another version of Forge, which "
            "this one can’t read (%s). You can still make the change by hand."
        )
        % what
    )


def _check_nobody_built_on(entry: Entry, member: Member) -> None:
    footprint = Footprint.of(entry)
    for later in member.campaign.entries.standing().filter(revision__gt=entry.revision).iterator():
        # What it built on can't be told from names that mean nothing now.
        _check_names_are_known(later)
        if Footprint.of(later).builds_on(footprint) or _overtakes(later, entry, member):
            if later.audience != Entry.Audience.EVERYONE:
                raise Refusal(_("That can’t be undone, because someone has since built on it."))
            raise Refusal(
                _("That can’t be undone, because %(ally)s has since built on it: “%(what)s”")
                % {"ally": later.speaker, "what": summary(later)}
            )


def _overtakes(later: Entry, entry: Entry, member: Member) -> bool:
    """Whether play has gone on in a session that it began or ended, or it is no longer theirs."""
    if later.is_play and any(
        change["model"] == label(Session) and (is_whole_row(change) or "ended" in change["after"])
        for change in entry.changes
    ):
        return True
    standing = {
        (label(member), member.pk): {"role"},
        (CHARACTER, entry.character_id): {"player_id", "retired"},
    }
    return any(
        standing.get((change["model"], change["id"]), set()).intersection(change["after"] or ())
        for change in later.changes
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
