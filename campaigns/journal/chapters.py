"""Which entries belong to which session."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import floor

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from campaigns.models import Campaign, Session

# A session starts half a revision early, for passages inserted before its first entry.
EARLY = 0.5


@dataclass(frozen=True)
class Chapter:
    """A run of positions. Its session is None in a campaign where nobody has played yet."""

    session: Session | None
    start: float = 0
    end: float | None = None

    @property
    def entries(self) -> Q:
        before_the_end = Q() if self.end is None else Q(position__lt=self.end)
        return Q(position__gte=self.start) & before_the_end

    @property
    def has_times(self) -> bool:
        """Whether its entries were made when they were played."""
        return not (self.session and self.session.imported)

    def holds(self, position: float) -> bool:
        return self.start <= position and (self.end is None or position < self.end)


def chapters_of(campaign: Campaign) -> list[Chapter]:
    return _chapters(campaign.sessions.all()) or [Chapter(None)]


def chapter_numbered(campaign: Campaign, number: int) -> Chapter | None:
    return next(iter(_chapters(campaign.sessions.filter(number=number))), None)


def chapters_between(campaign: Campaign, first: float, last: float) -> list[Chapter]:
    """Those that hold these positions, and any between them."""
    numbers = campaign.sessions.values_list("number", flat=True)
    low, high = (numbers.filter(begins__lte=floor(at + EARLY)).last() or 0 for at in (first, last))
    return _chapters(campaign.sessions.filter(number__gte=low)[: high - low + 1]) or [Chapter(None)]


def _chapters(sessions: QuerySet[Session]) -> list[Chapter]:
    others = Session.objects.filter(campaign=OuterRef("campaign"))
    placed = sessions.select_related("publication").annotate(
        has_earlier=Exists(others.filter(number__lt=OuterRef("number"))),
        next_begins=Subquery(others.filter(number__gt=OuterRef("number")).values("begins")[:1]),
    )
    return [
        Chapter(
            session,
            session.begins - EARLY if session.has_earlier else 0,
            None if session.next_begins is None else session.next_begins - EARLY,
        )
        for session in placed
    ]


def span(chapters: Sequence[Chapter]) -> Q:
    return Chapter(None, chapters[0].start, chapters[-1].end).entries
