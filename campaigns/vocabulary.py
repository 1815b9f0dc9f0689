"""The two sets of words that tables use for the same dice and results."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from forge.rules import Outcome


@dataclass(frozen=True)
class Vocabulary:
    die: StrOrPromise
    strong_hit: StrOrPromise
    weak_hit: StrOrPromise
    miss: StrOrPromise
    hit: StrOrPromise
    # The rulebook's bold terms, and what this table says instead.
    rewordings: Mapping[str, str] = field(default_factory=dict)

    def outcome(self, outcome: str) -> str:
        return str(getattr(self, Outcome(outcome)))

    @property
    def outcomes(self) -> list[tuple[Outcome, str]]:
        return [(outcome, self.outcome(outcome)) for outcome in Outcome]

    def reword(self, rules_text: str) -> str:
        return BOLD_RESULT.sub(lambda term: self.rewordings.get(term[0], term[0]), rules_text)


BOLD_RESULT = re.compile(r"(?<=__)(strong hit|weak hit|hit|miss)(?=__| with a match__)")

VOCABULARIES = {
    "hits": Vocabulary(_("Action die"), _("Strong hit"), _("Weak hit"), _("Miss"), _("Hit")),
    "yes_no": Vocabulary(
        _("Risk die"),
        _("Strong Yes"),
        _("Weak Yes"),
        _("No"),
        _("Yes"),
        {"strong hit": "Strong Yes", "weak hit": "Weak Yes", "hit": "Yes", "miss": "No"},
    ),
}


def signed(number: int) -> str:
    """As the game prints momentum and adds: +2, 0, and a real minus sign."""
    return f"{number:+}".replace("-", "−") if number else "0"
