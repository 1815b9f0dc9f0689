"""What an undeclared ability plainly gives a roll. Anything less plain is left to the player."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from forge.rules.rolls import Outcome

_LINK = re.compile(r"\[[^\]]*\]\(datasworn:([^)]*)\)")
_REROLL = r"reroll (?:any dice|any challenge dice|one challenge die|your action die)"
_GIFT = re.compile(
    rf"""(?:When|Once\ per\ \w+,\ when)\ you\ (?P<trigger>[^.;:]*?),\ (?:you\ may\ )?
    (?:add\ \+(?P<adds>\d)|(?P<reroll>{_REROLL.replace(" ", "[ ]")}))?
    (?:(?:\ and\ )?take\ \+(?P<momentum>\d)\ momentum\ on\ a\ (?P<hit>strong\ hit|hit))?\.""",
    re.VERBOSE,
)
_THEN_MOMENTUM = re.compile(r"On a (?P<hit>strong hit|hit), take \+(?P<momentum>\d) momentum\.")
# A price, a choice or a result hidden in the trigger, or in the sentence after it.
_STRINGS_ATTACHED = re.compile(
    r"\b(may|suffer|choose|add|roll|reroll|take \+|score|if|instead)\b|\+\d"
)
_HAS_A_PRICE = ("Then,", "If you do", "But ", "However")


@dataclass(frozen=True)
class Gift:
    adds: int = 0
    momentum: int = 0
    on_weak_hit_too: bool = True
    reroll: bool = False

    def momentum_on(self, outcome: Outcome) -> int:
        if outcome is Outcome.STRONG_HIT or (outcome is Outcome.WEAK_HIT and self.on_weak_hit_too):
            return self.momentum
        return 0


def gift_of(ability: str, move_keys: Collection[str]) -> Gift | None:
    """`move_keys` is the move being made, under each id that an ability might call it by."""
    names = {key.rpartition("/")[2] for key in move_keys}
    # Links become "[name]": an id has dots and colons in it, which would end a sentence.
    text = _LINK.sub(lambda link: f"[{link[1].rpartition('/')[2]}]", ability).replace("__", "")
    sentences = re.split(r"(?<=\.)\s+", text)
    triggers = [n for n, s in enumerate(sentences) if re.search(r"\b([Ww]hen|If|if) you\b", s)]
    about_it = [n for n in triggers if any(f"[{name}]" in sentences[n] for name in names)]
    about_it = about_it or [n for n in triggers if "make a move" in sentences[n]]
    if len(about_it) != 1:
        return None
    sentence, following = (*sentences[about_it[0] :], "")[:2]
    return _read(sentence, following)


def _read(sentence: str, following: str) -> Gift | None:
    found = _GIFT.fullmatch(sentence)
    if (
        not found
        or _STRINGS_ATTACHED.search(found["trigger"])
        or following.startswith(_HAS_A_PRICE)
    ):
        return None
    on_hit = found if found["momentum"] else _THEN_MOMENTUM.fullmatch(following)
    gift = Gift(
        adds=int(found["adds"] or 0),
        momentum=int(on_hit["momentum"]) if on_hit else 0,
        on_weak_hit_too=not on_hit or on_hit["hit"] == "hit",
        reroll=bool(found["reroll"]),
    )
    return None if gift == Gift() else gift
