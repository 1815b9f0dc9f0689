"""Markdown's lines, with each fenced block taken as one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_OPENING = re.compile(
    r"(?P<lead>[ \t>]*+)(?:(?:[-+*]|[0-9]++[.)]) ++)?"
    r"(?P<mark>`{3,}+(?=[^`]*+$)|~{3,}+)\s*+(?P<language>\S*)"
)


@dataclass(frozen=True)
class Fence:
    language: str
    # What is inside it, without the marks of a quotation around it.
    body: str
    as_written: str


def with_fences(lines: list[str]) -> Iterator[str | Fence]:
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
