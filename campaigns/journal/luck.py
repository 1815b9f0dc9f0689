"""How the dice fell, against what the odds predicted for those same rolls."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from django.db.models import Count, QuerySet
from django.db.models.functions import Least
from django.utils.translation import gettext as _

from campaigns.journal import charts
from campaigns.moves.models import Roll, RollRevision
from forge.rules import Outcome, action_odds, progress_odds
from forge.rules.odds import Odds


@dataclass
class Tally:
    """The odds are of the first throw, so burns and rerolls are counted apart, as `kept`."""

    fell: Counter[str] = field(default_factory=Counter)
    kept: Counter[str] = field(default_factory=Counter)
    predicted: dict[Outcome, float] = field(default_factory=lambda: dict.fromkeys(Outcome, 0.0))

    def add(self, odds: Odds, fell: str, kept: str, times: int) -> None:
        self.fell[fell] += times
        self.kept[kept] += times
        for outcome in Outcome:
            self.predicted[outcome] += float(odds[outcome]) * times

    @property
    def rolls(self) -> int:
        return self.fell.total()

    @property
    def hits(self) -> int:
        return self.rolls - self.fell[Outcome.MISS]

    @property
    def hits_predicted(self) -> float:
        return self.rolls - self.predicted[Outcome.MISS]

    @property
    def hits_kept(self) -> int:
        return self.rolls - self.kept[Outcome.MISS]

    @property
    def cells(self) -> list[tuple[int, float]]:
        return [(self.fell[outcome], self.predicted[outcome]) for outcome in Outcome]

    @property
    def bars(self) -> list[tuple[str, charts.Shares]]:
        return [
            (_("rolled"), {o: self.fell[o] / self.rolls for o in Outcome}),
            (_("odds"), {o: self.predicted[o] / self.rolls for o in Outcome}),
        ]


@dataclass(frozen=True)
class Comparison:
    rows: list[tuple[str, Tally]]

    @classmethod
    def of(cls, tallies: Iterable[tuple[str, Tally]]) -> "Comparison":
        return cls(sorted(tallies, key=lambda row: (-row[1].rolls, row[0])))

    @property
    def chart(self) -> charts.Bars:
        return charts.stacked((f"{name} × {tally.rolls}", tally.bars) for name, tally in self.rows)


@dataclass(frozen=True)
class Luck:
    total: Tally
    by_stat: Comparison
    by_move: Comparison

    @property
    def overall(self) -> Comparison:
        return Comparison([(_("All rolls"), self.total)])


def luck_of(rolls: QuerySet[Roll]) -> Luck:
    throws = RollRevision.objects.filter(roll__in=rolls, cause=RollRevision.Cause.ROLLED)
    # Only negative momentum changes the odds, so the rest can be counted together.
    alike = throws.exclude(first=None).annotate(drag=Least("roll__momentum", 0)).order_by()
    counted = alike.values_list(
        *("roll__kind", "roll__label", "roll__move__name", "roll__value", "roll__bad_spot"),
        *("adds", "drag", "outcome", "roll__outcome"),
    ).annotate(Count("pk"))
    total = Tally()
    by_stat: dict[str, Tally] = defaultdict(Tally)
    by_move: dict[str, Tally] = defaultdict(Tally)
    for kind, stat, move, value, bad_spot, adds, drag, fell, kept, times in counted:
        if kind == Roll.Kind.PROGRESS:
            stat, odds = _("progress"), progress_odds(ticks=value, bad_spot=bad_spot)
        else:
            stat, odds = f"+{stat}", action_odds(bonus=value + adds, momentum=drag)
        for tally in (total, by_stat[stat], by_move[move or _("No move")]):
            tally.add(odds, fell, kept, times)
    return Luck(total, Comparison.of(by_stat.items()), Comparison.of(by_move.items()))
