"""Which entries a live page shows, and which of them a change has made stale."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from django.db.models import QuerySet

from campaigns.characters.sheet import Sheet
from campaigns.journal import stream
from campaigns.journal.touched import touched_entries
from campaigns.models import Entry, Member, Session
from campaigns.refresh_path.screens import Screen
from campaigns.world.names import NAMES

ENTRIES_SHOWN = 24
# static/css/outcomes.css folds a card's buttons away once this many have come after it.
CARDS_LAID_OUT = 3
CARD_KINDS = (Entry.Kind.ROLL, Entry.Kind.MOVE)
IN_STREAM = stream.with_cards(Entry.objects.in_stream().order_by())


@dataclass(frozen=True)
class LiveLog:
    items: list[stream.Item]
    # The latest session, if its heading has to be drawn.
    draws_heading: bool = False
    session: Session | None = None
    # The ids and positions of entries that the page may be showing, and must now hide.
    gone: Sequence[tuple[int, str]] = ()

    @property
    def is_cut_short(self) -> bool:
        return len(self.items) >= ENTRIES_SHOWN


def whole_log(screen: Screen, sheet: Sheet | None, pinned: Collection[int]) -> LiveLog:
    """The latest entries. Those that are `pinned` are shown however old they are."""
    member = screen.member
    entries = list(stream.with_cards(_newest_first(member))[:ENTRIES_SHOWN])
    cards = [entry.pk for entry in entries if entry.kind in CARD_KINDS]
    entries += _read(member, set(pinned) - {entry.pk for entry in entries})
    items = _items(screen, entries, sheet, cards[:CARDS_LAID_OUT])
    return LiveLog(items, draws_heading=True, session=screen.latest_session)


def news(screen: Screen, sheet: Sheet | None, also: set[int]) -> LiveLog:
    """The entries that are new or changed, and `also` these."""
    changes = screen.changes
    touched = touched_entries(changes, screen.act.written if screen.act else ())
    entries = _read(screen.member, changes.entry_ids | touched | also)
    shown = {entry.pk for entry in entries}
    items = _items(screen, entries, sheet, shown)
    # A session can start by itself with an entry, and go again when that is undone.
    if not (any(item.opens for item in items) or changes.touch(Session) or changes.touch(Entry)):
        return LiveLog(items)
    hidden = screen.campaign.entries.filter(pk__in=changes.ids(Entry) - shown)
    gone = [(pk, repr(position)) for pk, position in hidden.values_list("pk", "position")]
    return LiveLog(items, draws_heading=True, session=screen.latest_session, gone=gone)


def latest_cards(member: Member) -> set[int]:
    latest = _newest_first(member).values_list("pk", "kind")[:ENTRIES_SHOWN]
    return set([pk for pk, kind in latest if kind in CARD_KINDS][:CARDS_LAID_OUT])


def reworded(screen: Screen) -> set[int]:
    """The passages whose links now lead elsewhere, or all once sessions are merged or removed."""
    changes = screen.changes
    # Undo puts a session back, and changes the entry that it strikes out.
    came_back = changes.created(Session) and changes.touch(Entry)
    renumbered = came_back or any(change["after"] is None for change in changes.to(Session))
    if not (renumbered or changes.touch_any(NAMES)):
        return set()
    latest = _newest_first(screen.member).values_list("pk", "text")[:ENTRIES_SHOWN]
    return {pk for pk, text in latest if renumbered or "[[" in text}


def _read(member: Member, ids: set[int]) -> list[Entry]:
    if not ids:
        return []
    # Not through the campaign, or SQLite would walk all of its entries to find these few.
    return list(IN_STREAM.filter(pk__in=ids).visible_to(member))


def _items(
    screen: Screen, entries: list[Entry], sheet: Sheet | None, laid_out: Collection[int]
) -> list[stream.Item]:
    opened = _sessions_begun(screen, {entry.revision for entry in entries})
    entries = sorted(entries, key=lambda entry: entry.position)
    items = stream.items(screen.campaign, entries, sheet, laid_out)
    return [replace(item, opens=opened.get(item.entry.revision, 0)) for item in items]


def _sessions_begun(screen: Screen, revisions: set[int]) -> dict[int, int]:
    """The number of each session that begins at one of these revisions."""
    latest = screen.latest_session if revisions else None
    if latest is None:
        return {}
    if min(revisions) >= latest.begins:
        return {latest.begins: latest.number}
    begun = screen.campaign.sessions.filter(begins__in=revisions)
    return dict(begun.order_by().values_list("begins", "number"))


def _newest_first(member: Member) -> QuerySet[Entry]:
    return member.campaign.entries.visible_to(member).in_stream().order_by("-position")
