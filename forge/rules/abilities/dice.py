"""What abilities do to the dice: results counted as others, odds, and which dice to reroll."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product
from types import MappingProxyType
from typing import TypeVar

from forge.rules.abilities.clauses import ActionDice, CountAs, Reroll
from forge.rules.conditions import Rolled, Value
from forge.rules.dice import ACTION_DIE, CHALLENGE_DIE
from forge.rules.odds import Odds
from forge.rules.rolls import BY_DICE_BEATEN, ActionRoll, Outcome, ProgressRoll, Result

R = TypeVar("R", bound=Result)
Counts = tuple[CountAs, ...]

SIDES = {"die": ACTION_DIE, "first": CHALLENGE_DIE, "second": CHALLENGE_DIE}


def counted(result: R, counts: Counts) -> R:
    """The first rule that fits is the only one, so that a miss never climbs to a strong hit."""
    plain = replace(result, counted_as=None) if result.counted_as else result

    def read(value: Value) -> int | None:
        if isinstance(value, Rolled):
            return value.of(plain.outcome, plain)
        return value if isinstance(value, int) else None

    for rule in counts:
        if rule.rolled is plain.outcome and all(one.holds(read) for one in rule.when):
            return replace(plain, counted_as=rule.counts)
    return plain


def with_dice(result: R, faces: Mapping[str, int]) -> R:
    first, second = result.challenge
    result = replace(result, challenge=(faces.get("first", first), faces.get("second", second)))
    return replace(result, die=faces["die"]) if "die" in faces else result  # type: ignore[call-arg]


def two_of_three(dice: Iterable[int]) -> tuple[int, int, int]:
    """The two to keep, and the one set aside. A match must be kept, and otherwise low is best."""
    low, middle, high = sorted(dice)
    return (middle, high, low) if low != middle == high else (low, middle, high)


def worst_two(dice: Iterable[int]) -> tuple[int, int, int]:
    low, middle, high = sorted(dice)
    return middle, high, low


def kept_first(pool: ActionDice, faces: Iterable[int]) -> list[int]:
    return sorted(faces, reverse=not pool.keeps_lowest)


@dataclass(frozen=True)
class Known:
    """What is settled before the dice fall."""

    die: int | None = None
    challenge: int | None = None
    third_die: bool = False
    counts: Counts = ()
    automatic: Outcome | None = None
    keeps_the_worst: bool = False
    action_dice: ActionDice | None = None

    def two_of(self, three: Iterable[int]) -> tuple[int, int, int]:
        return worst_two(three) if self.keeps_the_worst else two_of_three(three)


@lru_cache(maxsize=1024)
def odds_of(roll: Result, known: Known) -> Odds:
    """`roll` gives the bonus or the progress, and its own dice are ignored."""
    ways: Counter[Outcome] = Counter()
    if known.automatic:
        ways[known.automatic] = 1
    else:
        d6, d10 = range(1, ACTION_DIE + 1), range(1, CHALLENGE_DIE + 1)
        thrown = product([known.challenge] if known.challenge else d10, d10)
        if known.third_die:
            thrown = (known.two_of((*two, third))[:2] for two in thrown for third in d10)  # type: ignore[assignment]
        pool = known.action_dice or ActionDice(1)
        kept = (kept_first(pool, faces)[0] for faces in product(d6, repeat=pool.count))
        faces = Counter([known.die] if known.die else kept).items()
        action = [({"die": face}, n) for face, n in faces]
        for ((first, second), times), (die, n) in product(
            Counter(thrown).items(), action if isinstance(roll, ActionRoll) else [({}, 1)]
        ):
            fallen = with_dice(roll, {"first": first, "second": second, **die})
            ways[counted(fallen, known.counts).outcome] += times * n
    return MappingProxyType({o: Fraction(ways[o], ways.total()) for o in Outcome})


def rerollable(result: Result, reroll: Reroll) -> list[tuple[str, ...]]:
    """Each set of dice that may be thrown again. Burned momentum leaves no action die."""
    action = ("die",) if isinstance(result, ActionRoll) and result.burned is None else ()
    challenge = ("first", "second")
    tens = (die for die, face in zip(challenge, result.challenge, strict=True) if face == 10)
    sets = {
        Reroll.ANY: _some_of((*action, *challenge)),
        Reroll.ALL: [(*action, *challenge)],
        Reroll.ACTION_DIE: _some_of(action),
        Reroll.ANY_CHALLENGE: _some_of(challenge),
        Reroll.ONE_CHALLENGE: [(die,) for die in challenge],
        Reroll.TENS: _some_of(tuple(tens)),
        Reroll.BOTH_CHALLENGE: [challenge],
        Reroll.ANY_ONE: [(die,) for die in (*action, *challenge)],
        Reroll.ANY_TWO: [some for some in _some_of((*action, *challenge)) if len(some) <= 2],
    }
    return sets[reroll]


@lru_cache(maxsize=1024)
def best_reroll(result: Result, reroll: Reroll, counts: Counts, beat: Outcome) -> tuple[str, ...]:
    """The dice to throw again for the best result on average. None if no throw could `beat` it."""
    averages = {}
    for dice in rerollable(result, reroll):
        throws = product(*(range(1, SIDES[die] + 1) for die in dice))
        fallen = (with_dice(result, dict(zip(dice, faces, strict=True))) for faces in throws)
        ranks = [BY_DICE_BEATEN.index(counted(one, counts).outcome) for one in fallen]
        if max(ranks) > BY_DICE_BEATEN.index(beat):
            averages[dice] = Fraction(sum(ranks), len(ranks))
    return max(averages, key=averages.__getitem__, default=())


def with_a_die_cancelled(result: Result, momentum: int) -> Outcome:
    """One challenge die that is below momentum counts as 0."""
    pairs = zip(result.challenge, result.beaten, strict=True)
    if not (result.score and any(die < momentum and not beaten for die, beaten in pairs)):
        return result.outcome
    in_a_bad_spot = isinstance(result, ProgressRoll) and result.bad_spot
    return BY_DICE_BEATEN[sum(result.beaten) + 1 - in_a_bad_spot]


def _some_of(dice: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [some for n in range(1, len(dice) + 1) for some in combinations(dice, n)]
