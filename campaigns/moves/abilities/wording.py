"""What an ability will do, in a line."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.characters.words import name_of
from campaigns.moves.outcomes.buttons import Button, words_for
from campaigns.moves.outcomes.situation import Target
from campaigns.vocabulary import signed
from forge.rules.abilities.clauses import After, Before, Once, Reroll, Special, Use
from forge.rules.conditions import Condition, Conditions
from forge.rules.moves.offers import Offer

REROLLS = {
    Reroll.ANY: gettext_lazy("reroll any dice"),
    Reroll.ALL: gettext_lazy("reroll all dice"),
    Reroll.ACTION_DIE: gettext_lazy("reroll the action die"),
    Reroll.ANY_CHALLENGE: gettext_lazy("reroll any challenge dice"),
    Reroll.ONE_CHALLENGE: gettext_lazy("reroll one challenge die"),
    Reroll.TENS: gettext_lazy("reroll a 10"),
    Reroll.BOTH_CHALLENGE: gettext_lazy("reroll both challenge dice"),
    Reroll.ANY_ONE: gettext_lazy("reroll one die"),
    Reroll.ANY_TWO: gettext_lazy("reroll up to two dice"),
}
SPECIALS = {
    Special.THIRD_DIE: gettext_lazy("the best two of three challenge dice"),
    Special.RAISES_REWARD: gettext_lazy("a reward one rank higher"),
    Special.RAISES_STRONG_REWARD: gettext_lazy("a reward one rank higher on a strong hit"),
    Special.CANCELS_DIE: gettext_lazy("cancel a challenge die"),
    Special.BURNS_FOR_ALLY: gettext_lazy("burn momentum for an ally"),
    Special.LENDS_DIE: gettext_lazy("roll a challenge die for an ally"),
    Special.WORST_TWO: gettext_lazy("the highest two of three challenge dice"),
    Special.ONE_MORE_CHOICE: gettext_lazy("one more choice for everyone"),
    Special.HARM_IS_POINTS: gettext_lazy("a point of health or momentum for each harm"),
    Special.IGNORES_MOMENTUM: gettext_lazy("momentum is ignored"),
    Special.LOWERS_SCORE: gettext_lazy("1 off the progress score"),
}
LIMITS = {
    Once.FIGHT: gettext_lazy("once a fight"),
    Once.SESSION: gettext_lazy("once a session"),
    Once.SITUATION: gettext_lazy("once a situation"),
    Once.EVER: gettext_lazy("one time only"),
}


def summary(use: Use, target: Target, *, reroll: str = "") -> str:
    """`reroll` names the very dice, once they have fallen."""
    parts = [
        *_dice(use, target, reroll),
        words_for(use.at_once, target),
        *(
            _offer(offer, target)
            for n, offer in enumerate(use.gives)
            if n not in skipped(use, target)
            # The ways to spend points would bury the rest.
            if not (offer.repeats and use.special is Special.HARM_IS_POINTS)
        ),
        _limit(use.once, target) if use.once else "",
    ]
    if isinstance(use, Before):
        for later in use.unlocks:
            may = f"{conditions(later.when)} {_('you may %s') % summary(later, target)}".strip()
            parts.append(_("then %s") % may if any(parts) else may)
    return ", ".join(filter(None, parts))


def skipped(use: Use, target: Target) -> list[int]:
    """Its offers that can't come about, however the dice fall."""
    return [
        n
        for n, offer in enumerate(use.gives)
        if not target.circumstances.hold(tuple(c for c in _of(offer) if not c.is_on_the_dice))
    ]


def conditions(when: Conditions) -> str:
    return " ".join(_(one.words) for one in when if one.words)


def _limit(once: Once, target: Target) -> str:
    return str(LIMITS.get(once) or target.campaign.terms["once_an_expedition"].lower())


def _dice(use: Use, target: Target, reroll: str) -> Iterator[str]:
    read, said = target.circumstances.read, target.campaign.words.outcome
    if isinstance(use, After) and use.reroll:
        yield reroll or str(REROLLS[use.reroll])
    if use.rolls and isinstance(use, After):
        yield _("roll +%s instead") % "/".join(name_of(str(value)) for value in use.rolls)
    elif use.rolls:
        yield _("rolled in place of a stat")
    if adds := read(use.adds):
        yield _("add %s") % signed(adds)
    if use.die is not None:
        yield _("action die %d") % (read(use.die) or 0)
    if isinstance(use, Before) and (pool := use.action_dice):
        lowest, highest = _("the lowest of %d action dice"), _("the highest of %d action dice")
        yield (lowest if pool.keeps_lowest else highest) % pool.count
    if use.challenge is not None:
        yield _("a challenge die at %d") % (read(use.challenge) or 0)
    if use.automatic:
        yield _("automatic %s") % said(use.automatic).lower()
    for rule in use.counts:
        words = {"rolled": said(rule.rolled).lower(), "counts": said(rule.counts).lower()}
        yield f"{_('%(rolled)s counts as %(counts)s') % words} {conditions(rule.when)}".strip()
    if use.special:
        yield str(SPECIALS[use.special])


def _offer(offer: Offer, target: Target) -> str:
    options = [words for option in offer.options if (words := Button(option, target).words)]
    if len(options) > 1:
        # Brackets show where an option of several parts ends.
        options = [f"({words})" if "," in words else words for words in options]
    what = _(" or ").join(options)
    if what and offer.instead:
        what = _("%s instead") % what
    return f"{what} {conditions(_of(offer))}".strip() if what else ""


def _of(offer: Offer) -> Conditions:
    return tuple(one for one in offer.when if isinstance(one, Condition))
