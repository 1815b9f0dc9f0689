"""What is in a book. Entries are read a batch at a time, so its length costs no memory."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, tzinfo
from enum import StrEnum, auto
from functools import cached_property
from math import inf, nextafter

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from campaigns.characters.crew import everyone
from campaigns.characters.models import Character
from campaigns.journal import stream
from campaigns.journal.chapters import Chapter, span
from campaigns.models import BookLevel, Campaign, Entry, Member, Session
from campaigns.models.entry import EntryQuerySet

BATCH = 200
# How many outcomes back a table's answer may already have been printed.
LABELS_KEPT = 20

PASSAGES = Q(kind=Entry.Kind.PASSAGE)
INCLUDED: dict[str, Q] = {
    BookLevel.STORY: PASSAGES | Q(roll__lesson__isnull=False),
    BookLevel.ROLLS: ~Q(kind__in=[Entry.Kind.BOOKKEEPING, Entry.Kind.FOLLOW_UP]),
    BookLevel.EVERYTHING: Q(),
}


class Appendix(StrEnum):
    TRUTHS = auto()
    MAPS = auto()
    PEOPLE = auto()
    NOTEBOOK = auto()
    LEDGER = auto()


@dataclass(frozen=True)
class Book:
    campaign: Campaign
    # None for somebody who has only a published link.
    reader: Member | None
    chapters: list[Chapter]
    detail: str = BookLevel.ROLLS
    zone: tzinfo = UTC
    # The reader's own notes, and what is hidden if they guide. A book is made to be handed round.
    with_secrets: bool = False
    # The one character whose story it is, if it isn't everyone's.
    follows: Character | None = None
    appendices: frozenset[Appendix] = frozenset()

    @property
    def entries(self) -> QuerySet[Entry]:
        """All that the reader may know of these sessions, at any level of detail."""
        return self._readable(span(self.chapters))

    @property
    def told(self) -> QuerySet[Entry]:
        """Those that are printed."""
        return self.entries.filter(self._printed)

    @property
    def shows_rolls(self) -> bool:
        return self.detail != BookLevel.STORY

    @property
    def shows_everything(self) -> bool:
        return self.detail == BookLevel.EVERYTHING

    @property
    def sessions(self) -> list[Session]:
        return [chapter.session for chapter in self.chapters if chapter.session]

    @property
    def subtitle(self) -> str:
        return f"{self.follows.name}: {self._span}" if self.follows else self._span

    @property
    def _span(self) -> str:
        match self.sessions:
            case []:
                return _("Before the first session")
            case [only]:
                return only.heading
            case sessions:
                numbers = {"first": sessions[0].number, "last": sessions[-1].number}
                return _("Sessions %(first)d to %(last)d") % numbers

    @property
    def dates(self) -> list[date]:
        """The first and the last, or just one if they are the same. Empty if an end isn't known."""
        dates = [session.date for session in self.sessions if session.date]
        is_known = dates and self.sessions[0].date and self.sessions[-1].date
        return sorted({min(dates), max(dates)}) if is_known else []

    @cached_property
    def cast(self) -> list[Character]:
        if self.follows:
            return [self.follows]
        appear = set(self.entries.order_by().values_list("character_id", flat=True).distinct())
        return [character for character in everyone(self.campaign) if character.pk in appear]

    @cached_property
    def has_several_voices(self) -> bool:
        """A guide has no character, and so is not in the cast."""
        writers = self.told.filter(PASSAGES).order_by().values("user").distinct()
        return len(self.cast) > 1 or len(writers[:2]) > 1

    def signature(self, entry: Entry) -> str:
        """Whose voice a passage is in, if there is more than one to tell apart."""
        is_signed = entry.kind == Entry.Kind.PASSAGE and not entry.is_private
        return self.speaker(entry) if is_signed and self.has_several_voices else ""

    def speaker(self, entry: Entry) -> str:
        """With no character it is an account's name, which a published page keeps to itself."""
        return entry.speaker if entry.character_id or self.reader else _("Narrator")

    def batches(self, chapter: Chapter) -> Iterator[list[stream.Item]]:
        left = chapter
        labels: deque[str] = deque(maxlen=LABELS_KEPT)
        while True:
            included = self._readable(left.entries & self._printed).in_stream()
            batch = list(stream.with_cards(included).order_by("position")[:BATCH])
            if batch:
                yield [_once(item, labels) for item in stream.items(self.campaign, batch)]
            if len(batch) < BATCH:
                return
            # One lower bound, not a second beside the first: SQLite would seek by only one.
            left = replace(left, start=nextafter(batch[-1].position, inf))

    @property
    def _printed(self) -> Q:
        if not self.follows:
            return INCLUDED[self.detail]
        # What is told in no character's voice is part of everyone's story.
        own = Q(character_id=self.follows.pk) | PASSAGES & Q(character_id=None)
        return INCLUDED[self.detail] & own

    def _readable(self, wanted: Q) -> EntryQuerySet:
        entries = self.campaign.entries.standing()
        if self.reader and self.with_secrets:
            return entries.visible_to(self.reader).filter(wanted)
        return entries.public().filter(wanted)


def _once(item: stream.Item, labels: deque[str]) -> stream.Item:
    """Without an answer that a move's outcome has already told, as Pay the Price does."""
    labels.extend(one.label for card in item.cards if card.move for one in card.move.taken.all())
    untold = []
    for rolled in item.oracle_rolls:
        told = next((label for label in labels if label.endswith(f": {rolled.text}")), None)
        if told and not (rolled.detail or rolled.question or rolled.match):
            labels.remove(told)
        else:
            untold.append(rolled)
    return replace(item, oracle_rolls=untold)
