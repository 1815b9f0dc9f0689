"""Paths, from Fated to Infiltrator."""

from dataclasses import replace

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    ANY_PROGRESS,
    Box,
    Event,
    Reroll,
    Standing,
    Trigger,
)
from forge.rules.abilities.phrases import (
    EXTREME,
    HIT,
    IN_A_FIGHT,
    MATCH,
    MISS,
    STRONG,
    STRONG_MATCH,
    WEAK,
    action,
    after,
    before,
    button,
    choose_on,
    instead_on,
    may_on,
    momentum,
    momentum_or,
    on,
    one_of,
    plus_one,
    printed,
    progress,
    tick,
    ticked,
    ticks,
    untick,
    unticked,
)
from forge.rules.characters import Meter, Stat
from forge.rules.conditions import (
    Conditions,
    HasAbility,
    Now,
    OnCard,
    Rolled,
    RolledWith,
    at_least,
    has,
    lacks,
)
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import By, Dedicate, Exchange, FirstAid, MarkAbility, RollDie
from forge.rules.moves.common import suffer
from forge.rules.moves.offers import Fact, Offers, Option, Pick, option
from forge.rules.rolls import Outcome
from forge.rules.starforged.abilities.common import (
    BONDS,
    DISCOVERIES,
    QUESTS,
    SPEND_SUPPLY,
    Cards,
)
from forge.rules.words import gettext_noop as _

_BACKGROUND = has(Now.BACKGROUND_VOW, _("for your background vow"))
_HUNTERS = "0-clock"
_BOLSTERED = momentum(1, HIT + ticked("bolstered"))
_HEART_OR_SHADOW = (
    lacks(RolledWith(Stat.EDGE), _("with +heart or +shadow"))
    + lacks(RolledWith(Stat.IRON))
    + lacks(RolledWith(Stat.WITS))
)
# The last two ways of rolling Heal are for a companion, and for somebody else.
_TREATING_ANOTHER = replace(
    momentum_or(Meter.SPIRIT, 1, has(Rolled.RESULT, _("on a hit, if you treat another")))[0],
    approaches=(2, 3),
)


def _farewell(when: Conditions, gained: int) -> Offers:
    reward = By(Now.MARKED_ABILITIES, lambda n: do.MarkLegacy(BONDS, 2 * (n + gained)))
    return choose_on(
        HIT + when,
        option("release", reward, do.Discard(), label=_("Let them go")),
        option("bolster", MarkAbility(2), tick("bolstered"), label=_("Keep them close")),
    )


def _ignore(harm: int, label: str) -> Option:
    """It gives back what the harm took: health, and momentum once that had run out."""
    spilled = OnCard("spilled")
    return option(
        f"harm{harm}",
        By(spilled, lambda n: do.Recover(Meter.HEALTH, harm - n) if harm > n else None),
        By(spilled, lambda n: do.Momentum(min(n, harm)) if n else None),
        do.StepControl("fire", harm),
        label=label,
    )


