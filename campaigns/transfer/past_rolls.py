"""Moves, rolls and answers from another tool. `past_log.store` puts them in a draft's log.

roll = PastRoll("iron", 2, [Throw(die=1, first=6, second=7)], PastMove("Strike", key), kira)
roll.burn(8)
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace

from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.models import Entry
from campaigns.moves.actions.revisions import LONGEST_REASON, MOST_REVISIONS
from campaigns.moves.boosts import Boost
from campaigns.moves.models import MoveMade, OracleRoll, Roll, RollRevision
from forge.rules import Outcome, momentum
from forge.rules.abilities import Gift
from forge.rules.abilities.dice import SIDES
from forge.rules.rolls import Result
from forge.rules.tracks import FULL_TRACK

Cause = RollRevision.Cause

LARGEST_BONUS = 99
MOST_REASONS = 20
# For what has only a name. No Datasworn id has a hyphen.
UNKNOWN_MOVE = "move:another-tool/unknown"
UNKNOWN_TABLE = "oracle_rollable:another-tool/unknown"


@dataclass
class PastMove:
    """In the log by itself, it is a move that was made with no roll."""

    name: str
    key: str = ""
    character: Character | None = None

    def row(self, entry: Entry) -> MoveMade:
        return MoveMade(
            entry=entry,
            character_id=entry.character_id or 0,
            key=self.key[:255] or UNKNOWN_MOVE,
            name=self.name[:255],
            imported=True,
        )


@dataclass(frozen=True, kw_only=True)
class Throw:
    """The whole roll as it stood at one time. Impossible dice raise ValueError."""

    # None in a progress roll.
    die: int | None = None
    first: int
    second: int
    adds: int = 0
    burned: int | None = None
    counted_as: str = ""
    cause: str = Cause.ROLLED
    reason: str = ""

    def __post_init__(self) -> None:
        for name, sides in SIDES.items():
            _require(getattr(self, name), 1, sides)
        _require(self.adds, -LARGEST_BONUS, LARGEST_BONUS)
        _require(self.burned, 1, momentum.MAXIMUM + 5)


@dataclass
class PastRoll:
    """What Forge couldn't store raises ValueError, and changes nothing."""

    # The stat and its value, or the track and its ticks.
    label: str
    value: int
    throws: list[Throw]
    move: PastMove | None = None
    character: Character | None = None
    # Why some of its adds were given, and how many for each.
    reasons: Sequence[tuple[str, int]] = field(default_factory=list)
    # Known only where it cancelled the action die.
    momentum: int = 0

    def __post_init__(self) -> None:
        _require(self.value, *((0, FULL_TRACK) if self.is_progress else (-9, LARGEST_BONUS)))
        _require(len(self.reasons), 0, MOST_REASONS)
        for _reason, adds in self.reasons:
            _require(adds, -LARGEST_BONUS, LARGEST_BONUS)

    @property
    def is_progress(self) -> bool:
        return self.throws[0].die is None

    @property
    def result(self) -> Result:
        return _result(self.rows()[1][-1])

    def reroll(self, die: int | None, first: int | None, second: int | None) -> None:
        """None leaves a die as it was."""
        was = self.throws[-1]
        if self.is_progress and die is not None:
            raise ValueError("A progress roll has no action die.")
        now = replace(
            was,
            die=was.die if die is None else die,
            first=was.first if first is None else first,
            second=was.second if second is None else second,
        )
        self._revise(now, Cause.REROLLED)

    def burn(self, score: int) -> None:
        if self.is_progress or self.throws[-1].burned is not None:
            raise ValueError("Momentum can't be burned on this roll.")
        self._revise(replace(self.throws[-1], burned=score), Cause.BURNED)

    def count_as(self, outcome: Outcome, reason: str = "") -> None:
        self._revise(self.throws[-1], Cause.COUNTED, outcome, reason[:LONGEST_REASON])

    def rows(self) -> tuple[Roll, list[RollRevision]]:
        """Closed, and marking nothing. The roll has yet to be given its entry and its move."""
        roll = Roll(
            character_id=self.character.pk if self.character else 0,
            kind=Roll.Kind.PROGRESS if self.is_progress else Roll.Kind.ACTION,
            label=self.label[:400],
            value=self.value,
            momentum=self.momentum,
            boosts=[Boost(why[:400], Gift(adds=adds)).stored() for why, adds in self.reasons],
            marks_failure=False,
            current=False,
            settled=True,
        )
        revisions = [RollRevision(roll=roll, **asdict(throw)) for throw in self.throws]
        for revision in revisions:
            roll.outcome = revision.outcome = _result(revision).outcome
        return roll, revisions

    def _revise(self, now: Throw, cause: str, counted_as: str = "", reason: str = "") -> None:
        _require(len(self.throws), 1, MOST_REVISIONS - 1)
        self.throws.append(replace(now, cause=cause, counted_as=counted_as, reason=reason))


@dataclass
class PastAnswer:
    table: str
    value: int
    text: str
    key: str = ""
    question: str = ""
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.question} {self.table}: {self.text}".strip()

    def row(self, entry: Entry, *, match: bool) -> OracleRoll:
        return OracleRoll(
            entry=entry,
            key=self.key[:255] or UNKNOWN_TABLE,
            table=self.table[:255] or _("Oracle"),
            value=self.value,
            text=self.text or "—",
            question=self.question,
            detail=self.detail,
            match=match,
        )


def _result(revision: RollRevision) -> Result:
    result = revision.result
    assert result
    return result


def _require(number: int | None, low: int, high: int) -> None:
    if number is not None and not low <= number <= high:
        raise ValueError(f"{number} is not from {low} to {high}.")
