"""Paths, from Cannoneer to Jinx."""

from dataclasses import replace

from forge.rules.abilities.clauses import (
    ANY_ACTION,
    ANY_PROGRESS,
    After,
    Box,
    Grant,
    Once,
    OnlyRecovery,
    Reroll,
    Special,
    Standing,
    used_box,
)
from forge.rules.abilities.phrases import (
    BURNED,
    HIT,
    IN_A_FIGHT,
    MATCH,
    MISS,
    NOT_STRONG,
    STRONG,
    STRONG_MATCH,
    WEAK,
    action,
    after,
    before,
    button,
    may_on,
    momentum,
    on,
    one_of,
    plus_one,
    printed,
    progress,
    repairs,
    rolled_with,
    tick,
    ticked,
    ticks,
    untick,
    unticked,
)
from forge.rules.characters import Impact, Meter, Stat
from forge.rules.conditions import (
    Conditions,
    HasImpact,
    JustRolled,
    LastRoll,
    OnCard,
    Rolled,
    UsedOnRoll,
    below,
    equal,
    has,
    lacks,
)
from forge.rules.isles.abilities.common import (
    ANY_ROLL,
    KEEP_MOMENTUM,
    MISS_MATCH,
    MISSED_LAST,
    Cards,
    as_the_price,
    for_all,
    in_place_of_a_choice,
    next_reroll,
)
from forge.rules.isles.abilities.moves import BOLSTER_THE_CREW
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.card_effects import (
    Credit,
    Exchange,
    RaiseLimits,
    RollDie,
    RollStat,
    SpendExperience,
)
from forge.rules.moves.combat import IN_CONTROL
from forge.rules.moves.common import suffer
from forge.rules.moves.hold import IN_THE_HOLD
from forge.rules.moves.offers import Pick, may, option
from forge.rules.rolls import Outcome
from forge.rules.starforged.abilities.common import BONDS, QUESTS
from forge.rules.words import gettext_noop as _

_COMMAND = OnCard("command")
_LOSE_COMMAND = do.StepControl("command", -1)
_HARPOON_IN_HAND = unticked("lodged")
_JINXED = ticked("jinxed")
_FORTUNE_TURNS = option(
    "take", untick("jinxed"), for_all(do.MarkLegacy(BONDS, 4)), RaiseLimits(), do.Discard()
)


def _command(key: str, rolled: Conditions, becomes: Outcome) -> After:
    """One step up, and only once on a roll."""
    return after(
        ANY_ROLL,
        key=key,
        when=rolled + lacks(UsedOnRoll(0, "miss")),
        automatic=becomes,
        at_once=(_LOSE_COMMAND,),
        for_allies=True,
    )


