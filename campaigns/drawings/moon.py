"""A moon in its phase, lit from the right. It is a disc of radius 10, centred on 0,0."""

from dataclasses import dataclass

from forge.rules.moons import lit

# A game's moons take these in turn. They are the same at night, by day and on paper.
TINTS = ("#f2a35e", "#d5e8f2")


@dataclass(frozen=True)
class Moon:
    tint: str
    # An SVG path.
    light: str


def moon(position: int, face: int) -> Moon:
    # Where the edge of the shadow crosses the equator.
    edge = 10 * (1 - 2 * lit(face))
    light = f"M0-10A10 10 0 0 1 0 10A{abs(edge):.1f} 10 0 0 {int(edge < 0)} 0-10Z"
    return Moon(TINTS[position % len(TINTS)], light)
