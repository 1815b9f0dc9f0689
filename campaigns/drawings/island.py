"""An island as a chart shows it, centred on 0,0 and about 70 across."""

from dataclasses import dataclass

from campaigns.drawings.shapes import around, blob, circle, seeded

POINTS = 22


@dataclass(frozen=True)
class Island:
    coast: str
    heights: str


def island(name: str) -> Island:
    chance = seeded("island", name)
    capes = [chance.uniform(22, 36) for _ in range(POINTS // 2)]
    reaches = [capes[n // 2] + chance.uniform(-5, 4) for n in range(POINTS)]

    def contour(share: float, step: int) -> str:
        return blob([around(n / POINTS, reaches[n] * share) for n in range(0, POINTS, step)])

    bays = sorted(range(POINTS), key=reaches.__getitem__)[:2]
    islets = (circle(around(n / POINTS, reaches[n] + 11), chance.uniform(1.2, 2.6)) for n in bays)
    return Island(contour(1, 1) + "".join(islets), contour(0.66, 2) + contour(0.3, 3))
