"""Suffer moves. The loss comes first, and then the roll."""

from collections.abc import Callable

from forge.rules.characters import Impact, Meter
from forge.rules.conditions import Rolled, at_least, equal
from forge.rules.ironsworn import keys
from forge.rules.ironsworn.common import lose_supply, swear, with_initiative
from forge.rules.moves import effects as do
from forge.rules.moves.common import roll_on_table
from forge.rules.moves.harm import SufferByRank
from forge.rules.moves.offers import (
    LOSSES,
    SIZES,
    STORY_ONLY,
    Fact,
    MoveRules,
    Offer,
    Offers,
    Option,
    Pick,
    choose,
    may,
    on_rows,
    only,
    option,
    take,
)
from forge.rules.moves.resting import LoseCompanion
from forge.rules.tracks import Rank
from forge.rules.words import gettext_noop as _

_RESIST = choose(option("roll", do.Resist(), label=_("Roll to resist")))

_DEATH = option("face_death", do.GoOn(keys.FACE_DEATH))
_DYING = (
    *on_rows(1, offers=choose(_DEATH)),
    *on_rows(11, offers=choose(option("heal", do.GoOn(keys.HEAL)), _DEATH)),
    *on_rows(21, offers=may(_DEATH)),
)
_AGAIN = option(
    "again", *roll_on_table(keys.ENDURE_HARM).effects, label=_("Roll again"), then=_DYING
)
_HARM_ROWS = (*_DYING, *on_rows(36, offers=may(_AGAIN, count=None, repeats=True)))
_STRESS_ROWS = (
    *on_rows(1, offers=choose(option("face_desolation", do.GoOn(keys.FACE_DESOLATION)))),
    *on_rows(11, offers=choose(option("forsake_your_vow", do.GoOn(keys.FORSAKE_YOUR_VOW)))),
)


def _sizes(lose: Callable[[int], do.Effect], pick: Pick | None = None) -> list[Option]:
    return [option(key, lose(n), pick=pick, then=_RESIST) for n, key in SIZES.items()]


def _endure(
    move: str, meter: Meter, at_zero: Fact, debilities: tuple[str, str], rows: Offers
) -> MoveRules:
    marks = (option(str(key), do.Mark(key)) for key in debilities)
    worse = only(choose(*marks, roll_on_table(move, rows)), when=(at_zero,))
    foe = option("foe", SufferByRank(meter), pick=Pick.FIGHT, then=_RESIST)
    return MoveRules(
        opening=choose(foe, *_sizes(lambda n: do.Lose(meter, n))),
        strong_hit=choose(
            option("exchange", do.Momentum(-1), do.Recover(meter, 1), barred_by=at_zero),
            option("momentum", do.Momentum(1)),
        ),
        weak_hit=STORY_ONLY,
        miss=take(do.Momentum(-1), then=worse),
    )


def _threshold(burden: str, lost: str) -> MoveRules:
    failed = may(option("fail", do.Clear(burden), do.Retire(), label=_("If the vow is a miss")))
    quest = (do.Mark(burden, anyway=True), swear(Rank.FORMIDABLE))
    return MoveRules(
        strong_hit=STORY_ONLY,
        weak_hit=choose(
            option("sacrifice", do.Retire(), label=_("A last, noble act")),
            option("return", *quest, label=_("Come back"), then=failed),
        ),
        miss=take(do.Retire(), label=lost),
    )


_DOWN = option("take", do.Switch(keys.OUT_OF_ACTION, anyway=True))
_COMPANION_DOWN = (
    Offer((_DOWN,), when=(Fact.ASSET_AT_ZERO, *at_least(Rolled.ACTION_DIE, 2))),
    Offer(
        (option("take", LoseCompanion(), label=_("They die")),),
        when=(Fact.ASSET_AT_ZERO, *equal(Rolled.ACTION_DIE, 1)),
    ),
)

_HEALTH = option("health", do.Lose(Meter.HEALTH, 1), barred_by=Fact.NO_HEALTH)
_SPIRIT = option("spirit", do.Lose(Meter.SPIRIT, 1), barred_by=Fact.NO_SPIRIT)
_SUPPLY = option("supply", lose_supply(), barred_by=Fact.NO_SUPPLY)


def _exchange(loss: int, third: Option) -> Offers:
    return (Offer((_HEALTH, _SPIRIT, third), choose=loss, repeats=True),)


def _setback(loss: int) -> Offers:
    return choose(
        option("exchange", label=_("Lose something else"), then=_exchange(loss, _SUPPLY)),
        option("progress", do.Progress(-loss), pick=Pick.ANY_PROGRESS),
    )


_ROLLED = {
    keys.ENDURE_HARM: _endure(
        keys.ENDURE_HARM, Meter.HEALTH, Fact.NO_HEALTH, (Impact.WOUNDED, keys.MAIMED), _HARM_ROWS
    ),
    keys.ENDURE_STRESS: _endure(
        keys.ENDURE_STRESS,
        Meter.SPIRIT,
        Fact.NO_SPIRIT,
        (Impact.SHAKEN, keys.CORRUPTED),
        _STRESS_ROWS,
    ),
    keys.COMPANION_ENDURE_HARM: MoveRules(
        concerns=Pick.COMPANION,
        opening=choose(
            *_sizes(lambda n: do.StepControl("health", -n, spills=True), Pick.COMPANION)
        ),
        strong_hit=take(
            do.StepControl("health", 1), do.Switch(keys.OUT_OF_ACTION, on=False, anyway=True)
        ),
        weak_hit=take(
            label=_("They hold on"), then=only(choose(_DOWN), when=(Fact.ASSET_AT_ZERO,))
        ),
        miss=take(do.Momentum(-1), then=_COMPANION_DOWN),
    ),
    keys.FACE_DEATH: _threshold(keys.CURSED, _("You die")),
    keys.FACE_DESOLATION: _threshold(keys.TORMENTED, _("You are lost")),
}

MOVES = {
    **{key: with_initiative(rules) for key, rules in _ROLLED.items()},
    # These two begin with the loss itself, and turn to a stage for what of it can't be paid.
    keys.OUT_OF_SUPPLY: MoveRules(
        opening=choose(
            option("mark", do.Mark(Impact.UNPREPARED)),
            *(option(key, lose_supply(n)) for n, key in LOSSES.items()),
        ),
        stages={key: _exchange(n, option("momentum", do.Momentum(-1))) for n, key in SIZES.items()},
    ),
    keys.FACE_A_SETBACK: MoveRules(
        opening=choose(*(option(key, do.Momentum(-n)) for n, key in LOSSES.items())),
        stages={key: _setback(n) for n, key in SIZES.items()},
    ),
}
