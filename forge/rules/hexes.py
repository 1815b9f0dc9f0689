"""The hex grid of every game's maps, and how a starting map is laid out on it."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from string import ascii_uppercase

from forge.rules.dice import Dice, shuffled

COLUMNS = 12
ROWS = 8
# Hexes between starting settlements, so that their names have room on the map.
SPACING = 3


class Edge(StrEnum):
    TOP = "top"
    RIGHT = "right"
    BOTTOM = "bottom"
    LEFT = "left"


@dataclass(frozen=True, order=True)
class Hex:
    """Counted from the top left, from 0. Odd rows sit half a hex to the right."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{ascii_uppercase[self.column]}{self.row + 1}"

    def distance(self, other: "Hex") -> int:
        down = other.row - self.row
        across = (other.column - other.row // 2) - (self.column - self.row // 2)
        return max(abs(down), abs(across), abs(down + across))

    def steps_to(self, edge: Edge) -> int:
        return {
            Edge.TOP: self.row,
            Edge.RIGHT: COLUMNS - 1 - self.column,
            Edge.BOTTOM: ROWS - 1 - self.row,
            Edge.LEFT: self.column,
        }[edge]

    @property
    def nearest_edge(self) -> Edge:
        return min(Edge, key=self.steps_to)


# By name, such as "C4", in reading order.
HEXES = {str(Hex(c, r)): Hex(c, r) for r in range(ROWS) for c in range(COLUMNS)}


@dataclass(frozen=True)
class Layout:
    settlements: list[Hex]
    passages: list[tuple[Hex, Hex | Edge]]


def lay_out(settlements: int, passages: int, dice: Dice) -> Layout:
    """Passages join settlements in a chain. Where there are several, the last leaves the sector."""
    inland = [one for one in HEXES.values() if one.steps_to(one.nearest_edge) > 0]
    sites: list[Hex] = []
    for site in shuffled(dice, inland):
        if all(site.distance(other) >= SPACING for other in sites):
            sites.append(site)
    sites = sorted(sites[:settlements])
    chain: list[tuple[Hex, Hex | Edge]] = [*pairwise(sites)]
    chain = chain[:passages]
    if passages > 1:
        chain[passages - 1 :] = [(sites[0], sites[0].nearest_edge)]
    return Layout(sites, chain)
