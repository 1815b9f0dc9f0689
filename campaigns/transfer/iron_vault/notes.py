"""One Markdown note: its properties, from the front matter, and its body."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from forge.library import safe_yaml
from forge.rules.refusal import Refusal
from forge.text import likeliest, storable

KIND = "iron-vault-kind"
LONGEST_FRONT_MATTER = 100_000
# These say how Obsidian and its plug-ins treat a note, and nothing of the story.
SETTINGS = {KIND, "ironvault", "cssclass", "cssclasses", "excalidraw-plugin"}

_FRONT_MATTER = re.compile(r"\A\n*---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
_NEXT_PROPERTY = re.compile(r"\n(?=[^\s-])")


@dataclass(eq=False)
class Note:
    path: str
    # By their names in lower case, as Iron Vault reads them.
    properties: dict[str, Any] = field(default_factory=dict)
    body: str = ""
    # What went wrong in reading it, for the report.
    problem: str = ""

    @property
    def title(self) -> str:
        return PurePosixPath(self.path).stem

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0]

    @property
    def kind(self) -> str:
        return self.text(KIND).lower()

    @property
    def tags(self) -> set[str]:
        return {tag.lstrip("#") for tag in self.text("tags").lower().replace(",", " ").split()}

    def text(self, key: str) -> str:
        return as_words(self.properties.get(key))

    def listed(self, key: str) -> list[str]:
        value = self.properties.get(key)
        return list(filter(None, map(as_words, value if isinstance(value, list) else [value])))

    def with_properties(self, used: Collection[str] = ()) -> str:
        """Its body, after a line for each property that Forge has no other place for."""
        lines = (
            f"{capfirst(key.replace('_', ' '))}: {words}"
            for key in self.properties
            if key not in used and key not in SETTINGS and (words := self.text(key))
        )
        return "\n\n".join(filter(None, ["\n".join(lines), self.body]))


def read_note(path: str, data: bytes) -> Note:
    reading = likeliest(data)
    if reading is None:
        return Note(path, problem=_("Not carried over: it isn’t text that Forge can read."))
    text = storable(re.sub(r"\r\n?", "\n", str(reading)))
    found = _FRONT_MATTER.match(text)
    if not found or len(found[1]) > LONGEST_FRONT_MATTER:
        return Note(path, body=text.strip("\n"))
    body = text[found.end() :].strip("\n")
    if (properties := _properties(found[1])) is not None:
        return Note(path, properties, body)
    # One slip, such as a colon in a name, shouldn't cost a character their whole sheet.
    properties, unread = {}, []
    for entry in _NEXT_PROPERTY.split(found[1]):
        if (one := _properties(entry)) and not one.keys() & properties.keys():
            properties |= one
        else:
            unread.append(entry.strip("\n"))
    problem = _("Some of the properties at its top couldn’t be read. They are kept as text.")
    return Note(path, properties, "\n".join([*unread, "", body]).strip("\n"), problem)


def _properties(source: str) -> dict[str, Any] | None:
    try:
        loaded = safe_yaml.load(source) if source.strip() else {}
    except Refusal:
        return None
    if not isinstance(loaded, dict):
        return None
    return {as_words(key).lower(): value for key, value in loaded.items()}


def as_words(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return _("yes") if value else _("no")
        # A link that was typed without quotation marks.
        case [[str(name)]]:
            return f"[[{as_words(name)}]]"
        case list() | tuple():
            return ", ".join(filter(None, map(as_words, value)))
        case dict():
            return ", ".join(f"{as_words(key)}: {as_words(one)}" for key, one in value.items())
        # Python refuses to write out a number of thousands of digits.
        case int() if value.bit_length() > 1000:
            return hex(value)
    return storable(str(value)).strip()


def as_number(value: object) -> int | None:
    found = re.fullmatch(r"([+-]?[0-9]{1,9})(?:\.0*)?", as_words(value))
    return int(found[1]) if found else None


def words_in(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.lower())


def slug(name: str) -> str:
    """As a name is written in an id."""
    return "_".join(words_in(name))
