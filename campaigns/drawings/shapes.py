"""Paths are written here and not in templates, where a language could change their numbers."""

import re
from collections.abc import Iterable
from math import cos, sin, tau
from random import Random

Point = tuple[float, float]
# A class, and a path.
Layer = tuple[str, str]

# As many as drawings.css has colours for.
HUES = 6


def seeded(purpose: str, name: str) -> Random:
    return Random(f"{purpose} {name}")


def around(turns: float, radius: float, centre: Point = (0, 0)) -> Point:
    """Clockwise from the top."""
    return centre[0] + radius * sin(turns * tau), centre[1] - radius * cos(turns * tau)


def pair(point: Point) -> str:
    return " ".join(f"{round(value, 1) + 0:g}" for value in point)


def line(points: Iterable[Point]) -> str:
    return "M" + " ".join(map(pair, points))


def polygon(points: Iterable[Point]) -> str:
    return f"{line(points)}Z"


def blob(points: list[Point]) -> str:
    """A smooth, closed curve that leans towards each point."""
    following = [*points[1:], points[0]]
    middles = [((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in zip(points, following, strict=True)]
    curves = (f"Q{pair(point)} {pair(end)}" for point, end in zip(points, middles, strict=True))
    return f"M{pair(middles[-1])}{''.join(curves)}Z"


def circle(centre: Point, radius: float) -> str:
    return f"M{pair((centre[0], centre[1] - radius))}a{pair((radius, radius))} 0 1 0 .01 0Z"


def stamp(path: str, at: Point, scale: float = 1) -> str:
    """Move and scale a path of whole numbers, whose commands are M, L, Q and Z."""

    def moved(point: re.Match[str]) -> str:
        return f"{pair((at[0] + int(point[1]) * scale, at[1] + int(point[2]) * scale))} "

    return re.sub(r"(-?\d+\b) ?(-?\d+) ?", moved, path)
