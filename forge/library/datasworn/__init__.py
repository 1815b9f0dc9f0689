"""Reads a Datasworn file into unsaved models. Nothing here touches the database."""

from .contents import Contents
from .document import LARGEST_PACK
from .reader import READER, read

__all__ = ["LARGEST_PACK", "READER", "Contents", "read"]
