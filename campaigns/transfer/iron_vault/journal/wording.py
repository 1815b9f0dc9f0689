"""Mechanics as Markdown that reads as plain words."""

import re

from django.utils.translation import gettext as _

from campaigns.transfer.past_log import Past, Prose, QuietLine
from campaigns.transfer.past_rolls import PastAnswer, PastMove, PastRoll
from forge.rules import Outcome

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~=]")


def escaped(words: str) -> str:
    """Only what could be markup within a line, so that the passage is still easy to edit."""
    return _MARKUP.sub(r"\\\g<0>", words)


def in_full(one: Past) -> str:
    match one:
        case Prose():
            return one.text
        case QuietLine():
            return escaped(one.text)
        case PastMove():
            return escaped(one.name)
        case PastAnswer():
            return escaped(f"{one} {one.detail}".strip())
        case PastRoll():
            return escaped(_roll(one))


def in_brief(one: Past) -> str:
    """What stands for it in a sentence."""
    match one:
        case PastAnswer():
            return escaped(one.text)
        case PastRoll():
            return escaped(one.move.name if one.move else f"+{one.label}")
        case _:
            return in_full(one).removesuffix(".")


def _roll(roll: PastRoll) -> str:
    result = roll.result
    outcomes = {
        Outcome.STRONG_HIT: _("strong hit"),
        Outcome.WEAK_HIT: _("weak hit"),
        Outcome.MISS: _("miss"),
    }
    rolled = f"({roll.label})" if roll.is_progress else f"+{roll.label}"
    words = {
        "roll": f"{roll.move.name} {rolled}" if roll.move else rolled,
        "score": result.score,
        "first": result.challenge[0],
        "second": result.challenge[1],
    }
    notes = [outcomes[result.outcome], *(f"{why} {adds:+}" for why, adds in roll.reasons)]
    return ", ".join([_("%(roll)s: %(score)d against %(first)d and %(second)d") % words, *notes])
