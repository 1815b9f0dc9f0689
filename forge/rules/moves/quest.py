"""Quest moves."""

from forge.rules.characters import Impact
from forge.rules.connections import Help
from forge.rules.legacies import Legacy
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.common import swear
from forge.rules.moves.offers import (
    ALSO_SWORN,
    STORY_ONLY,
    Fact,
    MoveRules,
    Offers,
    Pick,
    choose,
    may,
    only,
    option,
    take,
)
from forge.rules.moves.offers import gettext_noop as _
from forge.rules.tracks import TrackKind

_COSTS = may(
    option("stress", do.GoOn(keys.ENDURE_STRESS)),
    option("faith", do.GoOn(keys.TEST_YOUR_RELATIONSHIP), pick=Pick.CONNECTION),
    option("asset", do.Discard(), pick=Pick.ASSET),
    option("someone_pays", label=_("Someone else pays")),
    option("enemy_gains", label=_("An enemy gains")),
    option("reputation", label=_("Your name suffers")),
    count=None,
)


def _lifts(burden: Impact, marked: Fact) -> Offers:
    lift = option("lift", do.Clear(burden), label=_("If this was the quest that bound you"))
    return only(may(lift), when=(marked,))


# The threshold moves each mark a burden that lasts until its quest is done.
_BURDENS = (
    _lifts(Impact.DOOMED, Fact.DOOMED)
    + _lifts(Impact.TORMENTED, Fact.TORMENTED)
    + _lifts(Impact.INDEBTED, Fact.INDEBTED)
)

MOVES = {
    keys.SWEAR_AN_IRON_VOW: MoveRules(
        begins=TrackKind.VOW,
        needs_track=True,
        connections=Help.SWORN_TO,
        strong_hit=take(do.Momentum(2)),
        weak_hit=take(do.Momentum(1)),
        miss=STORY_ONLY,
    ),
    keys.move("quest/reach_a_milestone"): MoveRules(opening=take(do.Progress(), pick=Pick.VOW)),
    keys.FULFILL_YOUR_VOW: MoveRules(
        strong_hit=take(
            do.Reward(Legacy.QUESTS), do.Close(), label=_("Vow fulfilled"), then=_BURDENS
        ),
        weak_hit=choose(
            option(
                "set_right",
                do.Reward(Legacy.QUESTS),
                do.Close(),
                swear(),
                label=_("Set things right"),
                then=_BURDENS,
            ),
            option(
                "let_be",
                do.Reward(Legacy.QUESTS, one_rank_lower=True),
                do.Close(),
                label=_("Accept less"),
                then=_BURDENS,
            ),
        ),
        miss=choose(
            option("give_up", do.Make(keys.FORSAKE_YOUR_VOW, "take")),
            option("recommit", do.Recommit()),
        ),
    ),
    keys.FORSAKE_YOUR_VOW: MoveRules(
        opening=take(
            do.Close(forsaken=True),
            do.ShareTheCost(),
            label=_("Forsake the vow"),
            pick=Pick.VOW,
            then=_COSTS,
        ),
        stages={ALSO_SWORN: _COSTS},
    ),
}
