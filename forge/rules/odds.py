"""Exact odds, counted over every way that the dice can fall."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product
from types import MappingProxyType

from forge.rules.dice import ACTION_DIE, CHALLENGE_DIE
from forge.rules.rolls import Outcome, Result, action_roll, progress_roll

Odds = Mapping[Outcome, Fraction]

CHALLENGES = [(a, b) for a, b in product(range(1, CHALLENGE_DIE + 1), repeat=2)]


@lru_cache(maxsize=1024)
def action_odds(*, bonus: int = 0, momentum: int = 0, burn: bool = False) -> Odds:
    """With `burn`, momentum is burned whenever it improves the result."""
    rolls = (
        action_roll(die=die, challenge=challenge, bonus=bonus, momentum=momentum)
        for die, challenge in product(range(1, ACTION_DIE + 1), CHALLENGES)
    )
    return _tally((burn and roll.burning(momentum)) or roll for roll in rolls)


@lru_cache(maxsize=128)
def progress_odds(*, ticks: int, bad_spot: bool = False) -> Odds:
    return _tally(progress_roll(ticks=ticks, challenge=c, bad_spot=bad_spot) for c in CHALLENGES)


def _tally(results: Iterable[Result]) -> Odds:
    counts = Counter(result.outcome for result in results)
    # Read-only, because every caller shares the cached answer.
    return MappingProxyType({o: Fraction(counts[o], counts.total()) for o in Outcome})
