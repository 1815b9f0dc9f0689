"""`![words](picture:NAME)`, the only kind of image. No other is drawn, or fetched from its site.

It comes out as its words in a marked span, for whoever knows the picture's address to replace.
"""

import re
from collections.abc import Sequence
from typing import Any

from django.utils.html import format_html
from markdown_it import MarkdownIt
from markdown_it.common.utils import unescapeAll
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

NAME = r"[0-9a-f]{24}-[1-9][0-9]{0,3}x[1-9][0-9]{0,3}\.webp"
WRITTEN = re.compile(rf"!\[(?P<alt>(?:\\.|[^\[\]\\\n]){{0,1000}})\]\(picture:(?P<name>{NAME})\)")
# Safe to look for with a pattern, because any such markup that a player types is escaped.
MARKED = re.compile(rf'<span data-picture="(?P<name>{NAME})">(?P<alt>[^<]*)</span>')


def plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("link", "picture", _read)
    parser.add_render_rule("picture", _mark)


def _read(state: StateInline, silent: bool) -> bool:
    found = WRITTEN.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    if not silent:
        token = state.push("picture", "span", 0)
        token.content, token.info = unescapeAll(found["alt"]), found["name"]
    state.pos = found.end()
    return True


def _mark(renderer: Any, tokens: Sequence[Token], index: int, *__: Any) -> str:
    token = tokens[index]
    return format_html('<span data-picture="{}">{}</span>', token.info, token.content)
