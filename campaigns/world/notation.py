"""`[[Name]]` and `[[Name|other words]]`, as they are written in prose."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

# Code is matched first, only so that it can be left alone.
_LINK = re.compile(r"(?<!`)(`++)[^`]++\1(?!`)|\[\[(?P<inside>[^\[\]\n]{1,400})\]\]")


@lru_cache(maxsize=16_384)
def folded(name: str) -> str:
    """Names that differ only in case, spacing or the kind of apostrophe are the same name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def names_in(text: str) -> set[str]:
    return {folded(_parts(link)[0]) for link in _LINK.finditer(text) if link["inside"]}


def replace_links(text: str, write: Callable[[str, str], str]) -> str:
    """`write` is given each link's name, and the words that it shows."""
    return _LINK.sub(lambda link: write(*_parts(link)) if link["inside"] else link[0], text)


def _parts(link: re.Match[str]) -> tuple[str, str]:
    name, _bar, shown = link["inside"].partition("|")
    return name, shown.strip() or name.strip()
