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
class Terrain:
    """How many shares of a map each kind of ground has."""

    plains: int = 1
    forest: int = 0
    hills: int = 0
    peaks: int = 0
    marsh: int = 0
    waters: int = 0


@dataclass(frozen=True)
class Look:
    """`Look()` has plain backgrounds, and every place is its kind's symbol."""

    # What is behind maps, sheets and cards: a key of `campaigns.drawings.scenery.SCENERIES`.
    # Pages carry it as `data-look`, by which the stylesheets choose their colours.
    scenery: str = ""
    # The light and the dark colour that they give its masthead, for a browser's own bar to match.
    masthead: tuple[str, str] | None = None
    # The kind of place that is drawn as a globe, and its surface for each branch of its choice.
    globe_kind: str = ""
    surfaces: Mapping[str, Surface] = field(default_factory=dict)
    # The kind of place that is drawn as an island.
    island_kind: str = ""
    # By a region's key, for a scenery whose maps show the ground.
    terrains: Mapping[str, Terrain] = field(default_factory=dict)
