"""The ship's weapons."""

from forge.rules.abilities.clauses import ANY_ACTION, Box, Once, Reroll
from forge.rules.abilities.phrases import (
    HIT,
    MISS,
    NO_MATCH,
    NOT_STRONG,
    STRONG,
    STRONG_MATCH,
    WEAK,
    action,
    before,
    choose_on,
    may_on,
    momentum,
    on,
    one_of,
    opening,
    plus_one,
    progress,
    tick,
    ticked,
    untick,
)
from forge.rules.characters import Meter, Stat
from forge.rules.conditions import Conditions, HasAbility, lacks
from forge.rules.isles.abilities.common import (
    A_ONE,
    AND_ANOTHER,
    SHIP_INTEGRITY,
    Cards,
    gain_momentum,
    starforged,
)
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import MarkAbility
from forge.rules.moves.combat import BAD_SPOT, IN_CONTROL
from forge.rules.moves.common import PAY_THE_PRICE, suffer
from forge.rules.moves.hold import IN_THE_HOLD
from forge.rules.moves.offers import LOSSES, Offer, Option, may, option
from forge.rules.starforged.abilities.common import QUESTS
from forge.rules.words import gettext_noop as _

_FIRE_THE_HARPOON = "secure_an_advantage gain_ground"
_GRAPPLES = on(HIT, tick("grappled"))
_RANGED = ticked("ranged")


def _follow(when: Conditions, *ways: tuple[do.Effect, ...]) -> Offer:
    """An ally takes this result of Enter the Fray as their own."""
    options = tuple(
        Option(f"follow{n}", (do.JoinFight(), *effects), _("Join in"), in_part=True)
        for n, effects in enumerate(ways)
    )
    return Offer(options, when=when, optional=True, each_ally=True, only_allies=True)


_ALLIES_FOLLOW = (
    _follow(STRONG + NO_MATCH, (do.Momentum(3), IN_CONTROL)),
    _follow(STRONG_MATCH, (do.Momentum(4), IN_CONTROL)),
    _follow(WEAK, (do.Momentum(3), BAD_SPOT), (do.Momentum(1), IN_CONTROL)),
    _follow(MISS, (BAD_SPOT,)),
)

CARDS: Cards = {
    "armored_prow": (
        (
            before("face_danger react_under_fire", adds=1),
            before("withstand_damage", key="damage", label=_("From forcing a way"), adds=1),
        ),
        one_of(
            *(
                before(
                    "strike",
                    progress(STRONG),
                    on(NOT_STRONG, suffer(keys.WITHSTAND_DAMAGE, n)),
                    key=f"force{n}",
                    adds=n,
                )
                for n in LOSSES
            )
        ),
        (
            before(
                "secure_an_advantage gain_ground",
                momentum(1, STRONG),
                rolls=(SHIP_INTEGRITY, Stat.HEART),
            ),
        ),
    ),
    "chase_guns": (
        (before("strike", momentum(1, STRONG)),),
        (
            Box(key="ranged", label=_("range found"), once=Once.FIGHT),
            before(
                "gain_ground",
                on(STRONG, tick("ranged")),
                progress(STRONG_MATCH),
                label=_("Find the range"),
                adds=1,
                once=Once.FIGHT,
            ),
            before(
                "strike",
                on(NOT_STRONG, untick("ranged")),
                progress(STRONG_MATCH),
                key="strike",
                label=_("In range"),
                adds=1,
                when=_RANGED,
                unasked=True,
            ),
            # The other ways in which control is lost.
            before(
                "clash react_under_fire",
                on(NOT_STRONG, untick("ranged")),
                key="pressed",
                when=_RANGED,
                unasked=True,
            ),
            before(
                "gain_ground", on(MISS, untick("ranged")), key="missed", when=_RANGED, unasked=True
            ),
        ),
        (
            opening(
                "face_defeat",
                may_on((), option("clash", do.GoOn(keys.move("combat/clash")))),
                key="escape",
            ),
            before(
                "clash",
                momentum(2, STRONG),
                label=_("Escaping, after a defeat"),
                reroll=Reroll.ANY,
                once=Once.FIGHT,
            ),
        ),
    ),
    "harpoon_cannon": (
        (
            Box(key="grappled", label=_("target grappled"), once=Once.SITUATION),
            before(_FIRE_THE_HARPOON, _GRAPPLES, label=_("Fire"), when=lacks(HasAbility(1))),
            before(
                ANY_ACTION,
                on(A_ONE, untick("grappled"), PAY_THE_PRICE),
                key="grappled",
                label=_("Against the grappled target"),
                adds=1,
                when=ticked("grappled"),
            ),
        ),
        one_of(
            before(_FIRE_THE_HARPOON, _GRAPPLES, label=_("Fire at close quarters"), adds=2),
            before(_FIRE_THE_HARPOON, _GRAPPLES, momentum(1), key="far", label=_("Fire from afar")),
        ),
        (before("gain_ground", momentum(1, STRONG), label=_("Entangle the target")),),
    ),
    "improved_armory": (
        tuple(
            before(
                "enter_the_fray", momentum(1), AND_ANOTHER, _ALLIES_FOLLOW, key=key, rolls=(one,)
            )
            for key, one in (("", IN_THE_HOLD), ("supply", Meter.SUPPLY))
        ),
        (before("resupply", adds=1),),
        (
            action(
                option(
                    "take",
                    label=_("Light the fuse"),
                    then=may(
                        option(
                            "destroy",
                            MarkAbility(2),
                            do.MarkLegacy(QUESTS, 4),
                            do.GoOn(keys.OVERCOME_DESTRUCTION),
                        )
                    ),
                ),
                even_unmarked=True,
            ),
        ),
    ),
    "improved_gunnery": (
        (plus_one("compel enter_the_fray", AND_ANOTHER),),
        one_of(
            plus_one("strike", label=_("Coordinated fire")),
            before(
                "strike",
                progress(),
                choose_on(
                    (), gain_momentum(-1), option("supply", suffer(keys.SACRIFICE_RESOURCES, 1))
                ),
                key="unleash",
                label=_("Unleash hell"),
            ),
        ),
        starforged("module/heavy_cannons")[1],
    ),
}