CARDS: Cards = {
    "fated": (
        (
            before(
                "fulfill_your_vow",
                label=_("Only for your background vow"),
                when=_BACKGROUND,
                automatic=Outcome.STRONG_HIT,
                unasked=True,
            ),
            Trigger(
                key="box",
                event=Event.BOX_FILLED,
                when=_BACKGROUND,
                effects=(do.MarkLegacy(QUESTS, 1),),
            ),
            button(Dedicate(), label=_("This is the background vow"), pick=Pick.VOW),
        ),
        (
            Box(key="spared", label=_("cheated fate"), is_impact=True),
            before(
                "face_death face_desolation",
                when=unticked("spared"),
                needs=has(Now.BACKGROUND_VOW_IS_OPEN, _("while your background vow is open")),
                automatic=Outcome.STRONG_HIT,
                at_once=(tick("spared"),),
            ),
            Trigger(
                key="milestone",
                moves=frozenset({"reach_a_milestone"}),
                event=Event.MILESTONE,
                when=_BACKGROUND + ticked("spared"),
                effects=(untick("spared"),),
            ),
        ),
        (after(ANY_PROGRESS, momentum(2, STRONG), reroll=Reroll.TENS),),
    ),
    "firebrand": (
        (printed(), before(ANY_ACTION, adds=2, at_once=(do.StepControl("fire", -1),))),
        (
            Box(key="spilled", label=_("harm paid in momentum"), high=3),
            Standing(notes_spill_in="spilled"),
            before(
                "endure_harm",
                instead_on(
                    STRONG_MATCH,
                    _ignore(1, _("Minor")),
                    _ignore(2, _("Serious")),
                    _ignore(3, _("Major")),
                ),
                label=_("Turn the harm to fire"),
                unasked=True,
            ),
        ),
        (
            before(
                "gain_ground strike",
                progress(),
                needs=at_least(OnCard("fire"), 3, _("with 3 fire or more")),
                automatic=Outcome.STRONG_HIT,
                at_once=(do.SetControl("fire", 0),),
            ),
        ),
    ),
    "fugitive": (
        (
            after(
                ANY_ACTION,
                automatic=Outcome.STRONG_HIT,
                at_once=(do.StepControl(_HUNTERS, 1, unless_full=True),),
            ),
            button(
                do.SetControl(_HUNTERS, 0),
                do.MarkLegacy(QUESTS, 1),
                label=_("Shake off the hunters"),
                when=at_least(OnCard(_HUNTERS), 4),
            ),
        ),
        (plus_one(ANY_ACTION),),
        (
            before(
                "fulfill_your_vow",
                on(HIT, MarkAbility(2)),
                may_on(HIT, option("exchange", Exchange(2))),
                when=EXTREME,
                even_unmarked=True,
            ),
        ),
    ),
    "gearhead": (
        (plus_one(ANY_ACTION),),
        (before("gather_information", ticks(DISCOVERIES, 1, MATCH), reroll=Reroll.ANY),),
        (
            Box(key="device", label=_("device ready")),
            before("secure_an_advantage", on(HIT, tick("device")), label=_("Build a device")),
            before(
                ANY_ACTION,
                progress(HIT + IN_A_FIGHT),
                key="device",
                label=_("Use the device"),
                when=ticked("device"),
                automatic=Outcome.STRONG_HIT,
                at_once=(untick("device"),),
                for_allies=True,
            ),
        ),
    ),
    "gunner": (
        one_of(
            plus_one("strike", label=_("Pin them down")),
            before("strike", progress(), key="hurt", label=_("Make them hurt")),
        ),
        (
            before(
                "take_decisive_action",
                may_on(
                    (),
                    option(
                        "reload",
                        do.GoOn(keys.move("adventure/check_your_gear")),
                        label=_("If there is more fighting"),
                    ),
                ),
                reroll=Reroll.ONE_CHALLENGE,
                at_once=(SPEND_SUPPLY,),
            ),
        ),
        (plus_one("enter_the_fray endure_stress"), before("clash", key="clash", adds=1)),
    ),
    "gunslinger": (
        (
            plus_one(
                "enter_the_fray",
                progress(STRONG_MATCH, times=2),
                label=_("With +heart or +shadow"),
                when=_HEART_OR_SHADOW,
            ),
        ),
        (
            Box(key="cover", label=_("in cover")),
            before(
                "gain_ground react_under_fire",
                on(STRONG, tick("cover")),
                label=_("Take cover"),
                adds=1,
            ),
            before(
                ANY_ACTION,
                on(MISS, untick("cover")),
                key="cover",
                label=_("From cover"),
                adds=1,
                when=ticked("cover"),
            ),
        ),
        (plus_one("compel gain_ground"),),
    ),
    "haunted": (
        (
            before(
                ANY_ACTION,
                on(WEAK, suffer(keys.ENDURE_STRESS, 1)),
                ticks(BONDS, 1),
                _BOLSTERED,
                adds=1,
            ),
        ),
        (before("face_death", ticks(BONDS, 2, STRONG), _BOLSTERED, adds=1),),
        (
            Box(key="bolstered", label=_("link bolstered")),
            before(
                "fulfill_your_vow",
                _farewell(has(HasAbility(2)), 0),
                _farewell(lacks(HasAbility(2)), 1),
                when=EXTREME + unticked("bolstered"),
                even_unmarked=True,
            ),
        ),
    ),
    "healer": (
        (before("heal", (_TREATING_ANOTHER,), adds=1),),
        (plus_one("gather_information", ticks(DISCOVERIES, 1)),),
        (
            action(
                option(
                    "take",
                    SPEND_SUPPLY,
                    RollDie(4, FirstAid(1), FirstAid(2)),
                    label=_("Tend to everyone"),
                    barred_by=Fact.NO_SUPPLY,
                )
            ),
        ),
    ),
    "infiltrator": (
        (plus_one(ANY_ACTION, momentum(1, STRONG_MATCH)),),
        (
            Box(key="identity", label=_("false identity")),
            before(
                "face_danger secure_an_advantage",
                on(HIT, tick("identity")),
                label=_("Make an identity"),
                adds=1,
            ),
            before(
                ANY_ACTION,
                on(MISS + MATCH, untick("identity")),
                key="identity",
                label=_("Use the identity"),
                adds=1,
                when=ticked("identity"),
            ),
        ),
        (
            Box(key="device", label=_("device unused")),
            before("check_your_gear", on(HIT, tick("device")), label=_("Find a device"), adds=1),
            before(
                ANY_ACTION,
                key="device",
                label=_("Use the device"),
                reroll=Reroll.ANY,
                when=ticked("device"),
                at_once=(untick("device"),),
            ),
        ),
    ),
}
