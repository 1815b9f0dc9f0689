"""The moves printed on the cards of Sundered Isles."""

from forge.rules.abilities.phrases import tick, untick
from forge.rules.assets import UNEQUIPPED
from forge.rules.characters import Meter
from forge.rules.isles.abilities.common import (
    RECOVER_MOVES,
    each_chooses,
    for_all,
    gain,
    gain_momentum,
    inside,
    mark_ticks,
)
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import Each, OnTheShip, Select
from forge.rules.moves.common import JUST_PAY_THE_PRICE, suffer
from forge.rules.moves.hold import RaiseHold
from forge.rules.moves.offers import LOSSES, MoveRules, Offer, Option, Pick, choose, option, take
from forge.rules.starforged.abilities.common import BONDS, QUESTS
from forge.rules.words import gettext_noop as _

_FORTUNE = (mark_ticks(QUESTS, 1), mark_ticks(BONDS, 1))
_FEAST = (
    mark_ticks(BONDS, 2),
    gain_momentum(2),
    option("hearten", do.AutomaticHit(keys.HEARTEN)),
    gain(Meter.HEALTH, 2),
)
_PROVISIONS = take(suffer(keys.SACRIFICE_RESOURCES, 2))
_AID = (
    mark_ticks(BONDS, 1),
    option("rally", label=_("Rally"), then=each_chooses(gain(Meter.HEALTH, 1), gain_momentum(2))),
    option("integrity", OnTheShip(do.StepControl("integrity", 1))),
)
_SONG = (
    mark_ticks(BONDS, 2),
    option(
        "comfort",
        label=_("Comfort everyone"),
        then=each_chooses(gain(Meter.SPIRIT, 2), gain_momentum(2)),
    ),
)
_TRADES = (option("recover", label=_("A recovery"), then=choose(*RECOVER_MOVES)), *_FORTUNE)
_WELL_RECEIVED = (
    *take(do.MarkLegacy(BONDS, 2)),
    Offer((mark_ticks(BONDS, 2),), optional=True, each_ally=True, only_allies=True),
)
_COMPANIONS_REST = (
    Each(Pick.COMPANION, do.StepControl("health", 1)),
    Each(Pick.COMPANION, untick("out_of_action")),
)
_RESTS = {
    "spirit": (do.Recover(Meter.SPIRIT, 2),),
    "health": (do.Recover(Meter.HEALTH, 2),),
    "both": (do.Recover(Meter.SPIRIT, 1), do.Recover(Meter.HEALTH, 1)),
}
_UNEQUIPPED = take(OnTheShip(tick(UNEQUIPPED)))

BOLSTER_THE_CREW = MoveRules(
    strong_hit=take(do.StepControl("command", 4)),
    weak_hit=take(do.StepControl("command", 2)),
    miss=take(do.StepControl("command", 2), label=_("With trouble to come")),
)
FOUL_WINDS = (Select("winds", "foul"), for_all(do.Momentum(-2)))

MOVES = {
    inside("companion/dolphin.0.call_dolphin"): MoveRules(
        strong_hit=take(do.Momentum(2), tick("near")),
        weak_hit=take(tick("near")),
        miss=JUST_PAY_THE_PRICE,
    ),
    inside("companion/monkey.0.suffer_monkey_business"): MoveRules(
        strong_hit=take(do.Momentum(2)),
        weak_hit=take(do.Momentum(1)),
        miss=choose(
            *(option(key, suffer(keys.COMPANION_TAKES_A_HIT, n)) for n, key in LOSSES.items()),
            option("worse", label=_("Things get worse")),
        ),
    ),
    inside("module/gilded_adornments.1.host_reception"): MoveRules(
        strong_hit=_WELL_RECEIVED, weak_hit=_WELL_RECEIVED, miss=JUST_PAY_THE_PRICE
    ),
    inside("module/improved_galley.1.indulge_with_provisions"): MoveRules(
        strong_hit=_PROVISIONS + each_chooses(*_FEAST, count=2),
        weak_hit=_PROVISIONS + each_chooses(*_FEAST),
        miss=_PROVISIONS,
    ),
    # Running out marked unequipped at once, which a strong hit takes back.
    inside("module/improved_hold.1.draw_reserves"): MoveRules(
        strong_hit=take(RaiseHold(1, if_unequipped=1)), weak_hit=_UNEQUIPPED, miss=_UNEQUIPPED
    ),
    inside("module/improved_sick_bay.0.aid_wounded"): MoveRules(
        strong_hit=choose(*_AID, count=2), weak_hit=choose(*_AID), miss=JUST_PAY_THE_PRICE
    ),
    inside("module/lucky_figurehead.0.depart_port"): MoveRules(
        strong_hit=take(
            for_all(do.Momentum(2)), for_all(do.Recover(Meter.SPIRIT, 1)), untick("foul")
        ),
        weak_hit=take(for_all(do.Momentum(1)), untick("foul")),
        miss=take(for_all(do.Momentum(-1)), tick("foul")),
    ),
    # From version 0.2 of the pack. The card has a button for it too.
    inside("path/crew_commander.0.bolster_your_crew"): BOLSTER_THE_CREW,
    inside("path/musician.2.memorialize_in_song"): MoveRules(
        strong_hit=take(*_SONG[0].effects, label=_SONG[1].label, then=_SONG[1].then),
        weak_hit=choose(*_SONG),
        miss=JUST_PAY_THE_PRICE,
    ),
    inside("path/overlander.1.shelter"): MoveRules(
        strong_hit=each_chooses(
            *(Option(key, (*rest, *_COMPANIONS_REST), in_part=True) for key, rest in _RESTS.items())
        ),
        weak_hit=each_chooses(gain(Meter.HEALTH, 1), gain(Meter.SPIRIT, 1)),
        miss=JUST_PAY_THE_PRICE,
    ),
    inside("path/peddler.0.peddle_your_wares"): MoveRules(
        strong_hit=choose(*_TRADES, count=2), weak_hit=choose(*_TRADES), miss=JUST_PAY_THE_PRICE
    ),
    inside("path/pirate_captain.0.seize_your_prize"): MoveRules(
        strong_hit=(Offer(_FORTUNE, choose=2, repeats=True),),
        weak_hit=choose(*_FORTUNE),
        miss=choose(*_FORTUNE) + JUST_PAY_THE_PRICE,
    ),
    inside("path/socialite.1.make_a_grand_entrance"): MoveRules(
        strong_hit=take(do.MarkLegacy(BONDS, 1), do.Momentum(3)),
        weak_hit=take(do.Momentum(2)),
        miss=take(suffer(keys.ENDURE_STRESS, 2)),
    ),
    inside("path/windbinder.0.bind_the_winds"): MoveRules(
        strong_hit=take(Select("winds", "fine"), for_all(do.Momentum(2))),
        weak_hit=take(Select("winds", "fair"), do.Momentum(2)),
        miss=take(*FOUL_WINDS),
    ),
}
