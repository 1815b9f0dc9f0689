"""Paths, from Scattershot to Windbinder."""

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    ActionDice,
    Box,
    Event,
    Once,
    Reroll,
    Special,
    Standing,
    Trigger,
    used_box,
)
from forge.rules.abilities.phrases import (
    BURNED,
    DEDICATED,
    EXTREME,
    HIT,
    IN_A_FIGHT,
    MATCH,
    STORY,
    STRONG,
    STRONG_MATCH,
    WEAK,
    WEAK_IS_MISS,
    action,
    after,
    before,
    button,
    choose_on,
    may_on,
    momentum,
    on,
    one_of,
    opening,
    plus_one,
    printed,
    progress,
    rolled_with,
    swear,
    tick,
    ticked,
    ticks,
    untick,
    unticked,
)
from forge.rules.characters import Meter, Stat
from forge.rules.conditions import (
    HasAbility,
    Now,
    OnCard,
    OwnDie,
    Rolled,
    Selected,
    at_least,
    equal,
    has,
    lacks,
)
from forge.rules.isles.abilities.common import (
    KEEP_MOMENTUM,
    Cards,
    gain,
    gain_momentum,
    in_place_of_a_choice,
    starforged,
)
from forge.rules.isles.abilities.moves import FOUL_WINDS
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import Credit, Dedicate, RollDie, Select, SpendExperience
from forge.rules.moves.combat import IN_CONTROL
from forge.rules.moves.common import suffer
from forge.rules.moves.offers import Pick, may, option
from forge.rules.starforged.abilities.common import BONDS, DISCOVERIES
from forge.rules.words import gettext_noop as _

_READY = unticked("fired")
_IN_HARMONY = momentum(
    1, HIT + has(HasAbility(1)) + equal(OwnDie("spare"), Rolled.ACTION_DIE, _("if both are alike"))
)
_SALVAGE = ("module", "support_vehicle")
_AIR = OnCard("air")
_CYCLONE = (*FOUL_WINDS, tick(used_box(2)))

