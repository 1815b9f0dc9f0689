"""What is behind a map, a sheet or a card: layers of paths, which a stylesheet colours."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from campaigns.drawings.fells import country, fellside
from campaigns.drawings.sea import sea_chart, seascape
from campaigns.drawings.shapes import HUES, Layer, around, polygon, seeded
from forge.rules.look import Look, Terrain

# The most stars of the faintest kind, whatever the size: each costs about ten bytes.
MOST_STARS = 150


@dataclass(frozen=True)
class Scenery:
    kind: str
    hue: int
    layers: list[Layer]


def scenery(kind: str, name: str, width: int, height: int) -> Scenery:
    chance = seeded("scenery", name)
    return Scenery(kind, chance.randrange(HUES), list(SCENERIES[kind](chance, width, height)))


def map_scenery(look: Look, name: str, region: str, width: int, height: int) -> Scenery | None:
    """As seen from above."""
    if look.scenery not in MAPS:
        return scenery(look.scenery, name, width, height) if look.scenery else None
    chance = seeded("scenery", name)
    kind, draw = MAPS[look.scenery]
    layers = draw(chance, width, height, look.terrains.get(region, Terrain()))
    return Scenery(kind, chance.randrange(HUES), list(layers))


def _space(chance: Random, width: int, height: int) -> Iterator[Layer]:
    for cloud in ("nebula", "nebula scenery__nebula--far"):
        centre = chance.uniform(0.25, 0.9) * width, chance.uniform(0.2, 0.8) * height
        reach = (width + height) / 6
        edge = (around(n / 7, chance.uniform(0.35, 1.2) * reach, centre) for n in range(7))
        yield cloud, polygon((round(x), round(y)) for x, y in edge)
    faint = min(MOST_STARS, width * height // 900)
    for stars, count in (("dust", faint), ("stars", faint // 3), ("suns", faint // 12)):
        places = ((chance.randrange(width), chance.randrange(height)) for _ in range(count))
        yield stars, "".join(f"M{x} {y}h0" for x, y in places)


SCENERIES: dict[str, Callable[[Random, int, int], Iterator[Layer]]] = {
    "space": _space,
    "sea": seascape,
    "fells": fellside,
}
# Those that have a ground, and so look different on a map: its class, and what draws it.
MAPS: dict[str, tuple[str, Callable[[Random, int, int, Terrain], Iterator[Layer]]]] = {
    "sea": ("sea", sea_chart),
    "fells": ("country", country),
}
