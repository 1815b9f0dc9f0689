"""The moves printed inside assets."""

from forge.rules.characters import Impact, Meter
from forge.rules.legacies import Legacy
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.common import JUST_PAY_THE_PRICE, suffer
from forge.rules.moves.offers import STORY_ONLY, MoveRules, Pick, may, option, take


def _inside(path: str) -> str:
    return f"asset.ability.move:starforged/{path}"


_DELAY = do.Momentum(-1)
_USE_SUPPLY = suffer(keys.SACRIFICE_RESOURCES, 1)
# Running out marked unprepared at once, which these moves then take back.
_SCRAPE_BY = do.Recover(Meter.SUPPLY, 1, if_impaired=1)
_UNPREPARED = take(do.Mark(Impact.UNPREPARED, anyway=True))
_OPENING_SHOT = may(option("progress", do.Progress(), pick=Pick.FIGHT))

MOVES = {
    _inside("deed/vanguard.0.seek_safe_haven"): MoveRules(
        strong_hit=STORY_ONLY, weak_hit=STORY_ONLY, miss=JUST_PAY_THE_PRICE
    ),
    _inside("module/grappler.0.ready_grappler"): MoveRules(
        strong_hit=STORY_ONLY,
        weak_hit=take(_DELAY),
        miss=take(suffer(keys.WITHSTAND_DAMAGE, 2), pick=Pick.VEHICLE),
    ),
    _inside("module/internal_refit.1.draw_reserves"): MoveRules(
        strong_hit=take(_SCRAPE_BY), weak_hit=_UNPREPARED, miss=_UNPREPARED
    ),
    _inside("module/shields.0.raise_shields"): MoveRules(
        strong_hit=take(do.SetControl("shields", 4)),
        weak_hit=take(do.SetControl("shields", 3)),
        miss=take(do.SetControl("shields", 2), _DELAY),
    ),
    _inside("path/archer.0.craft_projectiles"): MoveRules(
        strong_hit=take(do.StepControl("ammo", 6)),
        weak_hit=take(do.StepControl("ammo", 4), _USE_SUPPLY),
        miss=take(_USE_SUPPLY),
    ),
    _inside("path/artist.2.commemorate"): MoveRules(
        strong_hit=take(do.MarkLegacy(Legacy.BONDS, 2)),
        weak_hit=take(do.MarkLegacy(Legacy.BONDS, 1)),
        miss=JUST_PAY_THE_PRICE,
    ),
    _inside("path/empath.0.read_heart"): MoveRules(
        strong_hit=take(do.Momentum(2)), weak_hit=take(do.Momentum(1)), miss=JUST_PAY_THE_PRICE
    ),
    _inside("path/firebrand.0.gather_energy"): MoveRules(
        strong_hit=take(do.StepControl("fire", 3)),
        weak_hit=take(do.StepControl("fire", 2)),
        miss=take(do.StepControl("fire", 2), suffer(keys.ENDURE_HARM, 2)),
    ),
    # The meters noted at the link are the player's to put back.
    _inside("path/looper.1.loop_back"): MoveRules(
        strong_hit=STORY_ONLY, weak_hit=take(suffer(keys.ENDURE_STRESS, 2)), miss=JUST_PAY_THE_PRICE
    ),
    _inside("path/outcast.1.scrape_by"): MoveRules(
        strong_hit=take(_SCRAPE_BY),
        weak_hit=may(option("exchange", _DELAY, _SCRAPE_BY)),
        miss=take(_DELAY),
    ),
    _inside("path/shade.1.shroud_in_darkness"): MoveRules(
        strong_hit=STORY_ONLY, weak_hit=STORY_ONLY, miss=STORY_ONLY
    ),
    _inside("path/sniper.0.snipe_minor_foe"): MoveRules(
        strong_hit=_OPENING_SHOT, weak_hit=take(_DELAY) + _OPENING_SHOT, miss=JUST_PAY_THE_PRICE
    ),
}
