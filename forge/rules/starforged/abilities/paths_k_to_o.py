"""Paths, from Kinetic to Outcast."""

from dataclasses import replace

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    ANY_PROGRESS,
    CountAs,
    Event,
    Once,
    Reroll,
    Special,
    Standing,
    Trigger,
)
from forge.rules.abilities.phrases import (
    AT_MAX_MOMENTUM,
    DEDICATED,
    FORMIDABLE,
    HIT,
    IN_A_FIGHT,
    MATCH,
    MISS,
    STRONG,
    STRONG_MATCH,
    after,
    before,
    button,
    choose_on,
    may_on,
    momentum,
    on,
    one_of,
    plus_one,
    printed,
    progress,
    rolled_with,
    swear,
    ticks,
)
from forge.rules.characters import Meter, Stat
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import (
    Dedicate,
    For,
    NoteMeters,
    ResetMomentum,
    RestoreMeters,
    Who,
)
from forge.rules.moves.offers import Pick, option
from forge.rules.rolls import Outcome
from forge.rules.starforged.abilities.common import (
    BONDS,
    DISCOVERIES,
    QUESTS,
    Cards,
    fulfil,
    out_of_supply,
)
from forge.rules.words import gettext_noop as _

_NEW_PATH = ticks(DISCOVERIES, 1)

CARDS: Cards = {
    "kinetic": (
        (before(ANY_ACTION, adds=2, at_once=(do.Momentum(-2),)),),
        (after(ANY_ACTION, adds=2, at_once=(do.Momentum(-3),), instead_of=0),),
        (
            before(
                ANY_ACTION,
                progress(HIT + IN_A_FIGHT),
                needs=AT_MAX_MOMENTUM,
                automatic=Outcome.STRONG_HIT,
                at_once=(ResetMomentum(),),
            ),
        ),
    ),
    "leader": (
        (before("aid_your_ally", on(STRONG, For(Who.ALLIES, do.Momentum(1))), adds=1),),
        (
            before(
                "enter_the_fray",
                (
                    replace(
                        may_on(
                            STRONG,
                            option(
                                "follow",
                                do.AutomaticHit(keys.move("combat/enter_the_fray")),
                                label=_("Automatic strong hit"),
                            ),
                        )[0],
                        each_ally=True,
                        only_allies=True,
                    ),
                ),
                on(STRONG_MATCH, For(Who.OBJECTIVES, do.Progress())),
                label=_("Lead your allies in, with +heart"),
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
            button(NoteMeters(), label=_("Link to this moment")),
            before("loop_back", on((), RestoreMeters()), unasked=True),
        ),
        (Standing(reroll_adds=1),),
    ),
    "lore_hunter": (
        (
            swear(reroll=Reroll.ANY, when=FORMIDABLE),
            Trigger(
                key="milestone",
                moves=frozenset({"reach_a_milestone"}),
                event=Event.MILESTONE,
                when=DEDICATED,
                effects=(do.Momentum(2),),
            ),
            fulfil(ticks(DISCOVERIES, 2, HIT), when=FORMIDABLE),
            button(Dedicate(), label=_("This vow is such a quest"), pick=Pick.VOW),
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
                    For(Who.AIDED, do.MarkLegacy(BONDS, 1)),
                ),
                unasked=True,
            ),
        ),
        (
            after(
                ANY_ACTION,
                choose_on((), option("take", do.Momentum(1), label=_("For the ally"))),
                special=Special.BURNS_FOR_ALLY,
                at_once=(ResetMomentum(),),
                for_allies=True,
            ),
        ),
        (after(ANY_PROGRESS, special=Special.LENDS_DIE, for_allies=True),),
    ),
    "mercenary": (
        (swear(reroll=Reroll.ANY), fulfil(special=Special.RAISES_REWARD)),
        (plus_one("make_a_connection", ticks(QUESTS, 2)),),
        (before("check_your_gear resupply", adds=2),),
    ),
    "naturalist": (
        (plus_one("secure_an_advantage gather_information", ticks(DISCOVERIES, 1)),),
        (before(ANY_ACTION, reroll=Reroll.ANY, at_once=(do.Momentum(-2),)),),
        (
            plus_one("face_danger"),
            before("resupply", on(HIT, do.Recover(Meter.SUPPLY, 1)), key="forage"),
        ),
    ),
    "navigator": (
        one_of(
            before(
                "set_a_course",
                momentum(2, STRONG),
                _NEW_PATH,
                key="fastest",
                label=_("The fastest way"),
            ),
            before("set_a_course", _NEW_PATH, label=_("The safest way"), adds=1),
        ),
        (plus_one("secure_an_advantage face_danger gather_information"),),
        (
            after(
                "undertake_an_expedition",
                automatic=Outcome.STRONG_HIT,
                once=Once.EXPEDITION,
                for_allies=True,
            ),
        ),
    ),
    "outcast": (
        (
            before(
                "hearten",
                reroll=Reroll.ANY,
                counts=(CountAs(Outcome.STRONG_HIT, Outcome.WEAK_HIT),),
            ),
        ),
        out_of_supply("path/outcast.1.scrape_by"),
        (
            after(
                "sojourn",
                when=STRONG_MATCH,
                at_once=(do.MarkLegacy(BONDS, 2), do.AutomaticHit(keys.MAKE_A_CONNECTION)),
                for_allies=True,
            ),
        ),
    ),
}
