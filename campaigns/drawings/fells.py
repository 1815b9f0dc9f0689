"""A cold, hard country: fells and forest, seen from the ground and as a map."""

from collections.abc import Iterator
from dataclasses import asdict
from math import dist
from random import Random

from campaigns.drawings.shapes import Layer, Point, line, polygon, stamp
from forge.rules.look import Terrain

# These start from wherever the pen is, since a map has hundreds of them.
PINE = "l4 8h-2l4 7h-3l5 8h-7v4h-2v-4h-7l5-8h-3l4-7h-2z"
MARKS = {
    "peaks": "m-17 9 11-17 4 4 5-10 14 23m-14-23-1 11 4 5-2 6",
    "hills": "m-13 5q12-18 26 0m-9-5 2 4",
    "forest": "m0-10 4 8h-2l4 7h-6v4-4h-6l4-7h-2z",
    "marsh": "m-8 4h16m-8 0v-8m-3 8-3-6m9 6 3-6",
    "plains": "m-2 2-1-4m4 4 1-4",
    "waters": "m-10 0q5 5 10 0q5 5 10 0",
}
PEAK = "M0 0L13 13 19 15 105 100-110 100-24 21-15 17Z"
SNOW = "M0 0L13 13 19 15 25 21 13 19 9 27 2 17-6 25-9 18-24 21-15 17Z"
STONES = (
    "M-9 4L-8-25-3-34 6-31 10-18 9 4ZM-27 4L-27-14-22-20-16-16-15 4ZM17 4L18-11 24-15 28-8 28 4Z"
)
RUNE = "M0-27L0-6M0-24L5-20 0-16M0-18L-5-14M0-9L5-13"
RAVEN = "M-7-2Q-3-4 0 0Q3-5 8-3Q3-2 0 2Q-3-1-7-2Z"


def fellside(chance: Random, width: int, height: int) -> Iterator[Layer]:
    size = height / 150
    yield "glow", polygon([(0, height * 0.3), (width, height * 0.2), (width, height), (0, height)])
    peaks = [
        ((n + chance.uniform(-0.3, 0.3)) * 75 * size, chance.uniform(0.14, 0.4) * height)
        for n in range(int(width / 75 / size) + 2)
    ]
    for x, y in sorted(peaks, key=lambda peak: peak[1]):
        drop = height - y
        yield "far", stamp(PEAK, (x, y), drop / 100)
        yield (
            "snow",
            stamp(SNOW, (x, y), drop / 100),
        )
    yield "near", _ground(_ridge(chance, width, height * 0.62, 9 * size), width, height)
    yield "mist", polygon([(0, height * 0.7), (width, height * 0.66), (width, height), (0, height)])
    stones = width / 2 + chance.uniform(60, 95) * size, height * 0.8
    trees = [x for x in range(0, width, 7) if abs(x - stones[0]) > 42 and chance.random() < 0.6]
    for layer, level, share in (("woods", 0.75, trees[::2]), ("forest", 0.86, trees[1::2])):
        tops = (f"M{x} {level * height - chance.randint(14, 26):.0f}{PINE}" for x in share)
        yield layer, "".join(tops)
        yield layer, _ground(_ridge(chance, width, level * height - 2, 2), width, height)
        if layer == "woods":
            yield "stones", stamp(STONES, stones, 1.3 * size)
            yield "rune", stamp(RUNE, stones, 1.3 * size)
    ravens = ((width / 2 + chance.uniform(-70, 30), (0.12 + n / 14) * height) for n in range(2))
    yield "ravens", "".join(stamp(RAVEN, at, size) for at in ravens)


def country(chance: Random, width: int, height: int, terrain: Terrain) -> Iterator[Layer]:
    grounds = _grounds(chance, width, height, terrain)
    for kind in ("forest", "marsh", "peaks", "hills"):
        yield f"wash scenery__wash--{kind}", _dots(grounds[kind])
    for kind, mark in MARKS.items():
        share = 0.25 if kind in ("plains", "waters") else 0.75
        marks = (f"M{x} {y}{mark}" for x, y in grounds[kind] if chance.random() < share)
        if kind == "waters":
            river = _river(chance, width, height)
            yield "bank", river
            yield "river", river
            yield "wash scenery__wash--waters", _dots(grounds[kind])
        yield kind, "".join(marks)


def _grounds(chance: Random, width: int, height: int, terrain: Terrain) -> dict[str, list[Point]]:
    """Each spot is of the nearest tract's kind, so that woods hold together. The sea is west."""
    shares = [kind for kind, share in asdict(terrain).items() for _ in range(share)]
    kinds = shares * max(1, width * height // 16000 // len(shares))
    chance.shuffle(kinds)
    kinds.sort(key=lambda kind: kind != "waters")
    centres = sorted((chance.randrange(width), chance.randrange(height)) for _ in kinds)
    tracts = list(zip(centres, kinds, strict=True))
    grounds: dict[str, list[Point]] = {kind: [] for kind in MARKS}
    for row, y in enumerate(range(4, height + 14, 27)):
        for x in range(row % 2 * 16, width + 16, 32):
            at = x + chance.randint(-6, 6), y + chance.randint(-4, 4)
            grounds[min(tracts, key=lambda tract: dist(tract[0], at))[1]].append(at)
    return grounds


def _dots(spots: list[Point]) -> str:
    return "".join(f"M{x} {y}h0" for x, y in spots)


def _river(chance: Random, width: int, height: int) -> str:
    x, drift, course = chance.uniform(0.4, 0.75) * width, 0.0, []
    for y in range(0, height + 9, 9):
        drift = drift * 0.7 + chance.uniform(-6, 5)
        x += drift
        course.append((round(x), y))
    return line(course)


def _ridge(chance: Random, width: int, level: float, rise: float) -> list[Point]:
    return [(x, round(level + chance.uniform(-rise, rise))) for x in range(0, width + 40, 40)]


def _ground(ridge: list[Point], width: int, height: int) -> str:
    return polygon([*ridge, (width, height), (0, height)])
