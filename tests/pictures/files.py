"""Pictures to send."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.pictures.actions import store
from campaigns.pictures.reading import prepare


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def plain(colour="teal", size=(40, 30), kind="PNG"):
    return saved(Image.new("RGB", size, colour), kind)


def upload(data, name="Derelict.png"):
    return SimpleUploadedFile(name, data, "image/png")


def stored(campaign, sender, **look):
    """The name of a picture that has been sent, and is not yet shown in anything."""
    return store(campaign.pk, prepare(BytesIO(plain(**look))), sender)


def opened(data):
    return Image.open(BytesIO(data))
