"""Exploration moves."""

from dataclasses import replace

from forge.rules.legacies import Legacy
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.common import (
    JUST_PAY_THE_PRICE,
    PAY_THE_PRICE,
    roll_or_choose,
    suffer_moves,
)
from forge.rules.moves.offers import (
    Fact,
    MoveRules,
    Offer,
    Offers,
    Option,
    Pick,
    choose,
    may,
    only,
    option,
    take,
)
from forge.rules.moves.offers import gettext_noop as _
from forge.rules.tracks import TrackKind


def _cost_of_the_way(*effects: do.Effect, pick: Pick | None = None) -> Offers:
    twice = (Offer(suffer_moves(1), choose=2, repeats=True),)
    return choose(
        option(
            "suffer",
            *effects,
            label=_("One suffer move (−2)"),
            pick=pick,
            then=choose(*suffer_moves(2)),
        ),
        option("suffer_twice", *effects, label=_("Two suffer moves (−1)"), pick=pick, then=twice),
        option("peril", *effects, label=_("Trouble on arrival"), pick=pick),
    )


def _chaos(move: str, aspects: int, label: str) -> Option:
    table = do.Table(keys.table_of(move), times=aspects)
    confront = option(
        "confront",
        do.MarkLegacy(Legacy.DISCOVERIES, 1, whole_crew=True),
        label=_("Confront an aspect"),
    )
    return option(
        f"aspects_{aspects}",
        label=label,
        then=choose(
            option("table", table, label=_("Roll on the table")),
            option("own", label=_("Choose from the table")),
        )
        + may(confront, count=aspects, repeats=True),
    )


_WAYPOINT = (
    option("opportunity", do.Momentum(2), label=_("An opportunity")),
    option("progress", do.Progress(), pick=Pick.EXPEDITION),
)
_ARRIVE = (Offer((option("arrive", do.Arrive()),), optional=True, if_possible=True),)
_ENGAGE = may(
    option(
        "engage", do.MarkLegacy(Legacy.DISCOVERIES, 2, whole_crew=True), label=_("Engage with it")
    )
)


def make_a_discovery(move: str) -> MoveRules:
    ways = roll_or_choose(move)[0].options
    return MoveRules(opening=choose(*(replace(way, then=_ENGAGE) for way in ways)))


def confront_chaos(move: str) -> MoveRules:
    labels = {1: _("One aspect"), 2: _("Two aspects"), 3: _("Three aspects")}
    return MoveRules(opening=choose(*(_chaos(move, n, label) for n, label in labels.items())))


MOVES = {
    keys.move("exploration/undertake_an_expedition"): MoveRules(
        begins=TrackKind.EXPEDITION,
        travels=True,
        strong_hit=take(do.Progress(), pick=Pick.EXPEDITION),
        weak_hit=_cost_of_the_way(do.Progress(), pick=Pick.EXPEDITION),
        miss=JUST_PAY_THE_PRICE,
    ),
    keys.move("exploration/explore_a_waypoint"): MoveRules(
        strong_hit=only(choose(*_WAYPOINT), unless=(Fact.MATCH,))
        + only(
            choose(*_WAYPOINT, option("discovery", do.Make(keys.MAKE_A_DISCOVERY))),
            when=(Fact.MATCH,),
        ),
        weak_hit=take(do.Momentum(1)),
        miss=only(JUST_PAY_THE_PRICE, unless=(Fact.MATCH,))
        + only(
            choose(option("price", PAY_THE_PRICE), option("chaos", do.Make(keys.CONFRONT_CHAOS))),
            when=(Fact.MATCH,),
        ),
    ),
    keys.MAKE_A_DISCOVERY: make_a_discovery(keys.MAKE_A_DISCOVERY),
    keys.CONFRONT_CHAOS: confront_chaos(keys.CONFRONT_CHAOS),
    keys.FINISH_AN_EXPEDITION: MoveRules(
        strong_hit=take(do.Reward(Legacy.DISCOVERIES), do.Close(), label=_("Expedition finished"))
        + _ARRIVE,
        weak_hit=take(
            do.Reward(Legacy.DISCOVERIES, one_rank_lower=True),
            do.Close(),
            label=_("Expedition finished"),
        )
        + _ARRIVE,
        miss=choose(
            option(
                "abandon", do.Close(forsaken=True), PAY_THE_PRICE, label=_("Abandon the expedition")
            ),
            option("recommit", do.Recommit()),
        ),
    ),
    keys.move("exploration/set_a_course"): MoveRules(
        travels=True,
        strong_hit=take(do.Momentum(1)) + _ARRIVE,
        weak_hit=_cost_of_the_way() + _ARRIVE,
        miss=JUST_PAY_THE_PRICE,
    ),
}
