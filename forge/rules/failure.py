"""The failure track: Mark Your Failure, and Learn from Your Failures."""

from dataclasses import dataclass
from enum import StrEnum

from forge.rules.rolls import Outcome
from forge.rules.tracks import TICKS_PER_BOX

# Not in Datasworn: Forge words this move itself, for every game.
LEARN_FROM_YOUR_FAILURES = "move:forge/failure/learn_from_your_failures"
TICKS_TO_LEARN = 6 * TICKS_PER_BOX
ACTION_MISS_TICKS = 1
EXPERIENCE_PER_DISCARDED_ABILITY = 2
NEXT_STEPS_MOMENTUM = 3


class Variant(StrEnum):
    STARFORGED = "starforged"
    DELVE = "delve"

    @property
    def progress_miss_ticks(self) -> int:
        return 2 if self is Variant.DELVE else 3

    @property
    def keeps_windfall(self) -> bool:
        """Whether a discarded asset's experience is kept, or must be spent at once."""
        return self is Variant.DELVE


class Choice(StrEnum):
    """What a strong hit on Learn from Your Failures offers."""

    CHANGE_COURSE = "change_course"
    MAKE_IT_RIGHT = "make_it_right"
    READY_NEXT_STEPS = "ready_next_steps"


@dataclass(frozen=True)
class Reward:
    quests_ticks: int = 0
    experience: int = 0


def ticks_for(outcome: Outcome, *, progress: bool, variant: Variant) -> int:
    if outcome is not Outcome.MISS:
        return 0
    return variant.progress_miss_ticks if progress else ACTION_MISS_TICKS


def ticks_until_learning(ticks: int) -> int:
    return max(0, TICKS_TO_LEARN - ticks)


def reward(outcome: Outcome, variant: Variant) -> Reward:
    if variant is Variant.DELVE:
        return Reward(experience={Outcome.STRONG_HIT: 3, Outcome.WEAK_HIT: 2}.get(outcome, 1))
    return Reward(quests_ticks={Outcome.STRONG_HIT: 4, Outcome.WEAK_HIT: 2}.get(outcome, 1))


def windfall(marked_abilities: int) -> int:
    return marked_abilities * EXPERIENCE_PER_DISCARDED_ABILITY
