"""The commonest things that an ability does, flat enough to be filled in on a form."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal, Self

from forge.rules.abilities import phrases
from forge.rules.abilities.clauses import CountAs, Declared, Once, Reroll
from forge.rules.characters import Meter
from forge.rules.conditions import OnCard
from forge.rules.legacies import Legacy
from forge.rules.moves import effects as do
from forge.rules.moves.offers import Offers, Pick
from forge.rules.rolls import Outcome

RESULTS = {"hit": phrases.HIT, "strong_hit": phrases.STRONG, "match": phrases.STRONG_MATCH}
COUNTS = {
    "weak_is_strong": phrases.WEAK_IS_STRONG,
    "miss_is_weak": (CountAs(Outcome.MISS, Outcome.WEAK_HIT),),
    "weak_is_miss": phrases.WEAK_IS_MISS,
}
Small = Literal[0, 1, 2, 3, 4, 5, 6]


@dataclass(frozen=True, kw_only=True)
class CommonEffects:
    """Stored with the ability, so these names and values never change."""

    timing: Literal["before", "always", "after", "story"] = "story"
    move: str = ""
    second_move: str = ""
    third_move: str = ""
    adds: Small = 0
    meter_use: Literal["", "roll", "add"] = ""
    die: Small = 0
    reroll: Literal["", "any", "all", "action_die", "any_challenge", "one_challenge"] = ""
    counts: Literal["", "weak_is_strong", "miss_is_weak", "weak_is_miss", "automatic"] = ""
    price: Small = 0
    paid_in: Literal["momentum", "supply", "meter"] = "momentum"
    once: Literal["", "fight", "expedition", "session", "ever"] = ""
    reward_on: Literal["hit", "strong_hit", "match"] = "hit"
    momentum: Small = 0
    progress: Literal["", "vow", "expedition", "fight", "connection", "scene"] = ""
    ticks: Small = 0
    legacy: Literal["quests", "bonds", "discoveries"] = "quests"
    match_momentum: Small = 0

    @classmethod
    def stored_as(cls, stored: Mapping[str, Any]) -> Self:
        """An imported file may hold names that this version doesn't know."""
        return cls(**{f.name: stored[f.name] for f in fields(cls) if f.name in stored})

    def declared(self, meter: str) -> Declared:
        """`meter` is the key of the one on its card."""
        if self.timing == "story":
            return ()
        prices = {
            "momentum": do.Momentum(-self.price),
            "supply": do.Lose(Meter.SUPPLY, self.price),
            "meter": do.StepControl(meter, -self.price),
        }
        parts: dict[str, Any] = {
            "adds": OnCard(meter) if self.meter_use == "add" else self.adds,
            "rolls": (OnCard(meter),) if self.meter_use == "roll" else (),
            "die": self.die or None,
            "reroll": Reroll[self.reroll.upper()] if self.reroll else None,
            "counts": COUNTS.get(self.counts, ()),
            "automatic": Outcome.STRONG_HIT if self.counts == "automatic" else None,
            "at_once": (prices[self.paid_in],) if self.price else (),
            "once": Once(self.once) if self.once else None,
        }
        moves = f"{self.move} {self.second_move} {self.third_move}"
        if self.timing == "after":
            return (phrases.after(moves, self._rewards(), **parts),)
        return (phrases.before(moves, self._rewards(), unasked=self.timing == "always", **parts),)

    def _rewards(self) -> Offers:
        when = RESULTS[self.reward_on]
        return (
            *(phrases.momentum(self.momentum, when) if self.momentum else ()),
            *(phrases.progress(when, Pick(self.progress)) if self.progress else ()),
            *(phrases.ticks(Legacy(self.legacy), self.ticks, when) if self.ticks else ()),
            *(
                phrases.momentum(self.match_momentum, RESULTS["match"])
                if self.match_momentum
                else ()
            ),
        )
