"""Connection moves."""

from forge.rules.connections import Help
from forge.rules.legacies import Legacy
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.common import JUST_PAY_THE_PRICE, PAY_THE_PRICE, swear
from forge.rules.moves.offers import (
    STORY_ONLY,
    Asks,
    Fact,
    MoveRules,
    Pick,
    Rolls,
    choose,
    may,
    only,
    option,
    take,
)
from forge.rules.moves.offers import gettext_noop as _
from forge.rules.tracks import Rank, TrackKind

_CONNECT = choose(
    option(
        "connect",
        do.BeginTrack(TrackKind.CONNECTION),
        label=_("Name your connection"),
        asks=Asks.CONNECTION,
    )
)
_DEVELOP = take(do.Develop(), pick=Pick.CONNECTION)
_BOND = choose(
    option(
        "bolster",
        do.Reward(Legacy.BONDS),
        do.Bond(bolstered=True),
        label=_("Bond, and they add +2"),
    ),
    option(
        "expand",
        do.Reward(Legacy.BONDS),
        do.Bond(bolstered=False),
        label=_("Bond, and they gain a second role"),
        asks=Asks.ROLE,
    ),
)
_FALLING_OUT = (
    option(
        "lose",
        do.Close(forsaken=True),
        PAY_THE_PRICE,
        label=_("Lose the connection"),
        pick=Pick.CONNECTION,
    ),
    option("prove", swear(Rank.FORMIDABLE), label=_("Prove yourself")),
)

MOVES = {
    keys.MAKE_A_CONNECTION: MoveRules(
        connections=Help.NONE, strong_hit=_CONNECT, weak_hit=_CONNECT, miss=JUST_PAY_THE_PRICE
    ),
    keys.DEVELOP_YOUR_RELATIONSHIP: MoveRules(
        connections=Help.NONE,
        rolls=Rolls.RANK_OF_A_BOND,
        opening=take(do.Progress(), pick=Pick.UNBONDED),
        strong_hit=take(do.MarkLegacy(Legacy.BONDS, 2))
        + only(may(option("rank", do.RaiseRank(), pick=Pick.CONNECTION)), when=(Fact.MATCH,)),
        weak_hit=take(do.Momentum(2)),
        miss=STORY_ONLY,
    ),
    keys.TEST_YOUR_RELATIONSHIP: MoveRules(
        about=TrackKind.CONNECTION,
        connections=Help.BOND,
        opening=may(*_FALLING_OUT),
        strong_hit=_DEVELOP,
        weak_hit=_DEVELOP,
        miss=choose(*_FALLING_OUT),
    ),
    keys.FORGE_A_BOND: MoveRules(
        strong_hit=_BOND,
        weak_hit=choose(
            option("done", label=_("Do what they ask"), then=_BOND),
            option("sworn", swear(), label=_("Promise what they ask"), then=_BOND),
        ),
        miss=may(option("recommit", do.Recommit())),
    ),
}
