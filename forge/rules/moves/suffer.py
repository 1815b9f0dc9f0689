"""Suffer moves. The loss comes first, and only then, perhaps, a roll."""

from collections.abc import Callable
from dataclasses import replace

from forge.rules.characters import Impact, Meter
from forge.rules.moves import effects as do
from forge.rules.moves import keys, table_rows
from forge.rules.moves.common import (
    roll_on_table,
    suffer_moves,
)
from forge.rules.moves.offers import (
    LOSSES,
    Fact,
    MoveRules,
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

SIZES = {1: _("Minor"), 2: _("Serious"), 3: _("Major")}
_PRESS_ON = option("press_on", label=_("Press on"))
_OR_MOMENTUM = option("momentum", do.Momentum(-2))


def _losses(
    lose: Callable[[int], do.Effect], pick: Pick | None = None, then: Offers = ()
) -> Offers:
    return choose(
        *(option(key, lose(n), label=SIZES[n], pick=pick, then=then) for n, key in LOSSES.items())
    )


def resist(at_zero: Fact) -> Offers:
    """The roll is a choice, until there is nothing left to lose."""
    roll = option("roll", do.Resist(), label=_("Roll to resist"))
    return choose(roll, replace(_PRESS_ON, barred_by=at_zero))


def _instead(move: str, *others: Option) -> dict[str, Offers]:
    """What a loss that can't be paid becomes, by its size."""
    return {key: choose(*suffer_moves(n, but=move), *others) for n, key in LOSSES.items()}


def _endure(
    move: str, meter: Meter, at_zero: Fact, impacts: tuple[Impact, Impact], rows: Offers
) -> MoveRules:
    marks = (option(impact.value, do.Mark(impact)) for impact in impacts)
    worse = only(choose(*marks, roll_on_table(move, rows)), when=(at_zero,))
    return MoveRules(
        opening=_losses(lambda n: do.Lose(meter, n), then=resist(at_zero)),
        strong_hit=choose(
            option("recover", do.Recover(meter, 1)), option("momentum", do.Momentum(1))
        ),
        weak_hit=choose(
            option("exchange", do.Momentum(-1), do.Recover(meter, 1)),
            _PRESS_ON,
        ),
        miss=choose(
            option("more", do.Lose(meter, 1), barred_by=at_zero, then=worse),
            replace(_OR_MOMENTUM, then=worse),
        ),
    )


def _more(key: str, then: Offers) -> Offers:
    return choose(
        option("more", do.StepControl(key, -1), barred_by=Fact.ASSET_AT_ZERO, then=then),
        replace(_OR_MOMENTUM, then=then),
    )


_COMPANION_DOWN = only(
    take(do.Switch("out_of_action", anyway=True)), when=(Fact.ASSET_AT_ZERO,), unless=(Fact.MATCH,)
) + only(take(do.Discard(), label=_("They are lost")), when=(Fact.ASSET_AT_ZERO, Fact.MATCH))

_BATTERED = option("battered", do.Switch("battered"))


def _vehicle_down(move: str, if_lost: str) -> Offers:
    def table(loss: do.Effect) -> Option:
        lost = may(option("destroyed", loss, label=if_lost))
        return roll_on_table(move, lost + table_rows.WITHSTAND_DAMAGE)

    ship_in_trouble = choose(
        _BATTERED,
        option("cursed", do.Switch("cursed")),
        option("break", do.Switch("broken"), pick=Pick.MODULE),
        option("destroy", do.Discard(), pick=Pick.BROKEN_MODULE),
        table(do.GoOn(keys.OVERCOME_DESTRUCTION)),
    )
    return (
        only(ship_in_trouble, when=(Fact.ASSET_AT_ZERO, Fact.COMMAND_VEHICLE))
        + only(
            choose(_BATTERED, table(do.Discard())),
            when=(Fact.ASSET_AT_ZERO,),
            unless=(Fact.COMMAND_VEHICLE, Fact.INCIDENTAL_VEHICLE),
        )
        + only(choose(table(do.Discard())), when=(Fact.ASSET_AT_ZERO, Fact.INCIDENTAL_VEHICLE))
    )


def withstand_damage(move: str, if_lost: str) -> MoveRules:
    """`if_lost` labels the button for a vehicle that its table has put an end to."""
    return MoveRules(
        concerns=Pick.VEHICLE,
        opening=_losses(
            lambda n: do.StepControl("integrity", -n, spills=True),
            Pick.VEHICLE,
            resist(Fact.ASSET_AT_ZERO),
        ),
        strong_hit=choose(
            option("recover", do.StepControl("integrity", 1)), option("momentum", do.Momentum(1))
        ),
        weak_hit=choose(
            option("exchange", do.Momentum(-1), do.StepControl("integrity", 1)), _PRESS_ON
        ),
        miss=_more("integrity", _vehicle_down(move, if_lost)),
    )


MOVES = {
    keys.LOSE_MOMENTUM: MoveRules(
        opening=_losses(lambda n: do.Momentum(-n)),
        stages=_instead(
            keys.LOSE_MOMENTUM, option("progress", do.Progress(-1), pick=Pick.ANY_PROGRESS)
        ),
    ),
    keys.ENDURE_HARM: _endure(
        keys.ENDURE_HARM,
        Meter.HEALTH,
        Fact.NO_HEALTH,
        (Impact.WOUNDED, Impact.PERMANENTLY_HARMED),
        table_rows.ENDURE_HARM,
    ),
    keys.ENDURE_STRESS: _endure(
        keys.ENDURE_STRESS,
        Meter.SPIRIT,
        Fact.NO_SPIRIT,
        (Impact.SHAKEN, Impact.TRAUMATIZED),
        table_rows.ENDURE_STRESS,
    ),
    keys.COMPANION_TAKES_A_HIT: MoveRules(
        concerns=Pick.COMPANION,
        opening=_losses(
            lambda n: do.StepControl("health", -n, spills=True),
            Pick.COMPANION,
            resist(Fact.ASSET_AT_ZERO),
        ),
        strong_hit=take(do.StepControl("health", 1)),
        weak_hit=choose(
            option(
                "exchange",
                do.Momentum(-1),
                do.StepControl("health", 1),
                barred_by=Fact.ASSET_AT_ZERO,
            ),
            _PRESS_ON,
        ),
        miss=_more("health", _COMPANION_DOWN),
    ),
    keys.SACRIFICE_RESOURCES: MoveRules(
        opening=_losses(lambda n: do.Lose(Meter.SUPPLY, n)),
        stages=_instead(keys.SACRIFICE_RESOURCES),
    ),
    keys.WITHSTAND_DAMAGE: withstand_damage(keys.WITHSTAND_DAMAGE, _("If it is destroyed")),
}
