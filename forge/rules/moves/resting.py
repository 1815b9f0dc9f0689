"""Rest, and other effects that Ironsworn's moves have and Starforged's don't."""

from dataclasses import dataclass

from forge.rules.characters import Meter, Stat
from forge.rules.moves.effects import Effect


@dataclass(frozen=True)
class Recuperate(Effect):
    """Health for the character, unless that is barred, and for each of their companions."""

    by: int


@dataclass(frozen=True)
class Mend(Effect):
    """Clear the impact that bars a meter, and raise it by 1. Barred with no such impact."""

    meter: Meter


@dataclass(frozen=True)
class Foretell(Effect):
    """Its button names an effect that a later option gives, and is barred when that is."""

    effect: Effect


@dataclass(frozen=True)
class RollAgain(Effect):
    """A second roll within the move, with any bond. Its results are among the move's stages."""

    stat: Stat
    stage: str


@dataclass(frozen=True)
class LoseCompanion(Effect):
    """Discard them, for 1 experience a marked ability."""


@dataclass(frozen=True)
class StartOver(Effect):
    """The track keeps one box of its progress, and its rank is raised."""
