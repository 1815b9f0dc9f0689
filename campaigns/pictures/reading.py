"""From an untrusted file to the picture that Forge keeps, or a refusal that names the cause."""

from contextlib import suppress
from dataclasses import dataclass
from io import SEEK_END, BytesIO
from itertools import islice
from math import ceil
from threading import Lock
from typing import IO

from django.utils.translation import gettext as _
from PIL import Image, ImageCms, ImageOps, ImageSequence, UnidentifiedImageError

from campaigns.forms import Invalid
from campaigns.pictures.names import name_for

MB = 1024 * 1024
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
LARGEST_FILE = 20 * MB
MOST_PIXELS = 50_000_000
# Pillow spends memory on each row and column too.
LONGEST_SIDE_SENT = 30_000
LONGEST_SIDE = 2560
# An animation past either of these is kept as its first frame.
MOST_FRAMES = 200
MOST_MOVING_PIXELS = 20_000_000
# What Pillow's readers raise for a file that is damaged.
DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError)

# Decoding takes hundreds of megabytes at the limit, so a worker does one at a time.
_decoding = Lock()


@dataclass(frozen=True)
class Prepared:
    name: str
    data: bytes


def prepare(file: IO[bytes]) -> Prepared:
    """A file is judged by what is in it, and never by its name. Raises `Invalid`."""
    if (size := file.seek(0, SEEK_END)) > LARGEST_FILE:
        raise Invalid(too_large())
    if size == 0:
        raise Invalid(_("That file is empty."))
    file.seek(0)
    try:
        with _decoding, Image.open(file, formats=FORMATS) as image:
            _check_size(image)
            frames = _animation(image) or [_still(image)]
            data = encode(frames)
            return Prepared(name_for(data, frames[0].size), data)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except UnidentifiedImageError:
        raise Invalid(
            _("That file is not a PNG, JPEG, WebP or GIF picture, or its beginning is damaged.")
        ) from None
    except DAMAGE as error:
        raise Invalid(_("That picture is damaged or cut short. Save it again.")) from error


def too_large() -> str:
    return _("That picture is over %d MB. Save a smaller copy.") % (LARGEST_FILE // MB)


def is_as_prepared(name: str, data: bytes) -> bool:
    """For a picture in an export, whose bytes must stay as they are to keep their name."""
    try:
        with Image.open(BytesIO(data), formats=["WEBP"]) as image:
            return max(image.size) <= LONGEST_SIDE and name == name_for(data, image.size)
    except (*DAMAGE, Image.DecompressionBombError):
        return False


def encode(frames: list[Image.Image]) -> bytes:
    first, *rest = frames
    durations = [frame.info.get("duration") or 100 for frame in frames]
    moving = {"save_all": True, "append_images": rest, "duration": durations} if rest else {}
    # The WebP writer keeps no metadata that it isn't handed.
    first.save(file := BytesIO(), "WEBP", quality=85, method=2, **moving)
    return file.getvalue()


def _check_size(image: Image.Image) -> None:
    if image.width * image.height > MOST_PIXELS:
        raise _too_many_pixels()
    if max(image.size) > LONGEST_SIDE_SENT:
        raise Invalid(_("That picture is over %d pixels long. Crop it.") % LONGEST_SIDE_SENT)


def _too_many_pixels() -> Invalid:
    megapixels = MOST_PIXELS // 1_000_000
    return Invalid(_("That picture is over %d megapixels. Save a smaller copy.") % megapixels)


def _animation(image: Image.Image) -> list[Image.Image]:
    """Empty unless it moves, and is short enough to keep so."""
    most = min(MOST_FRAMES, MOST_MOVING_PIXELS // (image.width * image.height))
    # A camera's JPEG can hold a second picture, which is no frame.
    if image.format == "MPO" or most < 2 or not getattr(image, "is_animated", False):
        return []
    frames, size = [], image.size
    for frame in islice(ImageSequence.Iterator(image), most + 1):
        # A GIF's later frame can claim a larger canvas.
        if frame.size != size:
            raise ValueError("The frames differ in size.")
        frames.append(_still(frame.convert("RGBA")))
    return frames if len(frames) <= most else frames[:1]


def _still(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    # A JPEG can be decoded at a fraction of its size, in as much less memory.
    scale = LONGEST_SIDE / max(image.size)
    image.draft(None, (ceil(image.width * scale), ceil(image.height * scale)))
    if image.mode.startswith("I"):
        # Converting sixteen bits would clip them, and leave nearly all of it white.
        image = image.point(lambda value: value / 257).convert("L")
    elif image.mode in ("1", "P") or image.has_transparency_data:
        mode = "RGBA" if image.has_transparency_data else "RGB"
        image = image if image.mode == mode else image.convert(mode)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS, reducing_gap=1.5)
    ImageOps.exif_transpose(image, in_place=True)
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        # The profile goes with the other metadata, so its colours are put into sRGB first.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode)
            if converted:
                converted.info = image.info
                return converted
    return image.convert(mode)
