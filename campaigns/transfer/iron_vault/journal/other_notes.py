"""The mechanics of a note that is no journal, or may not be one."""

from collections.abc import Iterator

from campaigns.transfer.fences import Fence
from campaigns.transfer.iron_vault.journal.fences import lines_and_fences
from campaigns.transfer.iron_vault.journal.reading import Reader
from campaigns.transfer.iron_vault.journal.spans import SPAN
from campaigns.transfer.iron_vault.journal.wording import in_full
from campaigns.transfer.past_log import Past, Prose
from campaigns.transfer.past_rolls import PastAnswer, PastRoll


def as_text(text: str) -> str:
    """The same Markdown, with plain words for its spans and blocks."""
    return _worded(text, Reader())


def unread(text: str) -> list[str]:
    """For the report: what `as_text` keeps without understanding it."""
    _worded(text, reader := Reader())
    return reader.unread


def has_rolls(text: str) -> bool:
    """Action or progress rolls. People and places have oracles' answers too."""
    return any(isinstance(one, PastRoll) for one in _happened(text))


def oracles_rolled(text: str) -> list[str]:
    return [one.key for one in _happened(text) if isinstance(one, PastAnswer) and one.key]


def _happened(text: str) -> Iterator[Past]:
    reader = Reader()
    for piece in lines_and_fences(text):
        if isinstance(piece, Fence):
            yield from reader.block(piece) or ()
        else:
            for found in SPAN.finditer(piece):
                yield from reader.span(found).happened


def _worded(text: str, reader: Reader) -> str:
    lines = []
    for piece in lines_and_fences(text):
        if not isinstance(piece, Fence):
            lines.append(reader.worded(piece))
        elif (happened := reader.block(piece)) is None:
            lines.append(reader.worded(piece.as_written))
        elif happened:
            lines += ["", *map(_listed, happened), ""]
    return "\n".join(lines)


def _listed(one: Past) -> str:
    return f"\n{one.text}\n" if isinstance(one, Prose) else f"- {in_full(one)}"
