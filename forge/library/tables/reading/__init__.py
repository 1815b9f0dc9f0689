"""Reads a table as people have it. What is guessed is noted, and what is ambiguous is refused.

A file becomes text or cells (`files`, `workbooks`, `documents`), text becomes cells (`text`,
`markdown_notes`, `prose`), and cells become rows (`two_dice`, `columns`, `ranges`, `grid`).
"""

from .files import LARGEST_FILE, encoding_is_in_doubt, read_file, read_tables
from .found import Found
from .text import read_text

__all__ = ["LARGEST_FILE", "Found", "encoding_is_in_doubt", "read_file", "read_tables", "read_text"]
