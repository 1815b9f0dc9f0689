"""Its pictures, drawn from shapes."""

from random import Random

from PIL import Image, ImageDraw, ImageOps

from campaigns.pictures.reading import Prepared
from campaigns.play.demo.drawings import finished

SLATE, SNOW, PINE, STONE, COAL = "#27323d", "#e4e9ec", "#1c2b29", "#4b5259", "#f08a3c"


def hunter() -> Prepared:
    return _in_a_hood(sky="#6f8794", hood="#39503f", skin="#d9a584", hair="#8c4324", beard=False)


def teller() -> Prepared:
    return _in_a_hood(sky="#8d7b62", hood="#5d3030", skin="#8a5a3c", hair="#57504a", beard=True)


def barrow() -> Prepared:
    image, pen = _sky((1440, 560), "#a9b4ba")
    chance = Random("Kindler’s Howe")
    for x in range(-100, 1500, 230):
        pen.polygon([(x - 220, 430), (x, chance.randint(150, 260)), (x + 240, 430)], "#66757f")
    pen.rectangle((0, 420, 1440, 560), SNOW)
    pen.chord((620, 270, 1240, 650), 180, 360, "#4f5d43")
    pen.rectangle((880, 360, 980, 460), STONE)
    pen.rectangle((904, 384, 956, 460), "#14121c")
    pen.circle((930, 440), 7, COAL)
    for x in (*range(20, 420, 55), *range(1290, 1440, 50)):
        top = chance.randint(250, 350)
        pen.polygon([(x - 38, 470), (x, top), (x + 38, 470)], PINE)
    for x in (520, 565):
        pen.polygon([(x - 14, 510), (x, 455), (x + 14, 510)], SLATE)
        pen.circle((x, 456), 8, SLATE)
    return finished(image)


def _in_a_hood(*, sky: str, hood: str, skin: str, hair: str, beard: bool) -> Prepared:
    image, pen = _sky((600, 600), sky)
    pen.ellipse((40, 430, 560, 860), hood)
    pen.ellipse((125, 70, 475, 490), hood)
    pen.ellipse((170, 125, 430, 445), "#1d1a19")
    pen.ellipse((200, 165, 400, 415), skin)
    pen.chord((192, 150, 408, 340), 175, 350, hair)
    if beard:
        pen.chord((204, 215, 396, 465), 0, 180, hair)
    for x in (260, 340):
        pen.ellipse((x - 10, 280, x + 10, 302), SLATE)
        pen.line((x - 22, 266, x + 22, 264), hair, 7)
    pen.arc((266, 335, 334, 372), 35, 145, "#40211c", 7)
    pen.circle((300, 520), 26, None, "#9aa3a8", 9)
    return finished(image)


def _sky(size: tuple[int, int], horizon: str) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = ImageOps.colorize(Image.linear_gradient("L").resize(size), SLATE, horizon)
    return image, ImageDraw.Draw(image)
