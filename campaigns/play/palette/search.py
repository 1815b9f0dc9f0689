"""What was typed, what can be found, and which of it fits best."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from django_stubs_ext import StrOrPromise

LONGEST_QUERY = 100
MOST_HITS = 12

_ADDS = re.compile(r"(?<!\S)[+-][0-9]{1,2}(?!\S)")


def words_of(text: str) -> list[str]:
    """Without case or accents, so that "zoe" finds "Zoë"."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c)))


@dataclass(frozen=True)
class Hit:
    name: str
    kind: StrOrPromise
    # Where it opens, if anywhere.
    link: str = ""
    # What choosing it does, if that is more than opening it: a URL, and the fields posted to it.
    action: str = ""
    fields: Mapping[str, object] = field(default_factory=dict)
    # Shown beside the name, and searched too: a table's collection, or a move's category.
    context: str = ""


@dataclass(frozen=True)
class Query:
    text: str

    @cached_property
    def words(self) -> list[str]:
        return words_of(_ADDS.sub(" ", self.text))

    @property
    def adds(self) -> int:
        """As in "face wits +1"."""
        return sum(map(int, _ADDS.findall(self.text)))

    def beyond(self, name: str) -> list[str]:
        """The words typed that begin neither one of this name's words, nor its initials."""
        own = words_of(name)
        own.append("".join(word[0] for word in own))
        return [typed for typed in self.words if not any(word.startswith(typed) for word in own)]

    def mentions(self, name: str) -> bool:
        return len(self.beyond(name)) < len(self.words)

    def singles_out(self, part: str, *, of: str) -> bool:
        """Whether `of` is named, and then this part of it: "face wits", but not just "face"."""
        return self.mentions(of) and bool(set(self.beyond(of)) - set(self.beyond(part)))

    def best(self, hits: Iterable[Hit]) -> list[Hit]:
        """Ties keep the order of the sources."""
        fitting = (h for h in hits if not set(self.beyond(h.name)) & set(self.beyond(h.context)))
        return sorted(fitting, key=self._distance)[:MOST_HITS] if self.words else []

    def _distance(self, hit: Hit) -> tuple[int, bool, bool]:
        own = words_of(hit.name) or [""]
        return len(self.beyond(hit.name)), own != self.words, not own[0].startswith(self.words[0])
