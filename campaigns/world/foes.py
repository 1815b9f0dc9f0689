from dataclasses import dataclass

from campaigns.tracks.models import RANKS
from forge.library.models import Encounter


@dataclass(frozen=True)
class Foe:
    """An encounter, or one of its variants."""

    key: str
    name: str
    rank: int
    description: str = ""

    @property
    def rank_name(self) -> str:
        return str(RANKS[self.rank])


def foes_of(encounter: Encounter) -> list[Foe]:
    variants = (Foe(v["key"], v["name"], v["rank"], v["description"]) for v in encounter.variants)
    return [Foe(encounter.key, encounter.name, encounter.rank), *variants]
