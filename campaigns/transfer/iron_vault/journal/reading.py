"""Reads the spans and blocks of one note, and keeps count of those that it didn't understand."""

import re
from dataclasses import dataclass

import kdl
from django.utils.translation import gettext as _

from campaigns.transfer.fences import Fence
from campaigns.transfer.iron_vault.journal import spans
from campaigns.transfer.iron_vault.journal.actors import Actors
from campaigns.transfer.iron_vault.journal.fences import is_mechanics, is_only_a_view
from campaigns.transfer.iron_vault.journal.mechanics import Mechanics
from campaigns.transfer.iron_vault.journal.wording import escaped, in_brief, in_full
from campaigns.transfer.past_log import Past, Prose
from campaigns.transfer.past_rolls import PastAnswer

# Besides its own error, the parser lets these out for odd numbers, escapes and deep nesting.
_NOT_KDL = (kdl.ParseError, ArithmeticError, ValueError, RecursionError)
_AS_WRITTEN = kdl.ParseConfig(nativeTaggedValues=False)
DEEPEST = 20
_NAMING = ("track-create", "clock-create")


@dataclass(frozen=True)
class Span:
    happened: list[Past]
    # What stands for it in a sentence. If nothing happened, it always stays in the prose.
    words: str
    # Whether a sentence would have a hole without them, as it would without an oracle's answer.
    is_a_name: bool = False


class Reader:
    def __init__(self, actors: Actors | None = None) -> None:
        self._mechanics = Mechanics(actors or Actors())
        self._unread_blocks: list[str] = []

    @property
    def unread(self) -> list[str]:
        """For the report."""
        mechanics, blocks = self._mechanics.unread, self._unread_blocks
        kinds = (
            (_("Mechanics that Forge doesn’t understand are kept as text: %s."), mechanics),
            (_("Blocks that Forge doesn’t understand are kept as text: %s."), blocks),
        )
        return [
            sentence % ", ".join(sorted({name[:40] for name in names})[:10])
            for sentence, names in kinds
            if names
        ]

    def span(self, found: re.Match[str]) -> Span:
        kind, parts = found["kind"], spans.parts_of(found)
        match kind, parts:
            case "ooc", _:
                return Span([], f"({found['values'].strip()})")
            case "entity-create", [_type, name, path, *_rest]:
                return Span([], f"[[{path}|{name}]]" if path else escaped(name))
        unread = self._mechanics.unread
        known = len(unread)
        try:
            happened = self._mechanics.read(spans.mechanics_of(kind, parts))
        except ValueError:
            unread.append(kind)
        if len(unread) > known:
            unread[known:] = [kind]
            return Span([], escaped(f"({kind}: {', '.join(filter(None, parts))})"))
        if kind in _NAMING:
            return Span(happened, escaped(parts[0]), is_a_name=True)
        if not happened:
            # A reroll, which shows on its roll.
            return Span([], "")
        shown = happened[-1 if kind == "clock-advance" else 0]
        return Span(happened, in_brief(shown), is_a_name=isinstance(shown, PastAnswer))

    def block(self, fence: Fence) -> list[Past] | None:
        """None for one that stays as it is written."""
        if is_only_a_view(fence):
            return []
        if is_mechanics(fence) and (nodes := _parsed(fence.body)) is not None:
            happened = self._mechanics.read(nodes)
            return [Prose(self.worded(o.text)) if isinstance(o, Prose) else o for o in happened]
        if fence.language:
            self._unread_blocks.append(fence.language)
        return None

    def worded(self, text: str) -> str:
        """With words in place of its spans."""
        return spans.SPAN.sub(self._in_words, text)

    def _in_words(self, found: re.Match[str]) -> str:
        before = found.string[max(0, found.start() - 8) : found.start()].rstrip(" *_")
        if found["kind"] == "reroll":
            return escaped(_("(rerolled: %s)") % " → ".join(spans.parts_of(found)[1:3]))
        span = self.span(found)
        if not span.happened or (span.is_a_name and before[-1:] not in "\n.?!`>-"):
            return span.words
        return " ".join(map(in_full, span.happened))


def _parsed(body: str) -> list[kdl.Node] | None:
    try:
        nodes = level = kdl.parse(f"{body}\n", _AS_WRITTEN).nodes
    except _NOT_KDL:
        return None
    for _depth in range(DEEPEST):
        level = [inner for node in level for inner in node.nodes]
    return None if level else nodes
