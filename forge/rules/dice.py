"""Dice are passed in, so that the rules never reach for randomness themselves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

T = TypeVar("T")

ACTION_DIE = 6
CHALLENGE_DIE = 10
ORACLE_DIE = 100


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """A number from 1 to `sides`."""


@dataclass(frozen=True)
class FairDice:
    """Dice over a generator, such as `secrets.randbelow` or `Random(seed).randrange`."""

    below: Callable[[int], int]

    def roll(self, sides: int) -> int:
        return self.below(sides) + 1


def pick(dice: Dice, things: Sequence[T]) -> T:
    return things[dice.roll(len(things)) - 1]


def shuffled(dice: Dice, things: Sequence[T]) -> list[T]:
    left = list(things)
    return [left.pop(dice.roll(len(left)) - 1) for _ in things]
