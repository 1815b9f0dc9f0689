"""Legacy moves."""

from forge.rules.legacies import Legacy
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.offers import (
    STORY_ONLY,
    Asks,
    MoveRules,
    Pick,
    Rolls,
    choose,
    may,
    option,
    take,
)
from forge.rules.moves.offers import gettext_noop as _

_ON_A_MISS = (
    option("aftermath", label=_("An old foe rises")),
    option("loyalties", label=_("You oppose what they stood for")),
    option("pandora", label=_("Something dire was set loose")),
)
_ON_A_WEAK_HIT = (
    option("vow", do.TakeUpVow(), do.AutomaticHit(keys.SWEAR_AN_IRON_VOW), pick=Pick.FORMER_VOW),
    option(
        "rebuild",
        do.MarkLegacy(Legacy.BONDS, 2),
        do.AutomaticHit(keys.MAKE_A_CONNECTION),
        label=_("Find them again"),
        pick=Pick.FORMER_CONNECTION,
    ),
    option(
        "ground",
        do.Note(),
        label=_("Name a place that mattered"),
        asks=Asks.TEXT,
        then=take(do.MarkLegacy(Legacy.DISCOVERIES, 2), label=_("Visit it")),
    ),
    *_ON_A_MISS,
)
_ON_A_STRONG_HIT = (
    option("path", do.Inherit(), pick=Pick.FORMER_PATH),
    option("connection", do.Inherit(), pick=Pick.FORMER_CONNECTION),
    option(
        "ship",
        do.Inherit(),
        pick=Pick.FORMER_SHIP,
        then=may(option("gear", do.Inherit(), pick=Pick.FORMER_GEAR)),
    ),
    *_ON_A_WEAK_HIT,
)

MOVES = {
    # Marking a legacy earns its experience by itself.
    keys.move("legacy/earn_experience"): MoveRules(opening=STORY_ONLY),
    keys.move("legacy/advance"): MoveRules(opening=take(do.Advance())),
    keys.CONTINUE_A_LEGACY: MoveRules(
        rolls=Rolls.FORMER_LEGACIES,
        marks_failure=False,
        strong_hit=choose(*_ON_A_STRONG_HIT),
        weak_hit=choose(*_ON_A_WEAK_HIT),
        miss=choose(*_ON_A_MISS),
    ),
}
