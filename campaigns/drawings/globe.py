"""A planet, centred on 0,0. Its pattern stays within its edge, so that nothing needs clipping."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import sqrt
from random import Random

from campaigns.drawings.shapes import around, blob, circle, line, pair, polygon, seeded
from forge.rules.look import Pattern, Surface

# templates/drawings/globe.html draws one this size.
RADIUS = 20


@dataclass(frozen=True)
class Globe:
    surface: Surface
    marks: str
    tilt: int


def globe(name: str, surface: Surface) -> Globe:
    chance = seeded("globe", name)
    return Globe(surface, "".join(PATTERNS[surface.pattern](chance)), chance.randint(-30, 30))


def _band(top: float, bottom: float) -> str:
    upper, lower = (sqrt(RADIUS**2 - y**2) for y in (top, bottom))
    arc = f"A{RADIUS} {RADIUS} 0 0 1 "
    return (
        f"{line([(-upper, top), (upper, top)])}{arc}{pair((lower, bottom))}"
        f"L{pair((-lower, bottom))}{arc}{pair((-upper, top))}Z"
    )


def _bands(chance: Random) -> Iterator[str]:
    for top in range(-16, 16, 7):
        yield _band(top + chance.uniform(-1, 1), top + chance.uniform(2, 5))


def _caps(chance: Random) -> Iterator[str]:
    yield _band(-RADIUS, -chance.uniform(8, 13))
    yield _band(chance.uniform(9, 14), RADIUS)
    yield _band(-1, chance.uniform(0, 2))


def _craters(chance: Random) -> Iterator[str]:
    for n in range(7):
        centre = around((n + chance.random() / 2) / 7, chance.uniform(7, 15))
        yield circle(centre, chance.uniform(1.2, 3.8))


def _cracks(chance: Random) -> Iterator[str]:
    start = around(chance.random(), 4)
    for n in range(5):
        way = (n + chance.random() / 2) / 5
        bend = way + chance.uniform(-0.07, 0.07)
        yield polygon(
            [start, around(bend - 0.02, 11), around(way, RADIUS), around(bend + 0.02, 11)]
        )


def _lands(chance: Random) -> Iterator[str]:
    for n in range(6):
        inland = chance.uniform(6, 14)
        centre = around((n + chance.random() / 2) / 6, inland)
        reach = min(10, RADIUS - inland)
        yield blob([around(k / 9, chance.uniform(0.35, 1) * reach, centre) for k in range(9)])


PATTERNS: dict[Pattern, Callable[[Random], Iterator[str]]] = {
    Pattern.BANDS: _bands,
    Pattern.CAPS: _caps,
    Pattern.CRACKS: _cracks,
    Pattern.CRATERS: _craters,
    Pattern.LANDS: _lands,
}
