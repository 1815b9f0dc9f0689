"""Which entries belong to which session."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q

from campaigns.models import Campaign, Session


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

    def holds(self, position: float) -> bool:
        return self.start <= position and (self.end is None or position < self.end)


def chapters_of(campaign: Campaign) -> list[Chapter]:
    sessions = list(campaign.sessions.select_related("publication"))
    if not sessions:
        return [Chapter(None)]
    # Half a revision early, for passages inserted before a session's first entry.
    breaks = [session.begins - 0.5 for session in sessions[1:]]
    return [
        Chapter(session, start, end)
        for session, start, end in zip(sessions, [0, *breaks], [*breaks, None], strict=True)
    ]


def span(chapters: Sequence[Chapter]) -> Q:
    return Chapter(None, chapters[0].start, chapters[-1].end).entries
