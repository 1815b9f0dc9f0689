"""Exact odds, counted over every way that the dice can fall."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product
from types import MappingProxyType

from forge.rules.dice import ACTION_DIE, CHALLENGE_DIE, Dice
from forge.rules.rolls import Outcome, Result, action_roll, progress_roll

Odds = Mapping[Outcome, Fraction]

CHALLENGES = [(a, b) for a, b in product(range(1, CHALLENGE_DIE + 1), repeat=2)]


@lru_cache(maxsize=1024)
def action_odds(*, bonus: int = 0, momentum: int = 0, burn: bool = False) -> Odds:
    """With `burn`, momentum is burned whenever it improves the result."""
    return _tally(_action_rolls(bonus, momentum, burn))


@lru_cache(maxsize=512)
def action_match_odds(*, bonus: int = 0, momentum: int = 0, burn: bool = False) -> Odds:
    """The chance of each result together with a match. They add up to the chance of a match."""
    return _tally(_action_rolls(bonus, momentum, burn), only_matches=True)


@lru_cache(maxsize=128)
def progress_odds(*, ticks: int, bad_spot: bool = False) -> Odds:
    return _tally(progress_roll(ticks=ticks, challenge=c, bad_spot=bad_spot) for c in CHALLENGES)


@lru_cache(maxsize=128)
def progress_match_odds(*, ticks: int) -> Odds:
    return _tally((progress_roll(ticks=ticks, challenge=c) for c in CHALLENGES), only_matches=True)


def trial(
    dice: Dice, rolls: int, *, bonus: int = 0, momentum: int = 0, burn: bool = False
) -> Counter[tuple[Outcome, bool]]:
    """Really roll that many checks, and count them by result and by whether they matched."""
    throws = Counter(
        (dice.roll(ACTION_DIE), (dice.roll(CHALLENGE_DIE), dice.roll(CHALLENGE_DIE)))
        for _ in range(rolls)
    )
    counts: Counter[tuple[Outcome, bool]] = Counter()
    for (die, challenge), times in throws.items():
        result = _played(die, challenge, bonus, momentum, burn)
        counts[result.outcome, result.match] += times
    return counts


def _action_rolls(bonus: int, momentum: int, burn: bool) -> Iterable[Result]:
    throws = product(range(1, ACTION_DIE + 1), CHALLENGES)
    return (_played(die, challenge, bonus, momentum, burn) for die, challenge in throws)


def _played(die: int, challenge: tuple[int, int], bonus: int, momentum: int, burn: bool) -> Result:
    roll = action_roll(die=die, challenge=challenge, bonus=bonus, momentum=momentum)
    return (burn and roll.burning(momentum)) or roll


def _tally(results: Iterable[Result], *, only_matches: bool = False) -> Odds:
    ways = list(results)
    counts = Counter(result.outcome for result in ways if result.match or not only_matches)
    # Read-only, because every caller shares the cached answer.
    return MappingProxyType({o: Fraction(counts[o], len(ways)) for o in Outcome})
