"""The age of sail: a ship among islands, and a sea chart."""

from collections.abc import Iterator
from random import Random

from campaigns.drawings.shapes import Layer, Point, around, circle, line, polygon, stamp
from forge.rules.look import Terrain

HULL = "M-31-12L-19-11-18-7Q2-4 20-8L29-10Q25-1 19 4L-24 4Q-29-3-31-12Z"
RIGGING = "M-15-7L-15-41M0-6L0-54M15-7L15-46M26-9L42-16 15-45 0-52-15-40-30-12"
SAILS = (
    "M-9-27L9-27Q14-18 9-10Q1-13-8-10Q-4-18-9-27ZM-7-41L7-41Q11-35 9-29L-7-29Q-4-35-7-41Z"
    "M-4-50L5-50Q8-46 7-43L-5-43Q-3-46-4-50ZM11-25L22-25Q26-18 22-12L12-11Q15-18 11-25Z"
    "M11-38L20-38Q24-32 22-27L11-27Q14-32 11-38ZM21-40Q33-28 39-17L27-16Q27-28 21-40Z"
    "M-16-32L-26-36Q-27-24-32-16L-16-13Z"
)
PENNANT = "M0-54L0-59Q6-60 13-56Q6-56 0-54Z"
PALM = (
    "M-1 2Q0-9 4-16Q-2-18-7-12Q-4-21 3-18Q0-23-4-23Q3-26 5-19Q9-25 14-21Q9-21 6-18"
    "Q14-19 15-11Q11-16 5-16Q2-9 2 2Z"
)
CLOUD = "M-34 0Q-30-7-20-6Q-16-16-4-13Q4-20 12-10Q22-12 25-5Q33-5 36 0Z"
GULL = "M-5-1Q-2-3 0 1Q2-3 5-1"
SERPENT = (
    "M-34 0Q-38-8-43-9Q-32-11-28 0ZM-22 0Q-13-22-4 0L-9 0Q-13-10-17 0Z"
    "M2 0Q11-24 20 0L14 0Q11-11 8 0ZM25 0Q30-8 27-16Q28-25 37-22L45-18 36-17 42-13 33-14Q36-6 32 0Z"
)


def seascape(chance: Random, width: int, height: int) -> Iterator[Layer]:
    horizon, size = height * 0.6, height / 150
    yield "glow", polygon([(0, horizon - 26), (width, horizon - 40), (width, height), (0, height)])
    across = [(n + chance.random()) * 160 for n in range(width // 160)]
    clouds = ((x, chance.uniform(0.16, 0.4) * height) for x in across)
    yield "clouds", "".join(stamp(CLOUD, at, chance.uniform(0.6, 1.2) * size) for at in clouds)
    yield "far", "".join(_isle(chance, (x + 60, horizon), 55 * size, 20 * size) for x in across)
    side = chance.choice((-size, size))
    shore = width / 2 - chance.uniform(70, 120) * side
    palms = (stamp(PALM, (shore + x * side, horizon - 2), size) for x in (58, 69))
    summit = chance.uniform(24, 56) * size
    yield "near", _isle(chance, (shore, horizon + 1), 84 * size, summit) + "".join(palms)
    yield "water", polygon([(0, horizon), (width, horizon), (width, height), (0, height)])
    yield "swell", _swell(chance, width, height, horizon + 8 * size, 22)
    ship = width / 2 + chance.uniform(55, 105) * side, horizon + 19 * size
    for layer, path in (("rigging", RIGGING), ("sails", SAILS), ("hull", HULL), ("flag", PENNANT)):
        yield layer, stamp(path, ship, 1.25 * size)
    for down, length in ((20, 34), (34, 50), (49, 72)):
        yield "swell", _swell(chance, width, height, horizon + down * size, length)
    gulls = ((width / 2 + chance.uniform(-40, 40), (0.2 + n / 12) * height) for n in range(3))
    yield "birds", "".join(stamp(GULL, at, size) for at in gulls)


def sea_chart(chance: Random, width: int, height: int, terrain: Terrain) -> Iterator[Layer]:
    """The rose and the serpent keep to the rim, where a starting map has no islands."""
    reach = min(54, height * 0.36)
    rose = width - reach - 22, height - reach - 22
    if chance.random() < 0.5:
        rose = reach + 22, rose[1]
    yield "rhumbs", "".join(line([rose, around(n / 32, width, rose)]) for n in range(32))
    ripples = (
        f"M{chance.randrange(width)} {chance.randrange(height)}q4 4 8 0q4 4 8 0q4 4 8 0"
        for _ in range(width * height // 9000)
    )
    yield "ripples", "".join(ripples)
    yield "ornament", stamp(SERPENT, (width - rose[0], chance.uniform(60, height * 0.7)))
    yield "ring", circle(rose, reach * 0.8) + circle(rose, reach * 0.72)
    for turned, length in ((1 / 8, reach * 0.66), (0, reach)):
        for layer, side in (("blank", -1 / 8), ("ornament", 1 / 8)):
            ways = (n / 4 + turned for n in range(4))
            halves = (
                [rose, around(at, length, rose), around(at + side, length / 5, rose)] for at in ways
            )
            yield layer, "".join(map(polygon, halves))
    yield "ring", stamp("M-4 0L-4-10 4 0 4-10", around(0, reach + 4, rose))


def _isle(chance: Random, at: Point, reach: float, height: float) -> str:
    rises = (0.08, 0.4, 0.55, 1, 0.7, 0.5, 0.14, 0.08)
    ridge = [
        (at[0] + (n - 3.5) * reach / 4.5, at[1] - rise * height * chance.uniform(0.7, 1.15))
        for n, rise in enumerate(rises)
    ]
    return polygon([(at[0] - reach, at[1]), *ridge, (at[0] + reach, at[1])])


def _swell(chance: Random, width: int, height: int, level: float, length: int) -> str:
    crest = f"q{length // 2} {length // 5} {length} 0"
    return f"M{-chance.randrange(length)} {level:.0f}{crest * (width // length + 2)}V{height}H0Z"
