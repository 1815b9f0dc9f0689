"""Cuts a long text into pieces that Forge can show and edit."""

import re
from collections.abc import Iterator

from campaigns.transfer.fences import Fence, with_fences
from forge.library import markdown_cost

# One this short that still costs too much to draw is shown as it was typed.
SHORTEST_PIECE = 2000
# Left in each piece for a fence's two ends, and a link to the next piece.
SPARE = 300


def pieces(text: str, longest: int) -> Iterator[str]:
    """Cut between paragraphs where it can be. A fence that is cut is closed, and opened again."""
    start, opening = 0, ""
    while start < len(text):
        room = longest - SPARE
        while room > SHORTEST_PIECE and markdown_cost.excess(text[start : start + room + SPARE]):
            room //= 2
        end = _cut(text, start, start + room)
        piece, start, opening = opening + text[start:end], end, ""
        if end < len(text) and (mark := _open_fence(piece)):
            piece, opening = f"{piece.rstrip()}\n{mark}", f"{mark}\n"
        if piece.strip():
            yield piece.strip("\n")


def _open_fence(text: str) -> str:
    """The mark of the fence that it ends inside, if it does."""
    # One more line is part of a fence only if that is still open.
    *_before, last = with_fences([*text.split("\n"), "."])
    found = re.match(r"`{3,20}|~{3,20}", last.as_written) if isinstance(last, Fence) else None
    return found[0] if found else ""


def _cut(text: str, start: int, end: int) -> int:
    if end >= len(text):
        return len(text)
    for gap in ("\n\n", "\n", ". ", " "):
        if (at := text.rfind(gap, (start + end) // 2, end)) >= 0:
            return at + len(gap)
    return end
