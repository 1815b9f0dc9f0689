"""Callouts, highlights and task lists, as Obsidian writes them. Each takes one pass."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

# All that these plug-ins write, for the cleaner to let through.
CLASSES = {
    "blockquote": {"callout", "callout--warning"},
    "p": {"callout__title"},
    "li": {"task", "task--done"},
}

_CALLOUT = re.compile(r"\[!(?P<kind>[\w-]{1,40})\](?![(\[])[+-]?(?P<title>.*)\n?")
_WARNINGS = {"warning", "caution", "attention", "danger", "error", "failure"}
_HIGHLIGHT = re.compile(r"(?<!=)(==)(?!=)")


def callouts(parser: MarkdownIt) -> None:
    """`> [!kind] Title`. The library's own alerts know five kinds, and no title."""

    def rule(state: StateCore) -> None:
        state.tokens[:] = list(_with_callouts(state.tokens))

    parser.core.ruler.before("inline", "callouts", rule)


def _with_callouts(tokens: list[Token]) -> Iterator[Token]:
    for n, token in enumerate(tokens):
        yield token
        opens = token.type == "blockquote_open" and tokens[n + 1].type == "paragraph_open"
        if not (opens and (found := _CALLOUT.match(tokens[n + 2].content))):
            continue
        is_warning = found["kind"].lower() in _WARNINGS
        token.attrSet("class", "callout callout--warning" if is_warning else "callout")
        start, words, end = tokens[n + 1 : n + 4]
        yield start.copy(attrs={"class": "callout__title"})
        yield words.copy(content=found["title"].strip() or found["kind"].capitalize(), children=[])
        yield end.copy()
        words.content = words.content[found.end() :]
        start.hidden = end.hidden = not words.content


def highlights(parser: MarkdownIt) -> None:
    """`==words==`"""

    def rule(state: StateCore) -> None:
        for token in state.tokens:
            if token.children and "==" in token.content:
                token.children = _pair_marks(list(_split_at_marks(token.children)))

    # Until the text is joined, an escaped "=" is a token of its own.
    parser.core.ruler.before("text_join", "highlights", rule)


def _split_at_marks(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        if token.type != "text":
            yield token
            continue
        for part in filter(None, _HIGHLIGHT.split(token.content)):
            yield Token("text", "", 0, content=part, markup=part if part == "==" else "")


def _pair_marks(tokens: list[Token]) -> list[Token]:
    # The mark that is open in each element, since a highlight can't straddle one's edge.
    opened: list[int | None] = [None]
    for n, token in enumerate(tokens):
        if token.nesting == 1:
            opened.append(None)
        elif token.nesting == -1:
            opened.pop()
        elif token.markup != "==":
            continue
        elif (start := opened[-1]) is not None and not tokens[n - 1].content[-1:].isspace():
            tokens[start], tokens[n] = (
                Token("mark_open", "mark", 1),
                Token("mark_close", "mark", -1),
            )
            opened[-1] = None
        elif n + 1 < len(tokens) and not tokens[n + 1].content[:1].isspace():
            opened[-1] = n
    return tokens


def task_lists(parser: MarkdownIt) -> None:
    """The library finds them. They are drawn as bullets, since its checkboxes have no label."""

    def rule(state: StateCore) -> None:
        for token in state.tokens:
            if token.type == "list_item_open" and "checked" in token.meta:
                token.attrSet("class", "task task--done" if token.meta.pop("checked") else "task")

    parser.options["tasklists"] = True
    parser.core.ruler.before("inline", "task_lists", rule)
