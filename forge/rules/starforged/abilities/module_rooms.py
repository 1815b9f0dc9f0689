"""The starship's modules that are places aboard it."""

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    Before,
    Declared,
    Reroll,
    Standing,
)
from forge.rules.abilities.phrases import (
    DANGEROUS,
    EXTREME,
    HIT,
    NOT_STRONG,
    STRONG,
    STRONG_MATCH,
    action,
    after,
    amend,
    before,
    button,
    by_hand,
    instead_on,
    may_on,
    momentum,
    on,
    one_of,
    opening,
    plus_one,
    progress,
    reroll_if_below,
    rolled_with,
    swear,
    ticks,
)
from forge.rules.assets import AssetRole
from forge.rules.characters import Impact, Meter
from forge.rules.conditions import (
    HasImpact,
    Now,
    OnCard,
    OnShip,
    at_least,
    has,
    lacks,
)
from forge.rules.legacies import Legacy
from forge.rules.moves import effects as do
from forge.rules.moves.card_effects import By
from forge.rules.moves.offers import Fact, Offer, Offers, Pick, option
from forge.rules.starforged.abilities.common import (
    DISCOVERIES,
    QUESTS,
    SPEND_SUPPLY,
    Cards,
    fulfil,
    out_of_supply,
)
from forge.rules.words import gettext_noop as _

INTEGRITY = OnShip("integrity")
_CARGO = OnCard("cargo")
_UNPREPARED = HasImpact(Impact.UNPREPARED)
_AT_HOME = Offer(
    (option("momentum", do.Momentum(2)), option("spirit", do.Recover(Meter.SPIRIT, 1))),
    when=HIT,
    optional=True,
    each_ally=True,
)


def in_place_of_supply(meter: str) -> Before:
    """Resupply gives 2, or 1 to a crew that was unprepared."""
    one, two = (do.StepControl(meter, n, unless_full=True) for n in (1, 2))
    return before(
        "resupply",
        instead_on(
            HIT + lacks(_UNPREPARED),
            option("both", two),
            option("one", one, do.Recover(Meter.SUPPLY, 1)),
        ),
        instead_on(HIT + has(_UNPREPARED), option("one", do.Clear(Impact.UNPREPARED), one)),
        key="resupply",
        unasked=True,
    )


def _jettison(cargo: int) -> Offers:
    rest = By(Now.LOSS, lambda loss: do.Lose(Meter.SUPPLY, loss - cargo) if loss > cargo else None)
    return instead_on(
        at_least(_CARGO, cargo) + at_least(Now.LOSS, cargo),
        option("cargo", do.StepControl("cargo", -cargo), rest),
    )


def _project(legacy: Legacy) -> Declared:
    return (
        swear(reroll=Reroll.ANY, when=EXTREME),
        button(do.Progress(), do.Momentum(2), label=_("A crucial find"), pick=Pick.DEDICATED_VOW),
        before(
            "face_danger",
            progress(HIT, Pick.DEDICATED_VOW),
            progress(STRONG_MATCH, Pick.DEDICATED_VOW),
            key="work",
            label=_("Working on the project"),
            adds=1,
        ),
        fulfil(ticks(legacy, 4, HIT), when=EXTREME),
    )


CARDS: Cards = {
    "expanded_hold": (
        (
            before(
                ANY_ACTION, adds=_CARGO, when=has(_CARGO) + rolled_with(Meter.SUPPLY), unasked=True
            ),
            in_place_of_supply("cargo"),
            action(
                option(
                    "take",
                    SPEND_SUPPLY,
                    do.StepControl("cargo", 1, unless_full=True),
                    label=_("Stow supply just gained"),
                    barred_by=Fact.NO_SUPPLY,
                )
            ),
            opening("sacrifice_resources", *map(_jettison, (1, 2, 3)), key="jettison"),
        ),
        (
            after(
                ANY_ACTION,
                when=NOT_STRONG + has(_CARGO),
                reroll=Reroll.ALL,
                adds=_CARGO,
                at_once=(do.StepControl("cargo", -1),),
            ),
        ),
        one_of(
            *(
                before(
                    ANY_ACTION,
                    momentum(2),
                    key=f"drop{n}",
                    adds=n,
                    when=at_least(_CARGO, n),
                    at_once=(do.StepControl("cargo", -n),),
                )
                for n in (1, 2, 3)
            )
        ),
    ),
    "internal_refit": (
        (
            before(
                "undertake_an_expedition",
                (_AT_HOME,),
                label=_("The first leg"),
                when=DANGEROUS,
                reroll=Reroll.ANY,
            ),
        ),
        out_of_supply("module/internal_refit.1.draw_reserves"),
        (
            before(
                "enter_the_fray",
                on(STRONG, By(INTEGRITY, do.Momentum)),
                progress(STRONG_MATCH),
                reroll=Reroll.ANY,
            ),
        ),
    ),
    "medbay": (
        (reroll_if_below("heal", INTEGRITY),),
        (
            before(
                "heal",
                may_on(
                    STRONG,
                    option("you", do.Clear(Impact.PERMANENTLY_HARMED)),
                    option("ally", do.Clear(Impact.PERMANENTLY_HARMED), pick=Pick.ALLY),
                ),
            ),
        ),
        (before("face_danger gather_information", momentum(1), reroll=Reroll.ANY),),
    ),
    "research_lab": (
        (plus_one("secure_an_advantage gather_information"),),
        (after("face_danger", reroll=Reroll.ANY),),
        _project(DISCOVERIES),
    ),
    "vehicle_bay": (
        (
            Standing(discounts=AssetRole.SUPPORT_VEHICLE),
            amend(
                "repair",
                "battered",
                do.Switch("battered", on=False),
                do.Points(-1),
                for_each=Pick.BATTERED_SUPPORT_VEHICLE,
            ),
        ),
        (by_hand("ask_the_oracle repair"),),
        (before(ANY_ACTION, momentum(1), reroll=Reroll.ANY),),
    ),
    "workshop": (
        (before("repair", adds=1),),
        (reroll_if_below(ANY_ACTION, INTEGRITY),),
        _project(QUESTS),
    ),
}
