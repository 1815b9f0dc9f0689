"""Links and embeds as Obsidian writes them: `[[Note#Heading|shown]]` and `[shown](Note.md)`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import unquote

from campaigns.transfer.fences import Fence
from campaigns.transfer.iron_vault.journal.fences import lines_and_fences

_LINK = re.compile(
    r"(?P<embed>!?)(?:\[\[(?P<inside>[^\[\]\n]{1,1000}+)\]\]"
    r"|\[(?P<words>[^\[\]\n]{0,1000}+)\]\((?:<(?P<bracketed>[^<>\n]{1,1000}+)>"
    r"|(?P<address>(?:[^\s()]|\([^\s()]{0,100}+\)){1,1000}+))"
    r'(?: "(?P<title>[^"\n]{0,300}+)")?\))'
)
# Code is matched first, only so that it can be left alone.
_CODE_OR_LINK = re.compile(rf"(?<!`)(?P<ticks>`++)[^`]++(?P=ticks)(?!`)|{_LINK.pattern}")
_PATH_IN_A_SPAN = re.compile(r"\|([^|`\n]++)(?<=\.md)(?=[|`])")
_SCHEME = re.compile(r"[a-z][\w.+-]*:\S", re.IGNORECASE)
# After an embed's bar may come its size, or a word that styles it.
_STYLING = re.compile(r"\d+(?:x\d+)?|iv-embed|left|right|center")


@dataclass(frozen=True)
class Link:
    written: str
    target: str
    heading: str
    alias: str
    is_embed: bool
    # It leads to the web or to a rulebook, and not to a file.
    has_scheme: bool

    @property
    def name(self) -> str:
        return self.target.rpartition("/")[2].removesuffix(".md")

    @property
    def shown(self) -> str:
        return self.alias or " › ".join(filter(None, [self.name, self.heading]))


def links_in(text: str) -> list[Link]:
    """Those in blocks too, where a track's or a character's path is written."""
    return [_read(found) for found in _LINK.finditer(text.replace("\\/", "/"))]


def targets_in(text: str) -> list[str]:
    """The files that it links to, or that its spans name."""
    linked = (link.target for link in links_in(text) if link.target and not link.has_scheme)
    return [*linked, *_PATH_IN_A_SPAN.findall(text)]


def replace(text: str, write: Callable[[Link], str]) -> str:
    def unless_code(found: re.Match[str]) -> str:
        return found[0] if found["ticks"] else write(_read(found))

    return "\n".join(
        piece.as_written if isinstance(piece, Fence) else _CODE_OR_LINK.sub(unless_code, piece)
        for piece in lines_and_fences(text)
    )


def without_links(text: str) -> str:
    return replace(text, lambda link: link.shown)


def _read(found: re.Match[str]) -> Link:
    address = found["bracketed"] or found["address"] or ""
    has_scheme = bool(_SCHEME.match(address))
    if found["inside"]:
        # In a table the bar is escaped.
        address, *aliases = found["inside"].replace("\\|", "|").replace("\\/", "/").split("|")
    else:
        address, aliases = unquote(address), [*found["words"].split("|"), found["title"] or ""]
    if found["embed"]:
        aliases = [alias for alias in aliases if not _STYLING.fullmatch(alias.strip())]
    target, _hash, heading = address.replace("\0", "").partition("#")
    return Link(
        written=found[0],
        target=target.strip(),
        heading="" if heading.startswith("^") else heading.strip(),
        alias=" ".join(" ".join(aliases).split()),
        is_embed=bool(found["embed"]),
        has_scheme=has_scheme,
    )
