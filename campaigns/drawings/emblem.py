"""A seal for somebody who has no portrait: a frame, and a star within it. It is 48 across."""

from dataclasses import dataclass

from campaigns.drawings.shapes import HUES, around, circle, line, polygon, seeded


@dataclass(frozen=True)
class Emblem:
    hue: int
    frame: str
    star: str
    rays: str


def emblem(name: str) -> Emblem:
    chance = seeded("emblem", name)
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
