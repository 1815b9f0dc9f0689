"""The words of a row: which rolls they call for, and how they read once those are made."""

import re
from dataclasses import dataclass
from typing import Literal

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from . import ids
from .markdown import escape, linked_ids
from .models import OracleRow

_LINK = re.compile(r"\[[^\[\]]*\]\((?P<address>[^()\s]+)\)")
_SUM_OF_LINKS = re.compile(rf"{_LINK.pattern}( \+ \[[^\[\]]*\]\([^()\s]+\))+")
_REPEATS = {"roll twice": 2, "roll three times": 3}
_INSTRUCTION = re.compile(r"^roll (twice|again|\w+ (more )?times)\b|\(roll [^()]*\)", re.IGNORECASE)


@dataclass(frozen=True)
class FurtherRoll:
    """A row's call for more rolls. With no `oracle`, they are on the row's own table."""

    oracle: str | None = None
    dice: str | None = None
    auto: bool = True
    duplicates: Literal["reroll", "keep", "make_it_worse"] = "reroll"
    number_of_rolls: int = 1


def further_rolls(row: OracleRow) -> list[FurtherRoll]:
    if row.oracle_rolls or row.template:
        return [FurtherRoll(**call) for call in row.oracle_rolls]
    # Tables written by hand often say it only in words.
    if times := _REPEATS.get(row.text.lower().strip(" .!")):
        return [FurtherRoll(number_of_rolls=times)]
    if _SUM_OF_LINKS.fullmatch(row.text):
        return [FurtherRoll(oracle=key) for key in linked_ids(row.text)]
    return []


def write_over_link(columns: list[str], key: str, words: str) -> bool:
    """Turn "[Action] + [Theme]" into the words rolled. False if nothing links to that table."""
    for index, text in enumerate(columns):
        for link in _LINK.finditer(text):
            if ids.from_link(link["address"]) == key:
                columns[index] = text[: link.start()] + escape(words) + text[link.end() :]
                return True
    return False


def listing(results: list[str], call: FurtherRoll) -> str:
    if call.duplicates != "make_it_worse":
        return "; ".join(results)
    worse = _("%(result)s (rolled again: make it worse)")
    return "; ".join(
        worse % {"result": result} if results.count(result) > 1 else result
        for result in dict.fromkeys(results)
    )


def followed_by(text: str, results: list[str]) -> str:
    """Add results to a row's words, less any "roll twice", which is noise once it is done."""
    if not results:
        return text
    lead = capfirst(_INSTRUCTION.sub("", text).strip(" .,;:!"))
    return ": ".join(filter(None, [lead, "; ".join(results)]))
