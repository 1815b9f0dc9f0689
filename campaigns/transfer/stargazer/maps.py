"""Stargazer's map has more hexes than Forge's, and a passage on it is a run of painted hexes."""

import re
from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from forge.rules.hexes import COLUMNS, HEXES, ROWS, Edge, Hex

THEIR_COLUMNS, THEIR_ROWS = 23, 13


@dataclass
class Routes:
    """In Stargazer's hexes."""

    joined: set[tuple[Hex, Hex]] = field(default_factory=set)
    leaving: set[tuple[Hex, Edge]] = field(default_factory=set)
    # The locations from which one stops short of the map's edge.
    unfinished: set[Hex] = field(default_factory=set)
    # Painted hexes that lead to no location.
    stray: set[Hex] = field(default_factory=set)


def hex_of(key: str) -> Hex | None:
    found = re.fullmatch(r"h-(0|[1-9][0-9]{0,3})-(0|[1-9][0-9]{0,3})", key)
    return Hex(int(found[1]), int(found[2])) if found else None


def site_for(theirs: Hex | None, taken: Collection[Hex]) -> Hex:
    """The nearest that is free, since a passage can't join two locations in one hex."""
    across, down = (theirs.column, theirs.row) if theirs else (0, 0)
    wanted = Hex(
        min(COLUMNS - 1, across * COLUMNS // THEIR_COLUMNS),
        min(ROWS - 1, down * ROWS // THEIR_ROWS),
    )
    free = (site for site in HEXES.values() if site not in taken)
    return min(free, key=wanted.distance, default=wanted)


def routes(locations: set[Hex], painted: set[Hex]) -> Routes:
    """A painted hex belongs to its nearest location. Two are joined where their hexes meet."""
    found, nearest = Routes(), _nearest(locations, painted)
    found.stray = painted - nearest.keys()
    for one in painted & nearest.keys():
        for other in _around(one, nearest):
            if nearest[one] != nearest[other]:
                first, second = sorted((nearest[one], nearest[other]))
                found.joined.add((first, second))
    for run in _runs(painted - locations - found.stray):
        for end in _ends(run, nearest):
            edge = _edge_at(end)
            found.leaving.add((nearest[end], edge or _heading(nearest[end], end)))
            if not edge:
                found.unfinished.add(nearest[end])
    return found


def _nearest(locations: set[Hex], painted: set[Hex]) -> dict[Hex, Hex]:
    nearest = {one: one for one in sorted(locations)}
    waiting = deque(nearest)
    while waiting:
        here = waiting.popleft()
        for other in _around(here, painted):
            if other not in nearest:
                nearest[other] = nearest[here]
                waiting.append(other)
    return nearest


def _runs(painted: set[Hex]) -> Iterator[list[Hex]]:
    left = set(painted)
    while left:
        run = [left.pop()]
        for here in run:
            run += (touching := _around(here, left))
            left.difference_update(touching)
        yield sorted(run)


def _ends(run: list[Hex], nearest: dict[Hex, Hex]) -> list[Hex]:
    """Where it stops at no location. One that joins nothing has an end, however it is shaped."""
    tips = [one for one in run if len(_around(one, nearest)) == 1]
    touched = {nearest[other] for one in run for other in _around(one, nearest)}
    if tips or len(touched) > 1:
        return tips
    return [max(run, key=touched.pop().distance)]


def _around(here: Hex, among: Collection[Hex]) -> list[Hex]:
    near = (Hex(here.column + x, here.row + y) for y in (-1, 0, 1) for x in (-1, 0, 1))
    return [other for other in near if other in among and here.distance(other) == 1]


def _edge_at(here: Hex) -> Edge | None:
    sides = {
        Edge.LEFT: here.column == 0,
        Edge.RIGHT: here.column >= THEIR_COLUMNS - 1,
        Edge.TOP: here.row == 0,
        Edge.BOTTOM: here.row >= THEIR_ROWS - 1,
    }
    return next((edge for edge, is_there in sides.items() if is_there), None)


def _heading(start: Hex, end: Hex) -> Edge:
    down = end.row - start.row
    # Odd rows sit half a hex to the right.
    across = end.column - start.column + (end.row % 2 - start.row % 2) / 2
    if abs(across) > abs(down):
        return Edge.RIGHT if across > 0 else Edge.LEFT
    return Edge.BOTTOM if down > 0 else Edge.TOP
