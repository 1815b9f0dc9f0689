"""Which entries a live page shows, and which of them a change has made stale."""

from collections.abc import Sequence

from django.db.models import OuterRef, Subquery

from campaigns.changes import Changes
from campaigns.characters.sheet import Sheet
from campaigns.journal import stream
from campaigns.models import Entry, Member, Session
from campaigns.moves.models import FailureMark, Lesson, MoveMade, OutcomeTaken, Roll, RollRevision

ENTRIES_SHOWN = 30
CARDS_LAID_OUT = 3


class LiveLog(list[stream.Item]):
    """The items to send, and what goes with them."""

    # The latest session, if its heading has to be drawn.
    session: Session | None = None
    draws_heading = False
    # The ids and positions of passages that the page may be showing, and must now hide.
    gone: Sequence[tuple[int, str]] = ()


def live_items(
    member: Member,
    sheet: Sheet | None,
    *,
    pinned: set[int],
    since: int | None,
    changes: Changes,
) -> LiveLog:
    """`pinned` entries are shown however old they are."""
    campaign = member.campaign
    newest_first = campaign.entries.visible_to(member).in_stream().order_by("-position")
    latest = list(newest_first.values_list("pk", "revision", "kind")[:ENTRIES_SHOWN])
    cards = [pk for pk, _revision, kind in latest if kind in (Entry.Kind.ROLL, Entry.Kind.MOVE)]
    wanted = {pk for pk, revision, _kind in latest if since is None or revision > since}
    if since is not None:
        wanted |= _touched(changes)
        # Their buttons depend on the sheet, and each new card folds an old one away.
        if sheet:
            wanted.update(cards[: CARDS_LAID_OUT + len(wanted.intersection(cards))])
    entries = Entry.objects.visible_to(member).in_stream().filter(pk__in=wanted | pinned)
    begun = campaign.sessions.filter(begins=OuterRef("revision")).values("number")[:1]
    shown = list(stream.with_cards(entries).annotate(opens=Subquery(begun)).order_by("position"))
    log = LiveLog(stream.items(campaign, shown, sheet, cards[:CARDS_LAID_OUT]))

    # A session can also start by itself with an entry, and go again when that is undone.
    opened = since is None or any(entry.opens and entry.revision > since for entry in shown)
    if opened or changes.touch(Session) or changes.touch(Entry):
        log.draws_heading, log.session = True, campaign.sessions.last()
    if hidden := changes.ids(Entry) - {entry.pk for entry in shown}:
        passages = campaign.entries.filter(pk__in=hidden, kind=Entry.Kind.PASSAGE)
        log.gone = [(pk, repr(position)) for pk, position in passages.values_list("pk", "position")]
    return log


def _touched(changes: Changes) -> set[int]:
    rolls = changes.ids(Roll)
    for model in (RollRevision, FailureMark):
        rolls |= changes.pointed_at(model, "roll_id")
    moves = changes.ids(MoveMade) | changes.pointed_at(OutcomeTaken, "move_id")
    return {
        *changes.ids(Entry),
        *Roll.objects.filter(pk__in=rolls).values_list("entry", flat=True),
        *MoveMade.objects.filter(pk__in=moves).values_list("entry", flat=True),
        *Lesson.objects.filter(pk__in=changes.ids(Lesson)).values_list("roll__entry", flat=True),
    }
