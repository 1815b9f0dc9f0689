"""The values of one mechanic, which are given by name or by position."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

import kdl

from campaigns.forms import LONGEST_TEXT
from campaigns.world.notation import replace_links
from forge.library import ids, markdown
from forge.text import storable

_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,6}")
_MARKUP = re.compile(r"[*_\[`\\~=]")
_LINK = re.compile(r"\[([^\[\]]*+)\]\(([^()\s]*+)\)")


@dataclass(frozen=True)
class Values:
    """One that is needed, and is missing or makes no sense, raises ValueError."""

    node: kdl.Node

    def text(self, name: str, position: int | None = None) -> str:
        args = self.node.args
        by_position = args[position] if position is not None and position < len(args) else None
        return written(self.node.props.get(name, by_position))

    def words(self, name: str, position: int | None = None) -> str:
        text = self.text(name, position)
        if len(text) > LONGEST_TEXT:
            raise ValueError(f"{name} is too long.")
        return plain(text)

    def number(self, name: str, position: int | None = None) -> int:
        if (number := self.number_if_given(name, position)) is None:
            raise ValueError(f"{name} is missing.")
        return number

    def number_if_given(self, name: str, position: int | None = None) -> int | None:
        text = self.text(name, position).strip()
        if text and not _WHOLE_NUMBER.fullmatch(text):
            raise ValueError(f"{name} is not a whole number.")
        return int(text) if text else None

    @property
    def key(self) -> str:
        """The Datasworn id that it gives, or that its name links to."""
        link = _LINK.search(self.text("name", 0))
        return ids.from_link(self.text("id") or (link[2] if link else "")) or ""

    def __str__(self) -> str:
        """All of them, for a mechanic that is kept as text."""
        named = (f"{written(name)} {written(value)}" for name, value in self.node.props.items())
        given = ", ".join(filter(None, [*map(written, self.node.args), *named]))
        return ": ".join(filter(None, (written(self.node.name), given)))


def written(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.10g}"
    if isinstance(value, bool):
        return str(value).lower()
    # KDL's escapes can spell any character.
    return "" if value is None else storable(str(value))


def plain(text: str) -> str:
    """The words that Obsidian shows for this Markdown."""
    if not _MARKUP.search(text):
        return " ".join(text.split())
    return markdown.plain(_LINK.sub(r"\1", replace_links(text, _shown)))


def note_name(path: str) -> str:
    return PurePosixPath(path.strip()).name.removesuffix(".md")


def _shown(target: str, shown: str) -> str:
    return note_name(target) if shown == target.strip() else shown
