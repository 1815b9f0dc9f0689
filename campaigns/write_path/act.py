"""The one write path. Every change to a campaign is an action run by `perform`."""

import secrets
from collections.abc import Callable
from copy import deepcopy
from functools import cached_property
from typing import Any, Protocol, TypeVar

from django.db import transaction
from django.db.models import CASCADE, SET_NULL, ForeignObjectRel, Model

from campaigns.models import Campaign, Entry, Member, Session
from campaigns.write_path import current_session, stored_reads
from campaigns.write_path.changes import WHOLE_ROW, Change, Values, label, snapshot
from campaigns.write_path.reads import recording
from forge.accounts.models import User
from forge.rules.dice import Dice, FairDice

Row = TypeVar("Row", bound=Model)
T = TypeVar("T")

SYSTEM_DICE = FairDice(secrets.randbelow)


class AlreadyDone(Exception):
    """The request's one-time token has been seen before, on this entry."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry


class Speaker(Protocol):
    @property
    def pk(self) -> int: ...
    @property
    def name(self) -> str: ...


class Act:
    """One action in progress. Rows are written through it, so that its entry misses nothing."""

    def __init__(self, campaign: Campaign, user: User, dice: Dice, token: str) -> None:
        self.campaign = campaign
        self.user = user
        self.dice = dice
        self.may_open_session = True
        # The session that it was played in, once it is done. Bookkeeping is played in none.
        self.session: Session | None = None
        # The object behind each of the entry's changes.
        self.written: list[Model] = []
        self.entry = Entry(
            campaign=campaign,
            revision=campaign.revision + 1,
            position=campaign.revision + 1,
            user=user,
            speaker=user.username,
            token=token,
        )

    @cached_property
    def member(self) -> Member:
        for member in self.campaign.roster:
            if member.user_id == self.user.pk:
                return member
        raise Member.DoesNotExist

    def create(self, row: Row) -> Row:
        row.save(force_insert=True)
        self._record(row, None, snapshot(row))
        return row

    def change(self, row: Model, **values: Any) -> None:
        """A value that is left as it was has still been read."""
        before: Values = {}
        after: Values = {}
        for name, value in values.items():
            column = row._meta.get_field(name).attname  # type: ignore[union-attr]
            old = getattr(row, column)
            setattr(row, name, value)
            if getattr(row, column) != old:
                before[column], after[column] = deepcopy(old), deepcopy(getattr(row, column))
            elif isinstance(old, dict):
                # There is no telling which of its keys was meant.
                self.rely_on(row, column)
        if after:
            type(row)._base_manager.filter(pk=row.pk).update(**after)
            self._record(row, before, after)

    def delete(self, row: Model) -> None:
        # Django would cascade unseen, and undo could not put those rows back.
        for relation in row._meta.get_fields(include_hidden=True):
            if isinstance(relation, ForeignObjectRel):
                self._release(row, relation)
        self._record(row, snapshot(row), None)
        type(row)._base_manager.filter(pk=row.pk).delete()

    def rely_on(self, row: Model, *fields: str) -> None:
        """Note values that this action built on, where reading them is not recorded for it."""
        for field in fields or [WHOLE_ROW]:
            if (reliance := [label(row), row.pk, field]) not in self.entry.relied_on:
                self.entry.relied_on.append(reliance)

    def speak_for(self, character: Speaker) -> None:
        """Make the entry a character's, unless it is already another's."""
        if self.entry.character_id is None:
            self.entry.character_id, self.entry.speaker = character.pk, character.name

    def tell(self, sentence: str, *, about: Speaker | None = None) -> None:
        if about:
            self.speak_for(about)
            if about.pk != self.entry.character_id:
                sentence = f"{about.name}: {sentence}"
        self.entry.text = f"{self.entry.text} {sentence}".strip()

    def log_as(self, kind: Entry.Kind, headline: str = "") -> None:
        self.entry.kind = kind
        self.entry.headline = self.entry.headline or headline

    def stored_entry(self) -> Entry:
        """The entry, stored early so that rows can point at it."""
        if self.entry.pk is None:
            self.entry.save()
        return self.entry

    def forbid_undo(self) -> None:
        self.entry.undoable = False

    def note_change(self, row: Model) -> None:
        """For a change too large to record. Open pages hear of it, but it can't be undone."""
        self._record(row, {}, {})
        self.forbid_undo()

    def _release(self, row: Model, relation: ForeignObjectRel) -> None:
        name = relation.field.name
        for dependent in relation.field.model._base_manager.filter(**{name: row}):
            if relation.on_delete is CASCADE:
                self.delete(dependent)
            elif relation.on_delete is SET_NULL:
                self.change(dependent, **{name: None})

    def _record(self, row: Model, before: Values | None, after: Values | None) -> None:
        self.written.append(row)
        self.entry.changes.append(Change(model=label(row), id=row.pk, before=before, after=after))


def perform(
    campaign_id: int,
    user: User,
    action: Callable[[Act], T],
    *,
    token: str = "",
    dice: Dice | None = None,
) -> T:
    """Run an action with the campaign locked, and log it. A refusal leaves nothing behind.

    The action must read the rows that it changes itself: any read before the lock may be stale.
    """
    with transaction.atomic():
        campaign = Campaign.objects.select_for_update().get(pk=campaign_id)
        if token and (seen := campaign.entries.filter(token=token).order_by()[:1]):
            raise AlreadyDone(seen[0])
        # Every action reads the revision, so an entry with no recorded reads is an old one.
        with recording() as reads:
            act = Act(campaign, user, dice or SYSTEM_DICE, token)
            result = action(act)
        if act.entry.changes or act.entry.text:
            act.entry.relied_on += stored_reads.grouped(reads, act.entry.changes)
            act.entry.save()
            campaign.revision = act.entry.revision
            campaign.save(update_fields=["revision"])
            if act.entry.is_play and act.may_open_session:
                act.session = current_session.open_session_for(act.entry)
            elif act.entry.kind == Entry.Kind.UNDO:
                current_session.drop_empty_session(campaign)
        return result
