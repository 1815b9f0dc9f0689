"""A note's lines, with each fenced block taken as one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_OPENING = re.compile(
    r"(?P<lead>[ \t>]*+)(?:(?:[-+*]|[0-9]++[.)]) ++)?"
    r"(?P<mark>`{3,}+(?=[^`]*+$)|~{3,}+)\s*+(?P<language>\S*)"
)
# An editor that wraps lines may have broken a span, which Obsidian still reads as one.
_WRAPPED = re.compile(r"`iv-[\w-]++:[^`\n]*+(?:\n[^`\n]++){1,4}`(?!`|iv-)")


@dataclass(frozen=True)
class Fence:
    language: str
    # What is inside it, without the marks of a quotation around it.
    body: str
    as_written: str

    @property
    def is_mechanics(self) -> bool:
        return self.language in ("iron-vault-mechanics", "mechanics")

    @property
    def is_only_a_view(self) -> bool:
        """Iron Vault draws a sheet or a track there. It has no words of its own."""
        return self.language.startswith("iron-vault-") and not self.body.strip()


def lines_and_fences(text: str) -> Iterator[str | Fence]:
    text = re.sub(r"\r\n?", "\n", text.replace("\0", ""))
    lines = _WRAPPED.sub(lambda span: re.sub(r"\n[ \t>]*", " ", span[0]), text).split("\n")
    at = 0
    while at < len(lines):
        start, at = at, at + 1
        if not (opening := _OPENING.match(lines[start])):
            yield lines[start]
            continue
        depth, mark = opening["lead"].count(">"), opening["mark"]
        quoted = re.compile(rf"(?:[ \t]*+> ?){{{depth}}}")
        body = []
        # It also ends with the quotation that it is in.
        while at < len(lines) and (lead := quoted.match(lines[at])):
            line, at = lines[at][lead.end() :], at + 1
            if line.strip().startswith(mark) and not line.strip().strip(mark[0]):
                break
            body.append(line)
        yield Fence(opening["language"], "\n".join(body), "\n".join(lines[start:at]))
