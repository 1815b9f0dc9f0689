"""Its pictures, drawn from shapes."""

from random import Random

from PIL import Image, ImageDraw, ImageOps

from campaigns.pictures.reading import Prepared
from campaigns.play.demo.drawings import finished

DEEP, SWELL, CANVAS, TAR, BRASS = "#12384a", "#5f9ea6", "#f3e7c9", "#24170f", "#e9bb62"


def captain() -> Prepared:
    image, pen = _sailor(sky="#e39a5c", coat="#7a2630", skin="#b9784e", hair=TAR)
    hat = [(110, 215), (200, 170), (235, 95), (365, 95), (400, 170), (490, 215), (300, 245)]
    pen.polygon(hat, "#1c2433", BRASS, 7)
    return finished(image)


def carpenter() -> Prepared:
    image, pen = _sailor(sky="#8fc6cf", coat="#c9b48a", skin="#5e3a26", hair="#cfc9c0")
    pen.chord((190, 135, 410, 345), 180, 360, "#2b6072")
    pen.circle((398, 345), 16, outline=BRASS, width=6)
    return finished(image)


def ship() -> Prepared:
    image, pen = _sea((600, 600), "#f2c58a", horizon=420)
    _ship(pen, 290, 470, 9, CANVAS, TAR)
    return finished(image)


def mist() -> Prepared:
    image, pen = _sea((1440, 560), "#b9c9c6", horizon=400)
    for x, scale in ((820, 5), (1080, 7), (1320, 4)):
        _ship(pen, x, 395, scale, "#cbd8d4", "#9fb3b1")
    _ship(pen, 380, 480, 7, CANVAS, TAR)
    return finished(image)


def _sailor(
    *, sky: str, coat: str, skin: str, hair: str
) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image, pen = _sea((600, 600), sky, horizon=400)
    pen.ellipse((175, 160, 425, 440), hair)
    pen.ellipse((50, 440, 550, 860), coat)
    pen.polygon([(245, 400), (355, 400), (365, 450), (300, 560), (235, 450)], skin)
    pen.ellipse((200, 165, 400, 425), skin)
    for x in (260, 340):
        pen.ellipse((x - 10, 285, x + 10, 307), TAR)
        pen.line((x - 22, 271, x + 22, 269), hair, 7)
    pen.arc((262, 330, 338, 370), 30, 150, TAR, 7)
    return image, pen


def _sea(
    size: tuple[int, int], haze: str, *, horizon: int
) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = ImageOps.colorize(Image.linear_gradient("L").resize(size), "#4d7488", haze, haze)
    pen, chance = ImageDraw.Draw(image), Random(haze)
    pen.rectangle((0, horizon, *size), DEEP)
    for _wave in range(size[0] // 15):
        x, y = chance.randrange(size[0]), chance.randrange(horizon, size[1])
        pen.arc((x - 22, y - 6, x + 22, y + 8), 20, 160, SWELL, 2)
    return image, pen


def _ship(pen: ImageDraw.ImageDraw, x: int, y: int, scale: int, sails: str, wood: str) -> None:
    def draw(colour: str, *corners: tuple[float, float]) -> None:
        pen.polygon([(x + dx * scale, y + dy * scale) for dx, dy in corners], colour)

    for mast, top in ((-10, -33), (6, -39)):
        draw(wood, (mast - 0.4, 0), (mast - 0.4, top), (mast + 0.4, top), (mast + 0.4, 0))
        for head, foot, half in ((top + 3, top + 13, 4), (top + 14, -9, 6)):
            left, right = mast - half, mast + half
            draw(sails, (left, head), (right, head), (right + 2, foot), (left - 1, foot))
    draw(sails, (12, -33), (29, -10), (16, -9))
    draw(wood, (-23, -8), (-14, -8), (-13, -5), (17, -5), (30, -10), (19, -2), (15, 2), (-19, 2))
