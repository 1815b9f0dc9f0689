"""The pictures in Starforged's story, drawn from shapes."""

from io import BytesIO
from random import Random

from PIL import Image, ImageDraw, ImageOps

from campaigns.pictures.reading import Prepared, prepare

NIGHT, DUSK, EMBER, STARLIGHT, HULL = "#0c0d1c", "#41294a", "#f08a3c", "#e9e4f5", "#14121c"
# Everything is drawn at twice its size, which smooths its edges.
SCALE = 2


def pilot() -> Prepared:
    return _in_a_helmet(sky="#a34a26", suit="#3a2a2c", skin="#7a4a32", trim=EMBER)


def medic() -> Prepared:
    return _in_a_helmet(sky="#2a7078", suit="#c9cdc8", skin="#d9a584", trim="#3fb6a8")


def ship() -> Prepared:
    image, pen = _sky((600, 600), DUSK, stars=70)
    pen.ellipse((260, 380, 900, 1020), "#7b4a52")
    _ship(pen, 330, 280, 9)
    return finished(image)


def wrecks() -> Prepared:
    image, pen = _sky((1440, 560), DUSK, stars=200)
    pen.ellipse((900, 120, 1700, 920), "#c9794e")
    pen.ellipse((960, 190, 1760, 990), "#5d3447")
    chance = Random("The Shoals")
    for _hull in range(30):
        x, y, length = chance.randint(0, 1440), chance.randint(0, 560), chance.randint(20, 150)
        tilt, beam = chance.randint(-length, length) // 2, length // 5
        broken = [(length, tilt), (length - beam, tilt + beam // 2), (length, tilt + beam)]
        corners = [(0, 0), *broken, (beam, beam)]
        pen.polygon([(x + dx, y + dy) for dx, dy in corners], HULL, "#6a5670")
    _ship(pen, 470, 300, 4)
    return finished(image)


def _in_a_helmet(*, sky: str, suit: str, skin: str, trim: str) -> Prepared:
    image, pen = _sky((600, 600), sky, stars=30)
    pen.ellipse((40, 440, 560, 860), suit)
    pen.rounded_rectangle((190, 420, 410, 490), 30, trim)
    pen.ellipse((115, 70, 485, 460), "#ded8cf")
    pen.ellipse((150, 120, 450, 425), HULL)
    pen.ellipse((200, 165, 400, 415), skin)
    pen.chord((192, 150, 408, 340), 170, 345, "#2b1c18")
    for x in (260, 340):
        pen.ellipse((x - 10, 280, x + 10, 302), HULL)
        pen.line((x - 22, 266, x + 22, 264), "#2b1c18", 7)
    pen.arc((262, 325, 338, 365), 30, 150, "#40211c", 7)
    pen.arc((168, 138, 432, 407), 195, 245, STARLIGHT, 8)
    return finished(image)


def _sky(
    size: tuple[int, int], glow: str, *, stars: int
) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = ImageOps.colorize(Image.linear_gradient("L").resize(size), NIGHT, glow)
    pen, chance = ImageDraw.Draw(image), Random(glow)
    for _star in range(stars):
        pen.circle([chance.randrange(side) for side in size], chance.choice((1, 1, 2)), STARLIGHT)
    return image, pen


def _ship(pen: ImageDraw.ImageDraw, x: int, y: int, scale: int) -> None:
    parts = {
        EMBER: [(-17, -2), (-33, 0), (-17, 2)],
        "#77738a": [(-19, -12), (-12, -12), (0, 0), (-12, 12), (-19, 12), (-15, 0)],
        "#ded8cf": [(-18, -4), (8, -5), (24, 1), (10, 5), (-18, 4)],
        "#3fb6a8": [(7, -3), (16, 0), (7, 0)],
    }
    for colour, corners in parts.items():
        pen.polygon([(x + dx * scale, y + dy * scale) for dx, dy in corners], colour)


def finished(image: Image.Image) -> Prepared:
    image.reduce(SCALE).save(file := BytesIO(), "PNG", compress_level=0)
    return prepare(file)
