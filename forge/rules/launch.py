"""The steps of starting a campaign. A step's `key` names its template and its anchor."""

from dataclasses import dataclass
from itertools import takewhile
from typing import ClassVar, TypeVar

from forge.rules.characters import Stat
from forge.rules.tracks import Rank

FIRST_RANKS = (Rank.TROUBLESOME, Rank.DANGEROUS)


@dataclass(frozen=True, kw_only=True)
class _Step:
    title: str
    # Shown until the step is done.
    hint: str = ""


@dataclass(frozen=True, kw_only=True)
class SettleTruths(_Step):
    key: ClassVar = "truths"


@dataclass(frozen=True, kw_only=True)
class MakeCharacters(_Step):
    key: ClassVar = "characters"


@dataclass(frozen=True, kw_only=True)
class ChartSector(_Step):
    key: ClassVar = "sector"

    # The keys of those that the oracles choose among. With none, they choose among all.
    regions: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class MeetConnection(_Step):
    key: ClassVar = "connection"

    # The kind of person, and the deeper prompts that are asked of them.
    kind: str
    prompts: tuple[str, ...] = ()
    # Those that the oracles choose among.
    ranks: tuple[Rank, ...] = FIRST_RANKS


@dataclass(frozen=True, kw_only=True)
class SwearFirstVow(_Step):
    key: ClassVar = "vow"

    stat: Stat = Stat.HEART
    # Those that the oracles choose among.
    ranks: tuple[Rank, ...] = FIRST_RANKS
    # A vow above this is taken to be a background vow.
    highest: Rank = Rank.EXTREME
    # How the oracles word it, from the starting `map`'s name, its `trouble` and its `incident`.
    wording: str = "%(incident)s"


Step = SettleTruths | MakeCharacters | ChartSector | MeetConnection | SwearFirstVow
SomeStep = TypeVar("SomeStep", bound=Step)


@dataclass(frozen=True)
class Launch:
    """`Launch()` has no guided start."""

    steps: tuple[Step, ...] = ()
    # The steps in a sentence, for the world's front page.
    summary: str = ""

    def __post_init__(self) -> None:
        before_the_map = takewhile(lambda step: not isinstance(step, ChartSector), self.steps)
        if any(isinstance(step, MeetConnection | SwearFirstVow) for step in before_the_map):
            raise ValueError("A connection and a first vow need the starting map before them.")

    def step(self, kind: type[SomeStep]) -> SomeStep | None:
        return next((step for step in self.steps if isinstance(step, kind)), None)