CARDS: Cards = {
    "cannoneer": (
        one_of(
            *(
                before(
                    "strike",
                    progress(STRONG),
                    momentum(-1 - n, NOT_STRONG),
                    key=f"risk{n}",
                    adds=n,
                )
                for n in (1, 2, 3)
            )
        ),
        (after(ANY_ACTION, when=BURNED, at_once=(RollDie(4, do.Momentum(1), KEEP_MOMENTUM),)),),
        (
            *(
                before(
                    "secure_an_advantage gain_ground",
                    momentum(1),
                    on(HIT, tick("loaded")),
                    key=key,
                    rolls=(one,),
                )
                for key, one in (("", Meter.SUPPLY), ("hold", IN_THE_HOLD))
            ),
            *next_reroll("loaded", _("special shot loaded"), ANY_ACTION),
        ),
    ),
    "construct": (
        (
            OnlyRecovery(moves=frozenset({"repair", "endure_harm"}), meter=Meter.HEALTH),
            repairs("health", below(Meter.HEALTH, 5), do.Recover(Meter.HEALTH, 1), do.Points(-1)),
            repairs(
                "wounded", has(HasImpact(Impact.WOUNDED)), do.Clear(Impact.WOUNDED), do.Points(-2)
            ),
        ),
        (before(ANY_ACTION, ticks(BONDS, 1, MATCH), rolls=(Meter.SPIRIT,)),),
        (
            Box(key="fitting_broken", label=_("fitting broken")),
            button(
                tick(used_box(2)),
                Credit(assets=1, kinds=("path",)),
                key="install",
                label=_("Install a fitting"),
                when=unticked(used_box(2)),
                once=Once.EVER,
            ),
            action(
                option(
                    "upgrade",
                    SpendExperience(1),
                    Credit(upgrades=1, kinds=("path",)),
                    label=_("Upgrade the fitting"),
                ),
                option(
                    "swap",
                    label=_("Swap the fitting"),
                    then=may(option("take", SpendExperience(1), Exchange(0), pick=Pick.ASSET)),
                ),
                when=ticked(used_box(2)),
            ),
            as_the_price(unticked("fitting_broken"), option("take", tick("fitting_broken"))),
            repairs("fitting", ticked("fitting_broken"), untick("fitting_broken"), do.Points(-2)),
        ),
    ),
    "crew_commander": (
        (
            Standing(impact_without="command"),
            _command("miss", MISS, Outcome.WEAK_HIT),
            _command("weak", WEAK, Outcome.STRONG_HIT),
            as_the_price(has(_COMMAND), option("take", _LOSE_COMMAND)),
            replace(
                button(RollStat(Stat.HEART), label=_("Bolster the crew")), results=BOLSTER_THE_CREW
            ),
        ),
        (printed(), Grant(key="command", by=2)),
        (before("compel", on(HIT, do.StepControl("command", 2)), when=lacks(_COMMAND)),),
    ),
    "cutthroat": (
        one_of(before("strike", adds=1), plus_one(ANY_ACTION, key="tool", label=_("As a tool"))),
        (
            before(
                ANY_ACTION,
                progress(HIT + IN_A_FIGHT),
                label=_("An ambush or a feint"),
                reroll=Reroll.ANY,
                once=Once.SITUATION,
            ),
            before(ANY_ACTION, key="knifepoint", label=_("At knifepoint"), adds=1),
        ),
        (
            Box(key="merciless", label=_("stress to resist")),
            after(
                "take_decisive_action",
                reroll=Reroll.ONE_CHALLENGE,
                at_once=(tick("merciless"), suffer(keys.ENDURE_STRESS, 2)),
            ),
            before(
                "endure_stress",
                key="resist",
                rolls=(Stat.IRON,),
                when=ticked("merciless"),
                at_once=(untick("merciless"),),
            ),
        ),
    ),
    "duelist": (
        (
            before("enter_the_fray battle", reroll=Reroll.ANY_CHALLENGE),
            button(do.Momentum(2), label=_("Challenge a foe in mid-fight"), when=IN_A_FIGHT),
        ),
        (
            before("gain_ground", momentum(1)),
            before(
                "strike",
                key="strike",
                label=_("Straight after"),
                adds=1,
                when=equal(JustRolled(1, Rolled.RESULT), 2),
                unasked=True,
            ),
        ),
        (
            Box(key="challenged", label=_("challenged to a duel")),
            as_the_price(
                MISSED_LAST + has(LastRoll(Rolled.MATCH)), option("take", tick("challenged"))
            ),
            action(
                option("win", do.MarkLegacy(QUESTS, 2), untick("challenged"), label=_("You win")),
                option(
                    "decline", do.MarkLegacy(BONDS, 1), untick("challenged"), label=_("Decline")
                ),
                option("lose", untick("challenged"), label=_("You lose")),
                when=ticked("challenged"),
            ),
        ),
    ),
    "harpooner": (
        one_of(
            plus_one(ANY_ACTION, label=_("A large target"), when=_HARPOON_IN_HAND),
            before(
                ANY_ACTION,
                momentum(-1, NOT_STRONG),
                key="small",
                label=_("A person-sized foe"),
                adds=2,
                when=_HARPOON_IN_HAND,
            ),
        ),
        (
            Box(key="lodged", label=_("harpoon lodged"), once=Once.FIGHT),
            before(
                "strike",
                progress(),
                on(HIT, tick("lodged")),
                label=_("Drive it home"),
                when=_HARPOON_IN_HAND,
            ),
            before(
                "gain_ground",
                in_place_of_a_choice(
                    (), option("free", IN_CONTROL, untick("lodged"), label=_("As a choice"))
                ),
                key="free",
                when=ticked("lodged") + rolled_with(Stat.IRON),
                unasked=True,
            ),
        ),
        (before("resupply", on(HIT, do.Recover(Meter.SUPPLY, 1)), adds=1),),
    ),
    "jinx": (
        (
            Standing(shares_impact="jinxed"),
            before(
                ANY_ROLL,
                on(MISS_MATCH + unticked("jinxed"), tick("jinxed")),
                on(STRONG_MATCH + _JINXED, untick("jinxed"), for_all(do.MarkLegacy(BONDS, 1))),
                unasked=True,
            ),
        ),
        (after(ANY_PROGRESS, when=WEAK, reroll=Reroll.ALL, special=Special.LOWERS_SCORE),),
        (
            before(
                ANY_ROLL,
                may_on(equal(Rolled.HIGHER_DIE, 1, _("on a pair of 1s")), _FORTUNE_TURNS),
                when=_JINXED,
                unasked=True,
                even_unmarked=True,
            ),
        ),
    ),
}
