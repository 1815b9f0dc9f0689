"""Action rolls and progress rolls."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from enum import StrEnum

from forge.rules.dice import ACTION_DIE, CHALLENGE_DIE
from forge.rules.tracks import full_boxes

SCORE_CAP = 10


class Outcome(StrEnum):
    STRONG_HIT = "strong_hit"
    WEAK_HIT = "weak_hit"
    MISS = "miss"

    def is_better_than(self, other: "Outcome") -> bool:
        return BY_DICE_BEATEN.index(self) > BY_DICE_BEATEN.index(other)


BY_DICE_BEATEN = (Outcome.MISS, Outcome.WEAK_HIT, Outcome.STRONG_HIT)


@dataclass(frozen=True, kw_only=True)
class Result(ABC):
    """A score set against the two challenge dice."""

    challenge: tuple[int, int]
    counted_as: Outcome | None = None

    def __post_init__(self) -> None:
        first, second = self.challenge
        _check_die("A challenge die", first, CHALLENGE_DIE)
        _check_die("A challenge die", second, CHALLENGE_DIE)

    @property
    @abstractmethod
    def score(self) -> int: ...

    @property
    def beaten(self) -> tuple[bool, bool]:
        return self.score > self.challenge[0], self.score > self.challenge[1]

    @property
    def match(self) -> bool:
        return self.challenge[0] == self.challenge[1]

    @property
    def dice_outcome(self) -> Outcome:
        return BY_DICE_BEATEN[sum(self.beaten)]

    @property
    def outcome(self) -> Outcome:
        return self.counted_as or self.dice_outcome


@dataclass(frozen=True, kw_only=True)
class ActionRoll(Result):
    die: int
    bonus: int
    momentum: int = 0
    burned: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_die("The action die", self.die, ACTION_DIE)

    @property
    def cancelled(self) -> bool:
        return self.momentum == -self.die

    @property
    def total(self) -> int:
        return (0 if self.cancelled else self.die) + self.bonus

    @property
    def capped(self) -> bool:
        return self.total > SCORE_CAP

    @property
    def score(self) -> int:
        return min(SCORE_CAP, self.total if self.burned is None else self.burned)

    def burning(self, momentum: int) -> "ActionRoll | None":
        """This roll with momentum as its score, or None where that would not improve it."""
        if momentum <= 0 or self.burned is not None:
            return None
        burned = replace(self, burned=momentum, counted_as=None)
        improves = all(map(burned.outcome.is_better_than, (self.outcome, self.dice_outcome)))
        return burned if improves else None


@dataclass(frozen=True, kw_only=True)
class ProgressRoll(Result):
    ticks: int
    # Take Decisive Action from a bad spot.
    bad_spot: bool = False

    @property
    def score(self) -> int:
        return full_boxes(self.ticks)

    @property
    def outcome(self) -> Outcome:
        if self.counted_as or not self.bad_spot:
            return super().outcome
        if self.dice_outcome is Outcome.STRONG_HIT:
            return Outcome.STRONG_HIT if self.match else Outcome.WEAK_HIT
        return Outcome.MISS


def action_roll(
    *, die: int, challenge: tuple[int, int], bonus: int = 0, momentum: int = 0
) -> ActionRoll:
    return ActionRoll(die=die, challenge=challenge, bonus=bonus, momentum=momentum)


def progress_roll(
    *, ticks: int, challenge: tuple[int, int], bad_spot: bool = False
) -> ProgressRoll:
    return ProgressRoll(ticks=ticks, challenge=challenge, bad_spot=bad_spot)


def _check_die(name: str, value: int, sides: int) -> None:
    if not 1 <= value <= sides:
        raise ValueError(f"{name} shows 1 to {sides}, not {value}.")
