"""Combat moves."""

from forge.rules import reminders
from forge.rules.ironsworn import keys
from forge.rules.ironsworn.common import (
    LOSE_INITIATIVE,
    PAY_THE_PRICE,
    TAKE_INITIATIVE,
    endure_harm,
    endure_stress,
)
from forge.rules.moves import effects as do
from forge.rules.moves.harm import Inflict, Remind
from forge.rules.moves.offers import MoveRules, Offer, Offers, Option, Pick, choose, option, take
from forge.rules.tracks import TrackKind
from forge.rules.words import gettext_noop as _

_TURNS_AGAINST_YOU = take(LOSE_INITIATIVE, PAY_THE_PRICE)
_JOIN = Option(
    "join", (do.JoinFight(), do.GoOn(keys.ENTER_THE_FRAY)), _("Join the fight"), settles=False
)
_ALLIES_JOIN = (Offer((_JOIN,), optional=True, each_ally=True, only_allies=True, if_possible=True),)
_COSTS_OF_VICTORY = choose(
    option("harm", endure_harm()),
    option("stress", endure_stress()),
    option("danger", label=_("A new or worse danger")),
    option("collateral", label=_("Something or someone else pays")),
    option("objective", label=_("A goal slips away")),
    option("vengeance", label=_("Someone will want revenge")),
)


def _settles_foes(*, won: bool, in_control: bool) -> Offers:
    """A battle may be the end of a fight that was begun blow by blow."""
    label = _("Foe defeated") if won else _("Fight lost")
    effects = (do.Close(forsaken=not won), do.FightOn(in_control))
    foe = option("foe", *effects, label=label, pick=Pick.FIGHT)
    return (Offer((foe,), choose=None, optional=True, repeats=True, if_possible=True),)


MOVES = {
    keys.ENTER_THE_FRAY: MoveRules(
        begins=TrackKind.FIGHT,
        needs_track=True,
        strong_hit=take(do.Momentum(2), TAKE_INITIATIVE) + _ALLIES_JOIN,
        weak_hit=choose(
            option("momentum", do.Momentum(2), LOSE_INITIATIVE),
            option("control", TAKE_INITIATIVE),
        )
        + _ALLIES_JOIN,
        miss=_TURNS_AGAINST_YOU + _ALLIES_JOIN,
    ),
    keys.STRIKE: MoveRules(
        strong_hit=take(Inflict(extra=1), TAKE_INITIATIVE, pick=Pick.FIGHT),
        weak_hit=take(Inflict(), LOSE_INITIATIVE, pick=Pick.FIGHT),
        miss=_TURNS_AGAINST_YOU,
    ),
    keys.CLASH: MoveRules(
        strong_hit=choose(
            option("momentum", Inflict(), do.Momentum(1), TAKE_INITIATIVE, pick=Pick.FIGHT),
            option("harm", Inflict(extra=1), TAKE_INITIATIVE, pick=Pick.FIGHT),
        ),
        weak_hit=take(Inflict(), LOSE_INITIATIVE, PAY_THE_PRICE, pick=Pick.FIGHT),
        miss=_TURNS_AGAINST_YOU,
    ),
    keys.TURN_THE_TIDE: MoveRules(
        opening=take(
            Remind(reminders.TIDE_TURNED, once_a_fight=True),
            TAKE_INITIATIVE,
            Remind(reminders.RISKING_ALL),
            label=_("Risk it all"),
        )
    ),
    keys.END_THE_FIGHT: MoveRules(
        follows_a_strong_hit=True,
        strong_hit=take(do.Close(), do.FightOn(in_control=True), label=_("Foe defeated")),
        weak_hit=take(
            do.Close(),
            do.FightOn(in_control=False),
            label=_("Foe defeated, at a cost"),
            then=_COSTS_OF_VICTORY,
        ),
        miss=take(
            do.Close(forsaken=True),
            do.FightOn(in_control=False),
            PAY_THE_PRICE,
            label=_("Fight lost"),
        ),
    ),
    keys.BATTLE: MoveRules(
        strong_hit=take(do.Momentum(2), do.FightOn(in_control=True))
        + _settles_foes(won=True, in_control=True),
        weak_hit=take(do.FightOn(in_control=False), PAY_THE_PRICE)
        + _settles_foes(won=True, in_control=False),
        miss=take(do.FightOn(in_control=False), PAY_THE_PRICE)
        + _settles_foes(won=False, in_control=False),
    ),
}
