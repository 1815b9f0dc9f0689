"""A picture's name is its hash and its size, so a page can lay it out without reading it."""

import hashlib
import re
from collections.abc import Callable

from forge.library.markdown_pictures import NAME, WRITTEN

LONGEST_ALT = 300

# In either case, since that is how SQLite looks for one.
_NAMED = re.compile(NAME, re.IGNORECASE)


class NameConverter:
    regex = NAME

    def to_python(self, value: str) -> str:
        return value

    def to_url(self, value: str) -> str:
        return value


def name_for(data: bytes, size: tuple[int, int]) -> str:
    return "{}-{}x{}.webp".format(hashlib.sha256(data).hexdigest()[:24], *size)


def size_of(name: str) -> tuple[int, int]:
    width, height = name.removesuffix(".webp").partition("-")[2].split("x")
    return int(width), int(height)


def names_in(text: str) -> list[str]:
    """Each once, in order."""
    return list(dict.fromkeys(name.lower() for name in _NAMED.findall(text)))


def as_markdown(name: str, alt: str) -> str:
    words = re.sub(r"[\[\]\\]", r"\\\g<0>", " ".join(alt.split())[:LONGEST_ALT])
    return f"![{words}](picture:{name})"


def relink(text: str, address: Callable[[str], str]) -> str:
    """The text with ordinary Markdown images. `address` is given each picture's name."""
    return WRITTEN.sub(lambda found: f"![{found['alt']}]({address(found['name'])})", text)
