"""What failure has taught a character, and how fast."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from math import ceil

from django.db.models import Count, QuerySet, Sum
from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.moves.models import FailureMark, Roll
from forge.rules import Outcome, action_odds, failure
from forge.rules.legacies import experience_earned
from forge.rules.tracks import FULL_TRACK

MARKS_LISTED = 100
MOVES_LISTED = 10
# A forecast starts from this many rolls at +2, which a character's own rolls soon outweigh.
PRIOR_ROLLS = 10
PRIOR_TICKS = PRIOR_ROLLS * action_odds(bonus=2)[Outcome.MISS]

Cause = FailureMark.Cause


@dataclass(frozen=True)
class Point:
    """The failure track just after a mark. `x` and `y` are percentages of the chart."""

    when: datetime
    rolls: int
    cause: str
    change: int
    ticks: int
    x: float

    @property
    def is_lesson(self) -> bool:
        return self.cause == Cause.LESSON

    @property
    def reason(self) -> str:
        return str(Cause(self.cause).label)

    @property
    def y(self) -> float:
        return _height(self.ticks)

    @property
    def y_before(self) -> float:
        return _height(self.ticks - self.change)


class Learning:
    def __init__(self, character: Character, rolls: QuerySet[Roll]) -> None:
        self.character = character
        self.rolls = rolls.filter(character=character)

    @cached_property
    def roll_times(self) -> list[datetime]:
        return sorted(self.rolls.values_list("entry__created", flat=True))

    @cached_property
    def points(self) -> list[Point]:
        points, ticks = [], 0
        marks = self.character.failure_marks.values_list("created", "cause", "ticks")
        for when, cause, change in marks:
            ticks += change
            rolls = bisect_right(self.roll_times, when)
            x = 100 * rolls / max(1, len(self.roll_times))
            points.append(Point(when, rolls, cause, change, ticks, x))
        return points

    @property
    def path(self) -> str:
        return f"M0 100{''.join(f'H{point.x:.2f}V{point.y:g}' for point in self.points)}H100"

    @property
    def lessons(self) -> list[Point]:
        return [point for point in self.points if point.is_lesson]

    @property
    def listed(self) -> list[Point]:
        """Every lesson, and the latest marks."""
        older = self.points[:-MARKS_LISTED]
        return [*(point for point in older if point.is_lesson), *self.points[-MARKS_LISTED:]]

    @property
    def ticks_to_go(self) -> int:
        return failure.ticks_until_learning(self.character.failure_ticks)

    @cached_property
    def rolls_to_go(self) -> int:
        """At the rate that their results, after burns and rerolls, call for ticks."""
        rolls, ticks, variant = PRIOR_ROLLS, PRIOR_TICKS, self.character.campaign.variant
        results = self.rolls.filter(marks_failure=True).order_by().values_list("kind", "outcome")
        for kind, outcome, times in results.annotate(Count("pk")):
            progress = kind == Roll.Kind.PROGRESS
            rolls += times
            ticks += times * failure.ticks_for(Outcome(outcome), progress=progress, variant=variant)
        return ceil(self.ticks_to_go * rolls / ticks)

    @property
    def experience(self) -> int:
        earned = self.character.experience_from_legacies
        return earned + self.character.experience_granted

    @cached_property
    def experience_from_failure(self) -> float:
        """Ticks from lessons and from vows fill the same boxes, so each earns its share."""
        paid = self.character.lessons.aggregate(
            ticks=Sum("quests_ticks", default=0), experience=Sum("experience", default=0)
        )
        quests = self.character.quests
        share = min(1, paid["ticks"] / quests) if quests else 0
        earned = share * experience_earned(quests) + paid["experience"]
        return float(max(0, min(self.experience, earned)))


@dataclass(frozen=True)
class Share:
    name: str
    part: float
    whole: int

    @property
    def percent(self) -> float:
        return 100 * self.part / self.whole if self.whole > 0 else 0


def experience_shares(learners: Sequence[Learning]) -> list[Share]:
    shares = [Share(x.character.name, x.experience_from_failure, x.experience) for x in learners]
    if len(shares) > 1:
        shares.append(
            Share(_("Everyone"), sum(s.part for s in shares), sum(s.whole for s in shares))
        )
    return shares


def ticks_by_move(characters: Sequence[Character], rolls: QuerySet[Roll]) -> list[Share]:
    """The moves that marked the most ticks."""
    marks = FailureMark.objects.filter(
        character__in=characters, roll__in=rolls, cause__in=[Cause.MISS, Cause.AIDED], ticks__gt=0
    )
    by_move = marks.values_list("roll__move__name").annotate(taught=Sum("ticks"))
    taught = list(by_move.order_by("-taught", "roll__move__name"))
    whole = sum(ticks for _name, ticks in taught)
    return [Share(name or _("No move"), ticks, whole) for name, ticks in taught[:MOVES_LISTED]]


def _height(ticks: int) -> float:
    return 100 - 100 * ticks / FULL_TRACK
