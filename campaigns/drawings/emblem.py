"""A seal for somebody who has no portrait: a frame, and a sign within it. It is 48 across."""

from dataclasses import dataclass
from random import Random

from campaigns.drawings.shapes import HUES, around, circle, line, polygon, seeded

SAILORS_SIGNS = (
    # An anchor, a boat, a trident, a fish, crossed cutlasses and a wave.
    "M0-13a2.5 2.5 0 1 0 .01 0M0-8V12M-5-4H5M-10 3Q-8 11 0 12 8 11 10 3"
    "M-11 7l1-4 4 2M11 7l-1-4-4 2",
    "M-11 6H11L7 11H-7ZM0 6V-13Q9-6 9 2H0M-3-8-10 2h7",
    "M0 13V-13M-7-10v6q0 5 7 5t7-5v-6M-2-10l2-3 2 3",
    "M-12 0Q-2-11 11 5V-5Q-2 11-12 0ZM-6-1h.1",
    "M-9 10Q4 0 9-10M9 10Q-4 0-9-10M-9 4l5 6M9 4 4 10",
    "M-12 4Q-6 3-4-4T8-7Q1-6 2 0T12 4M-9 9q3-3 6 0t6 0 6 0",
)
SHIELDS = (
    "M-17-19H17V2Q15 16 0 22-15 16-17 2Z",
    "M-15 21-18-8-9-21 8-22 17-10 16 21Z",
    "M0-22 18-12V12L0 22-18 12V-12Z",
)


@dataclass(frozen=True)
class Emblem:
    hue: int
    frame: str
    star: str
    rays: str
    # Drawn with a heavier pen than the rays.
    sign: str = ""


def emblem(name: str, scenery: str = "") -> Emblem:
    return {"sea": _sailors_seal, "fells": _rune}.get(scenery, _star)(seeded("emblem", name))


def _sailors_seal(chance: Random) -> Emblem:
    twists = chance.choice((12, 20, 28))
    turns = (n / twists for n in range(twists))
    rope = "".join(line((around(at, 18), around(at + 0.02, 22))) for at in turns)
    rim = circle((0, 0), 18) + rope
    return Emblem(chance.randrange(HUES), circle((0, 0), 22), "", rim, chance.choice(SAILORS_SIGNS))


def _rune(chance: Random) -> Emblem:
    """A stave with a bow on one side and twigs on the other, which is no real alphabet's letter."""
    side = chance.choice((-8, 8))
    top, slope = chance.choice((-13, -6, 1)), chance.choice((-5, 5))
    bow = line(((0, top), (side, top + 6), (0, top + 12)))
    twigs = (line(((0, y), (-side, y + slope))) for y in chance.sample((-7, -2, 3, 8), 2))
    sign = f"M0-13V13{bow}{''.join(twigs)}"
    return Emblem(chance.randrange(HUES), chance.choice(SHIELDS), "", "", sign)


def _star(chance: Random) -> Emblem:
    points = chance.choice((3, 4, 5, 6, 8))
    corners = [n / points for n in range(points)]
    half = 0.5 / points
    turned = chance.choice((0, half))
    waist = chance.uniform(4, 8)
    sides = points if points > 4 else points * 2
    frames = (circle((0, 0), 21), polygon(around(n / sides + turned, 22) for n in range(sides)))
    star = polygon(
        point for at in corners for point in (around(at, 16), around(at + half, waist))
    ) + chance.choice(("", circle((0, 0), waist / 2)))
    rays = (
        "".join(line((around(at + half, waist + 4), around(at + half, 15))) for at in corners),
        "".join(circle(around(at + half, 13), 1.2) for at in corners),
        circle((0, 0), 12),
    )
    return Emblem(chance.randrange(HUES), chance.choice(frames), star, chance.choice(rays))
