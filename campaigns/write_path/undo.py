"""Undo: play an entry's changes backwards, unless somebody has built on them."""

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns.models import Entry, Member, Session
from campaigns.write_path import stored_reads
from campaigns.write_path.act import Act
from campaigns.write_path.changes import WHOLE_ROW, columns_of, is_whole_row, label
from campaigns.write_path.footprint import CHARACTER, Footprint
from campaigns.write_path.limits import Breaches, first_over_a_limit
from campaigns.write_path.reads import unrecorded
from campaigns.write_path.reversing import reverse
from forge.rules.refusal import Refusal

__all__ = ["CHARACTER", "Footprint", "next_to_undo", "summary", "undo"]

# The column in which a roll asks an ally something. By name, because moves are built on this app.
QUESTION = ("moves.roll", "asks_aided")


def next_to_undo(member: Member) -> Entry | None:
    """It may be one that can't be undone. Undo stops there, rather than skip it by surprise."""
    own = Entry.objects.standing().filter(campaign=member.campaign_id, user=member.user_id)
    latest = own.defer("changes", "relied_on").order_by("-revision").first()
    if latest is None:
        return None
    # A secret that they made is no longer theirs once the campaign has a guide.
    return None if latest.audience == Entry.Audience.GUIDES and not member.keeps_secrets else latest


@unrecorded()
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
    later = list(act.campaign.entries.standing().filter(revision__gt=entry.revision))
    # What a later entry built on can't be told from names that mean nothing now.
    for one in (entry, *later):
        _check_names_are_known(one)
    declined = [one for one in later if _only_declines(one, entry)]
    later = [one for one in later if one not in declined]
    _check_nobody_built_on(entry, later, act.member)
    try:
        with transaction.atomic():
            _take_back(act, entry, declined, later)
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


def _take_back(act: Act, entry: Entry, declined: list[Entry], later: list[Entry]) -> None:
    breaches = Breaches(act.campaign.pk) if later else None
    for one in (*declined, entry):
        for change in reversed(one.changes):
            reverse(act, change)
    for answer in declined:
        act.change(answer, undone=True)
    if breaches and breaches.turn_on(entry) and (over := first_over_a_limit(act, later, breaches)):
        raise _built_on_by(over)


def _only_declines(later: Entry, entry: Entry) -> bool:
    """Saying no to an entry's question builds nothing on it, and is undone with it."""
    model, column = QUESTION
    return len(later.changes) == 1 and any(
        (change["model"], change["after"]) == (model, {column: True})
        and later.changes[0] == {**change, "before": change["after"], "after": change["before"]}
        for change in entry.changes
    )


def _check_names_are_known(entry: Entry) -> None:
    reads = (*stored_reads.declared(entry.relied_on), *stored_reads.recorded(entry.relied_on))
    named = [(model, [column.partition(".")[0]]) for model, _pk, column in reads]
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


def _check_nobody_built_on(entry: Entry, later: list[Entry], member: Member) -> None:
    footprint = Footprint.of(entry)
    for one in later:
        if Footprint.of(one).builds_on(footprint) or _overtakes(one, entry, member):
            raise _built_on_by(one)


def _built_on_by(later: Entry) -> Refusal:
    if later.audience != Entry.Audience.EVERYONE:
        return Refusal(_("That can’t be undone, because someone has since built on it."))
    return Refusal(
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
