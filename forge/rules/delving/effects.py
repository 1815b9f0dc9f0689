"""What only Delve's moves do."""

from dataclasses import dataclass

from forge.rules.moves.effects import Effect, Table


@dataclass(frozen=True)
class RollDanger(Effect):
    """With the site's theme and domain or, away from a site, on the table that needs neither."""


@dataclass(frozen=True)
class RollDenizen(Effect):
    pass


@dataclass(frozen=True)
class Locate(Effect):
    """The site's objective is found. It stays open, since the way out may still have dangers."""


@dataclass(frozen=True)
class TableWithMatch(Table):
    """One on which a match means something."""


@dataclass(frozen=True)
class Menace(Effect):
    """A full track forsakes the vow."""

    times: int = 1


@dataclass(frozen=True)
class Rest(Effect):
    """Clear conditions, and fill each meter. Momentum only ever rises to its reset."""


@dataclass(frozen=True)
class AdvanceThreats(Effect):
    """Make Advance a Threat for each of the character's. An ally's are those not shared."""
