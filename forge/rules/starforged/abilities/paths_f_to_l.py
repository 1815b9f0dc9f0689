"""Paths, from Fated to Loyalist."""

from dataclasses import replace

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    ANY_PROGRESS,
    Box,
    Event,
    Reroll,
    Special,
    Standing,
    Trigger,
)
from forge.rules.abilities.phrases import (
    AT_MAX_MOMENTUM,
    DEDICATED,
    EXTREME,
    FORMIDABLE,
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
    may_on,
    momentum,
    momentum_or,
    on,
    one_of,
    plus_one,
    printed,
    progress,
    rolled_with,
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
    at_least,
    has,
    lacks,
)
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.common import suffer
from forge.rules.moves.offers import Fact, Offers, Pick, option
from forge.rules.rolls import Outcome
from forge.rules.starforged.abilities.common import (
    BONDS,
    DISCOVERIES,
    QUESTS,
    SPEND_SUPPLY,
    Cards,
    fulfil,
    swear,
)
from forge.rules.words import gettext_noop as _

_BACKGROUND = has(Now.BACKGROUND_VOW, _("for your background vow"))
_FIGHT_PROGRESS = progress(HIT + IN_A_FIGHT)
_HUNTERS = "0-clock"
_BOLSTERED = momentum(1, HIT + ticked("bolstered"))
_MILESTONE = frozenset({"reach_a_milestone"})


def _farewell(when: Conditions, gained: int) -> Offers:
    reward = do.By(Now.MARKED_ABILITIES, lambda n: do.MarkLegacy(BONDS, 2 * (n + gained)))
    return choose_on(
        HIT + when,
        option("release", reward, do.Discard(), label=_("Let them go")),
        option("bolster", do.MarkAbility(2), tick("bolstered")),
    )


CARDS: Cards = {
    "fated": (
        (
            before(
                "fulfill_your_vow", when=_BACKGROUND, automatic=Outcome.STRONG_HIT, unasked=True
            ),
            Trigger(
                key="box",
                event=Event.BOX_FILLED,
                when=_BACKGROUND,
                effects=(do.MarkLegacy(QUESTS, 1),),
            ),
            button(do.Dedicate(), label=_("This is the background vow"), pick=Pick.VOW),
        ),
        (
            Box(key="spared", label=_("cheated fate"), is_impact=True),
            before(
                "face_death face_desolation",
                when=unticked("spared"),
                automatic=Outcome.STRONG_HIT,
                at_once=(tick("spared"),),
            ),
            Trigger(
                key="milestone",
                moves=_MILESTONE,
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
            before(
                "endure_harm",
                may_on(
                    STRONG_MATCH,
                    *(
                        option(f"harm{n}", do.Recover(Meter.HEALTH, n), do.StepControl("fire", n))
                        for n in (1, 2, 3)
                    ),
                ),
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
                on(HIT, do.MarkAbility(2)),
                may_on(HIT, option("exchange", do.Exchange(2))),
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
                _FIGHT_PROGRESS,
                key="device",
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
                may_on((), option("reload", do.GoOn(keys.move("adventure/check_your_gear")))),
                reroll=Reroll.ONE_CHALLENGE,
                at_once=(SPEND_SUPPLY,),
            ),
        ),
        (plus_one("enter_the_fray endure_stress"), before("clash", key="clash", adds=1)),
    ),
    "gunslinger": (
        (plus_one("enter_the_fray", progress(STRONG_MATCH, times=2)),),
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
        # The last two ways of rolling Heal are for a companion, and for somebody else.
        (before("heal", (replace(momentum_or(Meter.SPIRIT, 1)[0], approaches=(2, 3)),), adds=1),),
        (plus_one("gather_information", ticks(DISCOVERIES, 1)),),
        (
            action(
                option(
                    "take",
                    SPEND_SUPPLY,
                    do.RollDie(4, do.FirstAid(1), do.FirstAid(2)),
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
            before("check_your_gear", on(HIT, tick("device")), adds=1),
            before(
                ANY_ACTION,
                key="device",
                reroll=Reroll.ANY,
                when=ticked("device"),
                at_once=(untick("device"),),
            ),
        ),
    ),
    "kinetic": (
        (before(ANY_ACTION, adds=2, at_once=(do.Momentum(-2),)),),
        (after(ANY_ACTION, adds=2, at_once=(do.Momentum(-3),)),),
        (
            before(
                ANY_ACTION,
                _FIGHT_PROGRESS,
                needs=AT_MAX_MOMENTUM,
                automatic=Outcome.STRONG_HIT,
                at_once=(do.ResetMomentum(),),
            ),
        ),
    ),
    "leader": (
        (before("aid_your_ally", on(STRONG, do.For(do.Who.ALLIES, do.Momentum(1))), adds=1),),
        (
            before(
                "enter_the_fray",
                (
                    replace(
                        may_on(
                            STRONG,
                            option("follow", do.AutomaticHit(keys.move("combat/enter_the_fray"))),
                        )[0],
                        each_ally=True,
                        only_allies=True,
                    ),
                ),
                on(STRONG_MATCH, do.For(do.Who.OBJECTIVES, do.Progress())),
                when=rolled_with(Stat.HEART),
            ),
        ),
        (plus_one(ANY_ACTION, momentum(1, STRONG_MATCH), ticks(BONDS, 1)),),
    ),
    "looper": (
        (
            after(
                "endure_harm companion_takes_a_hit withstand_damage",
                momentum(1, STRONG),
                when=MISS,
                reroll=Reroll.ANY,
                at_once=(do.Momentum(-2),),
            ),
        ),
        (
            printed(),
            button(do.NoteMeters(), label=_("Link to this moment")),
            before("loop_back", on((), do.RestoreMeters()), unasked=True),
        ),
        (Standing(reroll_adds=1),),
    ),
    "lore_hunter": (
        (
            swear(reroll=Reroll.ANY, when=FORMIDABLE),
            Trigger(
                key="milestone",
                moves=_MILESTONE,
                event=Event.MILESTONE,
                when=DEDICATED,
                effects=(do.Momentum(2),),
            ),
            fulfil(ticks(DISCOVERIES, 2, HIT), when=FORMIDABLE),
            button(do.Dedicate(), label=_("This vow is such a quest"), pick=Pick.VOW),
        ),
        (before(ANY_ACTION, ticks(DISCOVERIES, 1, MATCH), reroll=Reroll.ANY_CHALLENGE),),
        (plus_one("secure_an_advantage gain_ground"),),
    ),
    "loyalist": (
        (
            plus_one(
                "aid_your_ally",
                on(
                    STRONG_MATCH,
                    do.MarkLegacy(BONDS, 1),
                    do.For(do.Who.AIDED, do.MarkLegacy(BONDS, 1)),
                ),
                unasked=True,
            ),
        ),
        (
            after(
                ANY_ACTION,
                momentum(1, ()),
                special=Special.BURNS_FOR_ALLY,
                at_once=(do.ResetMomentum(),),
                for_allies=True,
            ),
        ),
        (after(ANY_PROGRESS, special=Special.LENDS_DIE, for_allies=True),),
    ),
}
