"""Reads a table as people have it. What is guessed is noted, and what is ambiguous is refused.

A file becomes text or cells (`files`), text becomes cells (`text`, `prose`), and cells become
rows (`columns`, `ranges`, `grid`).
"""

from .files import LARGEST_FILE, encoding_is_in_doubt, read_file
from .text import read_text

__all__ = ["LARGEST_FILE", "encoding_is_in_doubt", "read_file", "read_text"]
