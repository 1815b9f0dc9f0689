"""Which moves fit the moment."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from forge.rules.tracks import TrackKind

MOST_SUGGESTED = 5
# A meter at or below this is low.
LOW = 2
# With this many full boxes, a progress roll is three times as likely to hit as to miss.
RIPE = 6


class Moment(Enum):
    IN_CONTROL = auto()
    BAD_SPOT = auto()
    # A meter is low, or an impact bars raising it.
    HURT = auto()
    DISHEARTENED = auto()
    SHORT_OF_SUPPLY = auto()
    VEHICLE_DAMAGED = auto()
    # In a site that is still open.
    OBJECTIVE_LOCATED = auto()


FIGHTING = (Moment.IN_CONTROL, Moment.BAD_SPOT)


@dataclass(frozen=True)
class Suggestion:
    moves: tuple[str, ...]
    # Any one of these must hold, and none of `unless`.
    when: tuple[Moment, ...] = ()
    unless: tuple[Moment, ...] = ()
    # The character must have an open track of this kind, with at least so many full boxes.
    track: TrackKind | None = None
    boxes: int = 0
    # Whether those listed after it are left out.
    last: bool = False

    def fits(self, moments: Collection[Moment], boxes: Mapping[str, int]) -> bool:
        return (
            (not self.when or any(moment in moments for moment in self.when))
            and not any(moment in moments for moment in self.unless)
            and (self.track is None or boxes.get(self.track, -1) >= self.boxes)
        )


def suggested(
    suggestions: Iterable[Suggestion], moments: Collection[Moment], boxes: Mapping[str, int]
) -> list[str]:
    """`boxes` is, for each kind of open track, the full boxes of the one furthest on."""
    moves: list[str] = []
    for suggestion in suggestions:
        if suggestion.fits(moments, boxes):
            moves += suggestion.moves
            if suggestion.last:
                break
    return list(dict.fromkeys(moves))[:MOST_SUGGESTED]
