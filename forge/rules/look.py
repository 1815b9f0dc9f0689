"""How a game looks. `campaigns.drawings` draws it, from the names of things."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class Pattern(StrEnum):
    BANDS = "bands"
    CAPS = "caps"
    CRACKS = "cracks"
    CRATERS = "craters"
    LANDS = "lands"


@dataclass(frozen=True)
class Surface:
    pattern: Pattern
    # CSS colours, for the globe and for the pattern on it.
    ground: str
    marks: str


@dataclass(frozen=True)
class Look:
    """`Look()` has plain backgrounds, and every place is its kind's symbol."""

    # What is behind maps, sheets and cards: a key of `campaigns.drawings.scenery.SCENERIES`.
    scenery: str = ""
    # The kind of place that is drawn as a globe, and its surface for each branch of its choice.
    globe_kind: str = ""
    surfaces: Mapping[str, Surface] = field(default_factory=dict)
