"""Everything that a move can do, as values. The campaign's interpreter carries them out."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from forge.rules.characters import Meter
from forge.rules.legacies import Legacy
from forge.rules.tracks import TrackKind


class Effect:
    pass


# The character. On a hit while aiding an ally, that is the ally.


@dataclass(frozen=True)
class Momentum(Effect):
    """A loss that would pass -6 goes on to Lose Momentum's choice."""

    by: int
    whole_crew: bool = False
    # What the roller's own assets give stays theirs, even while aiding.
    own: bool = False


@dataclass(frozen=True)
class Recover(Effect):
    """With `if_impaired`, the impact that bars it is cleared, and that much is taken instead."""

    meter: Meter
    by: int
    if_impaired: int | None = None


@dataclass(frozen=True)
class Lose(Effect):
    """Harm and stress spill into momentum. Running out of supply marks unprepared."""

    meter: Meter
    by: int


@dataclass(frozen=True)
class Mark(Effect):
    impact: str
    # Whether it is simply left as it is when already marked, rather than barring the option.
    anyway: bool = False


@dataclass(frozen=True)
class Clear(Effect):
    impact: str


@dataclass(frozen=True)
class NextMove(Effect):
    adds: int = 1


@dataclass(frozen=True)
class Position(Effect):
    in_control: bool
    # Where an ally who gave aid ends up, if that changes.
    helper_in_control: bool | None = None


@dataclass(frozen=True)
class FightOn(Effect):
    """A position if any objective remains; otherwise the fight is over."""

    in_control: bool


@dataclass(frozen=True)
class MarkLegacy(Effect):
    legacy: Legacy
    ticks: int
    whole_crew: bool = False


@dataclass(frozen=True)
class Retire(Effect):
    pass


# The track that the move is about, or the one picked.


@dataclass(frozen=True)
class Progress(Effect):
    times: int = 1


@dataclass(frozen=True)
class Segments(Effect):
    count: int


@dataclass(frozen=True)
class Reward(Effect):
    """The legacy reward for the track's rank, to every ally on it."""

    legacy: Legacy
    one_rank_lower: bool = False


@dataclass(frozen=True)
class EarnExperience(Effect):
    """To every ally on the track: so much for each rank, from troublesome to epic."""

    by_rank: tuple[int, int, int, int, int]


@dataclass(frozen=True)
class Close(Effect):
    forsaken: bool = False


@dataclass(frozen=True)
class ShareTheCost(Effect):
    """Each ally who is on the vow is given the move too, at its stage `ALSO_SWORN`."""


@dataclass(frozen=True)
class Recommit(Effect):
    pass


@dataclass(frozen=True)
class RaiseRank(Effect):
    pass


@dataclass(frozen=True)
class Bond(Effect):
    """Bolstered, or else expanded with the second role that the player wrote."""

    bolstered: bool


@dataclass(frozen=True)
class Develop(Effect):
    """Develop Your Relationship: progress, or with a bond, that move's roll."""


@dataclass(frozen=True)
class BeginTrack(Effect):
    kind: TrackKind


# The asset that the move is about, or the one picked.


@dataclass(frozen=True)
class StepControl(Effect):
    key: str
    by: int
    spills: bool = False
    # Barred at its max, where taking it would waste what it costs.
    unless_full: bool = False


@dataclass(frozen=True)
class SetControl(Effect):
    key: str
    value: int


@dataclass(frozen=True)
class Switch(Effect):
    key: str
    on: bool = True
    anyway: bool = False


@dataclass(frozen=True)
class Discard(Effect):
    # Whether each of its marked abilities is worth a point to the move.
    salvage: bool = False


@dataclass(frozen=True)
class Wreck(Effect):
    """Discard the command vehicle and its modules, for a point each marked ability."""


@dataclass(frozen=True)
class Salvage(Effect):
    """The move's points, as experience that only these kinds of asset can take."""

    at_least: int
    kinds: tuple[str, ...]


@dataclass(frozen=True)
class Inherit(Effect):
    """Take over the picked asset or connection from a former character."""


@dataclass(frozen=True)
class TakeUpVow(Effect):
    """Swear the picked vow anew, with half of its progress."""


# The story.


@dataclass(frozen=True)
class Points(Effect):
    """Points that last for this move: repair points, or abilities lost with a ship."""

    by: int


@dataclass(frozen=True)
class Table(Effect):
    key: str
    times: int = 1


@dataclass(frozen=True)
class GoOn(Effect):
    """Open another move, ready to be rolled."""

    move: str
    preset: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Resist(Effect):
    """A suffer move's roll: made at once, unless the character has an ability to bring to it."""


@dataclass(frozen=True)
class Make(Effect):
    """Make a move that has no roll to begin with, taking one of its opening options if named."""

    move: str
    option: str = ""
    # Whether it is about this move's track, as it always is with an option.
    same_track: bool = False


@dataclass(frozen=True)
class Arrive(Effect):
    """Bring the crew to where the move, or its expedition, was bound."""


@dataclass(frozen=True)
class JoinFight(Effect):
    """Take on the objectives of the ally who made the move."""


@dataclass(frozen=True)
class AutomaticHit(Effect):
    move: str


@dataclass(frozen=True)
class Advance(Effect):
    pass


@dataclass(frozen=True)
class BeginSession(Effect):
    pass


@dataclass(frozen=True)
class EndSession(Effect):
    pass


@dataclass(frozen=True)
class SetFlag(Effect):
    pass


@dataclass(frozen=True)
class Note(Effect):
    """Put what the player wrote into the log."""