CARDS: Cards = {
    "scattershot": (
        (
            Box(key="fired", label=_("needs reloading"), once=Once.FIGHT),
            before(
                "strike clash",
                reroll=Reroll.ANY,
                needs=lacks(OnCard("fired"), _("once it is reloaded")),
                at_once=(tick("fired"),),
            ),
            before(
                "gain_ground",
                in_place_of_a_choice(
                    (), option("reload", IN_CONTROL, untick("fired"), label=_("As a choice"))
                ),
                key="reload",
                when=ticked("fired") + rolled_with(Stat.EDGE),
                unasked=True,
            ),
        ),
        (plus_one(ANY_ACTION),),
        (after("take_decisive_action", when=_READY, reroll=Reroll.ONE_CHALLENGE),),
    ),
    "scholar": (
        (plus_one("gather_information hearten", ticks(DISCOVERIES, 1, MATCH)),),
        (before("secure_an_advantage gain_ground compel", adds=1),),
        STORY,
    ),
    "shapechanger": (
        (
            before("face_danger", key="change", label=_("The change"), rolls=(Meter.HEALTH,)),
            *one_of(
                before(
                    ANY_ACTION,
                    _IN_HARMONY,
                    label=_("True to the form"),
                    action_dice=ActionDice(2, spare_in="spare"),
                ),
                before(
                    ANY_ACTION,
                    _IN_HARMONY,
                    key="contrary",
                    label=_("Against its nature"),
                    action_dice=ActionDice(2, keeps_lowest=True, spare_in="spare"),
                ),
            ),
            button(do.Momentum(-2), label=_("Change back")),
        ),
        # The first ability pays this, since it rolls the dice.
        (Box(key="spare", label=_("other action die"), high=6),),
        (action(gain(Meter.HEALTH, 1), gain(Meter.SPIRIT, 1)),),
    ),
    "shipwright": (
        (before("repair", choose_on(HIT, option("point", do.Points(1)), gain_momentum(1))),),
        (
            Box(key="insight", label=_("weakness spotted")),
            before(
                "enter_the_fray",
                momentum(2, STRONG),
                on(STRONG, tick("insight")),
                rolls=(Stat.WITS,),
            ),
            after(
                ANY_ACTION,
                key="insight",
                when=ticked("insight"),
                reroll=Reroll.ANY,
                at_once=(untick("insight"),),
                for_allies=True,
            ),
        ),
        (
            before(
                "resupply",
                may_on(
                    STRONG_MATCH,
                    option("asset", Credit(assets=1, kinds=_SALVAGE)),
                    option("upgrade", Credit(upgrades=1, kinds=(*_SALVAGE, "command_vehicle"))),
                ),
                reroll=Reroll.ANY_CHALLENGE,
            ),
        ),
    ),
    "socialite": (
        (before(ANY_ACTION, adds=1),),
        (printed(),),
        (before("hearten", on(STRONG, do.Momentum(1, whole_crew=True)), reroll=Reroll.ANY),),
    ),
    "sorcerer": (
        (
            before(
                "secure_an_advantage gain_ground",
                momentum(1, STRONG),
                on(WEAK, suffer(keys.ENDURE_STRESS, 1)),
                ticks(DISCOVERIES, 1, MATCH),
                rolls=(Meter.SPIRIT,),
            ),
        ),
        (button(SpendExperience(1), Credit(assets=1), label=_("Something supernatural")),),
        (
            swear(reroll=Reroll.ANY, when=EXTREME),
            Trigger(
                key="milestone",
                moves=frozenset({"reach_a_milestone"}),
                event=Event.MILESTONE,
                when=DEDICATED,
                effects=(do.Momentum(2),),
            ),
            after(
                "fulfill_your_vow",
                on((), do.GoOn(keys.FACE_DESOLATION)),
                key="ritual",
                when=EXTREME,
                reroll=Reroll.ANY_CHALLENGE,
            ),
        ),
    ),
    "spy": (
        (Box(key="infiltrating", label=_("infiltrating")), Standing(reset=1, box="infiltrating")),
        starforged("path/infiltrator")[1],
        (
            before("make_a_connection", label=_("With a lie"), reroll=Reroll.ONE_CHALLENGE),
            *one_of(
                before(
                    "forge_a_bond", key="lie", label=_("Keep lying"), reroll=Reroll.ONE_CHALLENGE
                ),
                before(
                    "forge_a_bond",
                    key="truth",
                    label=_("Own up"),
                    special=Special.RAISES_STRONG_REWARD,
                ),
            ),
        ),
    ),
    "swashbuckler": (
        (
            after(ANY_ACTION, when=at_least(Rolled.ACTION_DIE, 2), reroll=Reroll.ACTION_DIE),
            after(
                ANY_ACTION,
                key="burn",
                when=BURNED,
                at_once=(RollDie(4, otherwise=KEEP_MOMENTUM),),
            ),
        ),
        (
            Box(key="aspects", label=_("useful surroundings"), high=3, once=Once.FIGHT),
            action(
                *(
                    option(
                        f"see{n}", do.SetControl("aspects", n), do.Momentum(n), tick(used_box(1))
                    )
                    for n in (1, 2, 3)
                ),
                moves="enter_the_fray",
                when=IN_A_FIGHT + unticked(used_box(1)),
                once=Once.FIGHT,
            ),
            before(
                ANY_ACTION,
                label=_("Use the surroundings"),
                adds=1,
                when=ticked("aspects"),
                at_once=(do.StepControl("aspects", -1),),
            ),
        ),
        (before("react_under_fire", progress(STRONG)),),
    ),
    "urchin": (
        (
            plus_one(ANY_ACTION, label=_("Unnoticed")),
            before(
                ANY_ACTION,
                key="defy",
                label=_("Underestimated"),
                adds=1,
                reroll=Reroll.ANY,
                counts=WEAK_IS_MISS,
            ),
        ),
        (
            action(
                option(
                    "take",
                    label=_("Name your mentor"),
                    then=may(option("mentor", Dedicate(), pick=Pick.CONNECTION)),
                )
            ),
            opening(
                "develop_your_relationship",
                may_on((), option("take", do.Momentum(2), label=_("With your mentor"))),
                key="develop",
            ),
            before("develop_your_relationship", momentum(2, ()), unasked=DEDICATED),
            # A hit marks the progress itself. With a bond, it leads to the roll above.
            before(
                "test_your_relationship",
                momentum(2, HIT + lacks(Now.BONDED)),
                key="test",
                label=_("With your mentor"),
                when=lacks(Now.BONDED),
                unasked=DEDICATED,
            ),
            before("fulfill_your_vow", ticks(BONDS, 2, HIT), key="vow", label=_("For your mentor")),
            before("forge_a_bond", key="bond", special=Special.RAISES_REWARD, unasked=DEDICATED),
        ),
        (
            action(
                option(
                    "take",
                    label=_("Come of age"),
                    then=may(option("grow", Credit(assets=2), do.Discard())),
                ),
                even_unmarked=True,
            ),
        ),
    ),
    "waterborn": (
        (
            before(
                ANY_ACTION,
                label=_("Exert yourself"),
                adds=1,
                when=has(_AIR),
                at_once=(do.StepControl("air", -1),),
            ),
            before(
                ANY_ACTION,
                key="drowning",
                label=_("Any effort without air"),
                when=lacks(_AIR),
                at_once=(suffer(keys.ENDURE_HARM, 2),),
            ),
            button(do.SetControl("air", 5), untick("traded"), label=_("Come up for air")),
        ),
        (
            Box(key="traded", label=_("used on this dive")),
            button(
                do.StepControl("air", -2),
                do.Momentum(2),
                tick("traded"),
                when=unticked("traded") + at_least(_AIR, 2),
            ),
            button(
                do.Momentum(-2),
                do.StepControl("air", 2, unless_full=True),
                tick("traded"),
                key="breathe",
                when=unticked("traded"),
            ),
        ),
        (before(ANY_ACTION, momentum(1, STRONG), label=_("Swimming")),),
    ),
    "windbinder": (
        (
            printed(),
            before(
                ANY_ACTION,
                label=_("Fine winds"),
                adds=1,
                when=has(Selected("winds", "fine")),
                for_allies=True,
            ),
            button(
                Select("winds", "fair"),
                label=_("Hours pass"),
                when=lacks(Selected("winds", "fair")),
            ),
        ),
        (before("bind_the_winds", adds=1, unasked=True),),
        (
            action(
                option("vow", do.Progress(), *_CYCLONE, label=_("Cyclone"), pick=Pick.VOW),
                option("fight", do.Progress(2), *_CYCLONE, label=_("Cyclone"), pick=Pick.FIGHT),
                when=unticked(used_box(2)),
                once=Once.SITUATION,
            ),
        ),
    ),
}
