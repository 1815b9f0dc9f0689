"""Which tables have a cursed twin, by their tags in either edition of Datasworn."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from . import ids
from .models import OracleTable

# The pack that defines the tags. A shelf without it has no curses, and never looks for any.
PACK = "sundered_isles"
TAGGED = Q(**{f"tags__{PACK}__has_any_keys": ["cursed_by", "cursed_version_of", "curse"]})


@dataclass(frozen=True)
class Twin:
    key: str
    # Whether it adds a roll of its own. Otherwise it is read in the other's place.
    adds: bool = False


@dataclass(frozen=True)
class CursedRoll:
    sides: int
    face: int
    # The name of the table that the curse called for. Without a curse it is blank.
    twin: str = ""

    def __str__(self) -> str:
        words = {"sides": self.sides, "face": self.face}
        if self.twin:
            return _("Cursed d%(sides)d: %(face)d, a curse") % words
        return _("Cursed d%(sides)d: %(face)d") % words


class Twins:
    """Made from the key and the tags of each `TAGGED` table, in order of precedence.

    Either table of a pair may name the other. Both are read, since the published pack has pairs
    in which one tag is missing or names its own table.
    """

    def __init__(self, tagged: Iterable[tuple[str, dict[str, Any]]]) -> None:
        self._pairs: list[tuple[str, str]] = []
        self._adding: set[str] = set()
        for key, tags in tagged:
            self._read(key, _object(tags[PACK]))

    def __bool__(self) -> bool:
        return bool(self._pairs)

    def of(self, table: OracleTable) -> Twin | None:
        """A table that stands in for another has that one's twin. None is its own."""
        known_as = [table.key, *table.replaces]
        for pattern, twin in reversed(self._pairs):
            if twin not in known_as and any(ids.matches(key, [pattern]) for key in known_as):
                return Twin(twin, adds=twin in self._adding)
        return None

    def _read(self, key: str, tags: dict[str, Any]) -> None:
        curse = _object(tags.get("curse"))
        self._pairs += [(key, twin) for twin in _ids(tags.get("cursed_by"))]
        cursed = _ids(curse.get("oracles") or tags.get("cursed_version_of"))
        self._pairs += [(pattern, key) for pattern in cursed]
        if (curse.get("behavior") or tags.get("curse_behavior")) == "add_result":
            self._adding.add(key)


# A tag is any JSON that a pack's author wrote.
def _object(tag: Any) -> dict[str, Any]:
    return tag if isinstance(tag, dict) else {}


def _ids(tag: Any) -> list[str]:
    return [key for key in (tag if isinstance(tag, list) else [tag]) if isinstance(key, str)]
