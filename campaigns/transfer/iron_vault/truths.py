"""A note of truths. Each is what stands under its block, or under a heading with its name."""

import re
from collections.abc import Iterable

from campaigns.transfer.fences import Fence
from campaigns.transfer.iron_vault.journal.fences import lines_and_fences
from campaigns.transfer.iron_vault.notes import Note, slug
from forge.library.models import Truth
from forge.library.shelf import Shelf
from forge.rules.game import Game

_HEADING = re.compile(r"(#{1,6}) +(.*)")


def are_of(note: Note, game: Game) -> bool:
    """Games share some truths' names, so most of the note's must be this one's."""
    printed = _by_name(Shelf.of(game).truths())
    named = list(filter(None, map(_named, lines_and_fences(note.body))))
    return 2 * sum(slug(name) in printed for name in named) > len(named)


def split(text: str, truths: Iterable[Truth]) -> tuple[dict[Truth, str], str]:
    """The words for each truth that has any, and the rest of the note, if it is not just titles."""
    printed = _by_name(truths)
    found: dict[Truth, list[str]] = {}
    rest: list[str] = []
    lines, level, title = rest, 0, ""
    for piece in lines_and_fences(text):
        line = piece.as_written if isinstance(piece, Fence) else piece
        if name := _named(piece):
            # A block stands for a heading, unless it is under its own.
            if slug(name) == title:
                continue
            line = f"## {name}"
        heading = _HEADING.fullmatch(line)
        if heading and (truth := printed.get(slug(heading[2]))):
            lines, level, title = found.setdefault(truth, []), len(heading[1]), slug(heading[2])
            continue
        if heading and (lines is rest or len(heading[1]) <= level):
            lines, title = rest, slug(heading[2])
        lines.append(line)
    settled = {truth: words for truth, own in found.items() if (words := "\n".join(own).strip())}
    has_words = any(line.strip() and not _HEADING.fullmatch(line) for line in rest)
    return settled, "\n".join(rest).strip() if has_words else ""


def _by_name(truths: Iterable[Truth]) -> dict[str, Truth]:
    return {slug(name): one for one in truths for name in (one.key.rpartition("/")[2], one.name)}


def _named(piece: str | Fence) -> str:
    """The truth that a block is for, by its name or its id."""
    if isinstance(piece, Fence) and piece.language == "iron-vault-truth":
        return piece.body.strip().partition("\n")[0].rpartition("/")[2]
    return ""
