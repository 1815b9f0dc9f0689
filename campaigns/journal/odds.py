"""The odds page: exact chances, and an experiment to set beside them."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.journal import charts
from campaigns.vocabulary import signed
from forge.rules import Outcome, momentum, odds
from forge.rules.dice import ACTION_DIE, FairDice
from forge.rules.odds import Odds
from forge.rules.tracks import BOXES, TICKS_PER_BOX

BONUSES = range(10)
TRIAL_BONUSES = range(4)
USUAL_TRIAL, LONGEST_TRIAL = 500, 10_000


class OddsForm(forms.Form):
    momentum = forms.TypedChoiceField(
        label=gettext_lazy("Momentum"),
        choices=[(n, signed(n)) for n in range(momentum.MINIMUM, momentum.MAXIMUM + 1)],
        coerce=int,
    )
    burn = forms.BooleanField(label=gettext_lazy("Burn it whenever it helps"), required=False)
    rolls = forms.IntegerField(label=gettext_lazy("Checks"), min_value=1, max_value=LONGEST_TRIAL)
    seed = forms.CharField(label=gettext_lazy("Seed (optional)"), max_length=100, required=False)


DEFAULTS = {"momentum": str(momentum.START), "rolls": str(USUAL_TRIAL)}


@dataclass(frozen=True)
class Row:
    label: str
    odds: Odds
    matches: Odds
    # How many ways the dice can fall, or how many checks were rolled.
    out_of: int

    @property
    def cells(self) -> list[tuple[Fraction, int]]:
        """Each result, then any match, then a match on a strong hit and on a miss."""
        chances = [
            *(self.odds[outcome] for outcome in Outcome),
            sum(self.matches.values(), Fraction()),
            self.matches[Outcome.STRONG_HIT],
            self.matches[Outcome.MISS],
        ]
        return [(chance, int(chance * self.out_of)) for chance in chances]


@dataclass(frozen=True)
class Figure:
    groups: list[tuple[str, list[Row]]]

    @classmethod
    def of(cls, rows: Iterable[Row]) -> "Figure":
        return cls([("", list(rows))])

    @property
    def chart(self) -> charts.Bars:
        return charts.stacked(
            (heading, [(row.label, row.odds) for row in rows]) for heading, rows in self.groups
        )


def action_figure(momentum: int, burn: bool) -> Figure:
    return Figure.of(_exact(f"+{bonus}", bonus, momentum, burn) for bonus in BONUSES)


def progress_figure() -> Figure:
    return Figure.of(
        Row(
            str(score),
            odds.progress_odds(ticks=score * TICKS_PER_BOX),
            odds.progress_match_odds(ticks=score * TICKS_PER_BOX),
            len(odds.CHALLENGES),
        )
        for score in range(BOXES + 1)
    )


def trial_figure(momentum: int, burn: bool, rolls: int, seed: str) -> Figure:
    dice = FairDice(Random(seed or secrets.token_hex()).randrange)
    groups = []
    for bonus in TRIAL_BONUSES:
        counts = odds.trial(dice, rolls, bonus=bonus, momentum=momentum, burn=burn)
        results = {o: Fraction(counts[o, True] + counts[o, False], rolls) for o in Outcome}
        matches = {o: Fraction(counts[o, True], rolls) for o in Outcome}
        came_up = Row(_("rolled"), results, matches, rolls)
        groups.append((f"+{bonus}", [came_up, _exact(_("exact"), bonus, momentum, burn)]))
    return Figure(groups)


def _exact(label: str, bonus: int, momentum: int, burn: bool) -> Row:
    return Row(
        label,
        odds.action_odds(bonus=bonus, momentum=momentum, burn=burn),
        odds.action_match_odds(bonus=bonus, momentum=momentum, burn=burn),
        ACTION_DIE * len(odds.CHALLENGES),
    )
