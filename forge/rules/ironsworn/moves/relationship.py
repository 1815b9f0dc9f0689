"""Relationship moves."""

from collections.abc import Callable
from dataclasses import replace

from forge.rules import reminders
from forge.rules.characters import Meter, Stat
from forge.rules.ironsworn import keys
from forge.rules.ironsworn.common import (
    JUST_PAY_THE_PRICE,
    LOSE_INITIATIVE,
    PAY_THE_PRICE,
    TAKE_INITIATIVE,
    WITH_A_BOND,
    endure_harm,
    mark_a_bond,
    swear,
    with_initiative,
)
from forge.rules.moves import effects as do
from forge.rules.moves.bonds import ClearBond, HaveABond
from forge.rules.moves.harm import Remind
from forge.rules.moves.offers import (
    SHARED_BOND,
    STORY_ONLY,
    Bonus,
    Fact,
    MoveRules,
    Offer,
    Offers,
    Option,
    Pick,
    choose,
    may,
    option,
    stage_after,
    take,
)
from forge.rules.moves.resting import Foretell, Mend, Recuperate, RollAgain
from forge.rules.rolls import Outcome
from forge.rules.tracks import TrackKind
from forge.rules.words import gettext_noop as _

_COMPELLED = take(do.Momentum(1)) + may(
    option("ask", do.NextMove(), do.GoOn(keys.GATHER_INFORMATION))
)

# By key: its label, the label of focusing on it, and what so many points of it are.
_RECOVERIES: dict[str, tuple[str, str, Callable[[int], do.Effect]]] = {
    "recuperate": (_("Recuperate"), _("Focus on health"), Recuperate),
    "consort": (_("Consort"), _("Focus on spirit"), lambda n: do.Recover(Meter.SPIRIT, n)),
    "provision": (_("Provision"), _("Focus on supply"), lambda n: do.Recover(Meter.SUPPLY, n)),
    "plan": (_("Plan"), _("Focus on momentum"), do.Momentum),
}


def _recovery(key: str) -> Option:
    """Its gain waits until a focus is rolled or declined, so a miss has nothing to take back."""
    label, focus, gain = _RECOVERIES[key]
    rolled = Option("focus", (RollAgain(Stat.HEART, key),), focus, not_after=("focus",))
    return option(key, Foretell(gain(2)), label=label, then=choose(option("take", gain(2)), rolled))


_IN_THE_COMMUNITY = (
    option("mend", Mend(Meter.HEALTH), label=_("Mend")),
    option("hearten", Mend(Meter.SPIRIT), label=_("Take heart")),
    option("equip", Mend(Meter.SUPPLY), label=_("Equip")),
    *map(_recovery, _RECOVERIES),
    option("quest", do.NextMove(), swear(), label=_("Take a quest")),
)
_AFTER_A_FOCUS = {
    stage_after(key, outcome): take(gain(points)) if points else STORY_ONLY
    for key, (_label, _focus, gain) in _RECOVERIES.items()
    for outcome, points in {Outcome.STRONG_HIT: 4, Outcome.WEAK_HIT: 3, Outcome.MISS: 0}.items()
}


def _sojourn(count: int) -> Offers:
    bond = option(SHARED_BOND, HaveABond(), label=_("You share a bond here too"))
    return (
        Offer(_IN_THE_COMMUNITY, choose=count, each_ally=True, one_more_if=Fact.SHARES_A_BOND),
        Offer((bond,), optional=True, each_ally=True, only_allies=True, if_possible=True),
    )


_BOASTS = (
    option("first_strike", do.Momentum(1), LOSE_INITIATIVE, label=_("Let them strike first")),
    option("bare", do.Momentum(1), Remind(reminders.BARED), label=_("Wear no armor")),
    option("no_iron", do.Momentum(1), Remind(reminders.NO_IRON), label=_("Use no weapon")),
    option("bloody", do.Momentum(1), endure_harm(1), label=_("Draw your own blood")),
    option("death", do.Momentum(1), Remind(reminders.TO_THE_DEATH), label=_("Fight to the death")),
)

_HEARTENED = (
    option("spirit", do.Recover(Meter.SPIRIT, 1)),
    option("momentum", do.Momentum(2)),
)
_BOND_BROKEN = option("clear", ClearBond(), PAY_THE_PRICE, pick=Pick.BOND)
_ONCE_IT_IS_DONE = may(
    mark_a_bond("done", label=_("It is done")), option("fail", PAY_THE_PRICE, label=_("You fail"))
)

MOVES = {
    keys.COMPEL: with_initiative(
        MoveRules(
            bonuses=(
                replace(WITH_A_BOND.named(_("You share a bond (+heart)")), only_with="heart"),
            ),
            strong_hit=_COMPELLED,
            weak_hit=_COMPELLED,
            miss=JUST_PAY_THE_PRICE,
        )
    ),
    keys.SOJOURN: MoveRules(
        bonuses=(WITH_A_BOND,),
        strong_hit=_sojourn(2),
        weak_hit=_sojourn(1),
        miss=JUST_PAY_THE_PRICE,
        stages=_AFTER_A_FOCUS,
    ),
    # In place of Enter the Fray. The boasts come last, since one of them gives up initiative.
    keys.DRAW_THE_CIRCLE: MoveRules(
        begins=TrackKind.FIGHT,
        needs_track=True,
        bonuses=(WITH_A_BOND,),
        strong_hit=take(do.Momentum(1), TAKE_INITIATIVE, then=may(*_BOASTS, count=2)),
        weak_hit=take(TAKE_INITIATIVE, label=_("The duel begins"), then=may(*_BOASTS)),
        miss=take(LOSE_INITIATIVE, PAY_THE_PRICE),
    ),
    keys.FORGE_A_BOND: MoveRules(
        bonuses=(Bonus("vow", _("You have just fulfilled a vow for them"), reroll=True),),
        strong_hit=choose(mark_a_bond("take", then=choose(*_HEARTENED))),
        weak_hit=choose(
            mark_a_bond("done", label=_("Do what they ask")),
            option("sworn", swear(), label=_("Promise what they ask"), then=_ONCE_IT_IS_DONE),
            option("refuse", PAY_THE_PRICE, label=_("Refuse")),
        ),
        miss=JUST_PAY_THE_PRICE,
    ),
    keys.TEST_YOUR_BOND: MoveRules(
        strong_hit=choose(*_HEARTENED),
        weak_hit=choose(
            option("done", label=_("Do what they ask")),
            option(
                "sworn",
                swear(),
                label=_("Promise what they ask"),
                then=may(replace(_BOND_BROKEN, label=_("You fail"))),
            ),
            replace(_BOND_BROKEN, label=_("Refuse")),
        ),
        miss=choose(_BOND_BROKEN),
    ),
    keys.AID_YOUR_ALLY: MoveRules(
        opening=choose(option("secure", do.GoOn(keys.SECURE_AN_ADVANTAGE), pick=Pick.ALLY))
    ),
    keys.WRITE_YOUR_EPILOGUE: MoveRules(
        strong_hit=take(do.Retire(), label=_("As you hoped")),
        weak_hit=take(do.Retire(), label=_("A life you did not expect")),
        miss=take(do.Retire(), label=_("As you feared")),
    ),
}
