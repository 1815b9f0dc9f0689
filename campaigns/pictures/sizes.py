"""Smaller copies, made when they are asked for."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageOps

from campaigns.pictures.models import Picture
from campaigns.pictures.names import size_of
from campaigns.pictures.reading import DAMAGE, encode

WIDTHS = (360, 720, 1080, 1440)
SQUARES = (48, 96, 192, 384)
COPIES_KEPT = 128


def data_of(campaign_id: int, name: str, *, width: int = 0, square: int = 0) -> bytes | None:
    """No wider than `width`, or cropped to a square. None if the campaign has no such picture.

    It doesn't ask who may see it: take the name from something that the reader may read.
    """
    found = Picture.objects.filter(campaign=campaign_id, name=name)
    if not found.exists():
        return None
    if square or 0 < width < size_of(name)[0]:
        try:
            return _smaller(campaign_id, name, width, square) or _whole(campaign_id, name)
        except DAMAGE:
            # An import reads only the heading of each picture.
            return None
    return _whole(campaign_id, name)


def _whole(campaign_id: int, name: str) -> bytes | None:
    found = Picture.objects.filter(campaign=campaign_id, name=name)
    return next(map(bytes, found.values_list("data", flat=True)), None)


@lru_cache(COPIES_KEPT)
def _smaller(campaign_id: int, name: str, width: int, square: int) -> bytes | None:
    """None for an animation, which is sent as it is. A portrait is always still."""
    with Image.open(BytesIO(_whole(campaign_id, name) or b""), formats=["WEBP"]) as image:
        if square:
            side = min(square, *image.size)
            # In a tall picture, a face is above the middle.
            return encode([ImageOps.fit(image, (side, side), centering=(0.5, 0.25))])
        if getattr(image, "is_animated", False):
            return None
        image.thumbnail((width, image.height), Image.Resampling.LANCZOS)
        return encode([image])
