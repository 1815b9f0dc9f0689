"""Files as cameras and editors save them, and files that have gone wrong."""

import struct
import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import ExifTags, Image, ImageCms

from campaigns.forms import Invalid
from campaigns.pictures import reading
from campaigns.pictures.names import size_of
from tests.pictures.files import opened, plain, saved

KINDS = ["PNG", "JPEG", "WEBP", "GIF"]


def kept(data):
    prepared = reading.prepare(BytesIO(data))
    image = opened(prepared.data)
    assert size_of(prepared.name) == image.size
    return image


def is_near(image, colour, at=(5, 5)):
    return image.convert("RGBA").getpixel(at)[: len(colour)] == pytest.approx(colour, abs=12)


def noise(kind):
    return saved(Image.frombytes("RGB", (64, 64), Random(1).randbytes(64 * 64 * 3)), kind)


def claiming(width, height):
    """A small PNG whose heading gives this size."""
    data = plain()
    heading = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + heading + struct.pack(">I", zlib.crc32(heading)) + data[33:]


def moving(colours, kind="GIF"):
    first, *rest = (Image.new("RGB", (20, 20), colour) for colour in colours)
    return saved(first, kind, save_all=True, append_images=rest, duration=250)


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_taken(kind):
    assert is_near(kept(plain("teal", kind=kind)), (0, 128, 128))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photograph_is_turned_upright_and_tells_nothing_of_its_camera(kind):
    photo = Image.new("RGB", (80, 40), "blue")
    photo.paste("red", (0, 0, 40, 40))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Vesper"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    data = saved(photo, kind, exif=exif, icc_profile=profile, xmp=b"<x>Vesper</x>")

    image = kept(data + b"Vesper")

    assert image.size == (40, 80)
    assert is_near(image, (255, 0, 0))
    assert not {"exif", "xmp", "icc_profile"} & set(image.info)
    assert b"Vesper" not in reading.prepare(BytesIO(data + b"Vesper")).data


@pytest.mark.parametrize(
    ("mode", "value", "kind", "options", "colour"),
    [
        ("CMYK", (0, 255, 255, 0), "JPEG", {}, (255, 0, 0)),
        ("I;16", 32768, "PNG", {}, (128, 128, 128)),
        ("1", 1, "PNG", {}, (255, 255, 255)),
        ("L", 90, "JPEG", {"progressive": True}, (90, 90, 90)),
        ("LA", (90, 128), "PNG", {}, (90, 90, 90, 128)),
        ("RGBA", (200, 0, 0, 128), "PNG", {}, (200, 0, 0, 128)),
        ("RGB", (0, 0, 200), "JPEG", {"icc_profile": b"no profile"}, (0, 0, 200)),
    ],
)
def test_colours_survive_however_they_were_stored(mode, value, kind, options, colour):
    assert is_near(kept(saved(Image.new(mode, (16, 16), value), kind, **options)), colour)


def test_a_large_picture_is_scaled_down_and_a_palette_keeps_its_clear_colour():
    image = kept(saved(Image.new("P", (5120, 20), 0), transparency=0))

    assert image.size == (2560, 10)
    assert image.getpixel((5, 5))[3] == 0


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animation_moves_unless_it_is_too_long(kind, monkeypatch):
    data = moving(["red", "lime", "blue"], kind)
    image = kept(data)
    image.seek(2)
    assert is_near(image, (0, 0, 255))
    assert image.info["duration"] == 250

    monkeypatch.setattr(reading, "MOST_FRAMES", 2)
    assert kept(data).n_frames == 1
    assert is_near(kept(data), (255, 0, 0))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        *[(noise(kind)[: len(noise(kind)) // 2], "cut short") for kind in KINDS],
        (b"", "empty"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a PNG, JPEG, WebP or GIF"),
        (plain(kind="BMP"), "not a PNG, JPEG, WebP or GIF"),
        *[(claiming(side, side), "50 megapixels") for side in (7_100, 10_000, 60_000)],
        (claiming(1, 40_000_000), "30000 pixels long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_anything_else_is_refused_with_its_cause(data, reason):
    with pytest.raises(Invalid, match=reason):
        kept(data)


def test_a_file_over_the_limit_is_refused():
    with pytest.raises(Invalid, match="20 MB"):
        kept(plain().ljust(reading.LARGEST_FILE + 1))


@pytest.mark.filterwarnings("ignore:Invalid APNG")
def test_no_damage_ends_in_anything_but_a_picture_or_a_refusal():
    chance, refused = Random(1), 0
    for whole in [*map(noise, KINDS), *(moving(["red", "blue"], k) for k in ("GIF", "PNG"))]:
        for _try in range(40):
            data = bytearray(whole[: chance.choice([len(whole), chance.randrange(1, len(whole))])])
            data[chance.randrange(min(len(data), 200))] = chance.randrange(256)
            try:
                kept(bytes(data))
            except Invalid:
                refused += 1
    assert refused > 100
