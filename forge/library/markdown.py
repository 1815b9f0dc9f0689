"""Markdown from packs and players. None of it is trusted."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import TypeVar

import nh3
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token

from . import ids, markdown_cost, markdown_pictures, markdown_plugins

T = TypeVar("T")

LONGEST_SHORT_TEXT = 8000
SHORT_TEXTS_KEPT = 1024
# More than a page of the log can hold.
LONG_TEXTS_KEPT = 128
DRAFTS_KEPT = 8

_is_draft = ContextVar("is_draft", default=False)

_ORDINARY_ADDRESS = re.compile(r"https?://|mailto:|#|/(?!/)", re.IGNORECASE)
# Safe to look for with a pattern, because nh3 writes every link in just this form.
_DATASWORN_LINK = re.compile(r'<a href="datasworn:([^"]+)"[^>]*>(.*?)</a>', re.DOTALL)
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:  # noqa: N802
        key = ids.from_link(url)
        return super().normalizeLink(f"datasworn:{key}" if key else url)

    def validateLink(self, url: str) -> bool:  # noqa: N802
        """A link that fails this stays in the text just as it was typed."""
        return bool(ids.from_link(url) or _ORDINARY_ADDRESS.match(url))


# No images but Forge's own, so that a page never asks another site for anything.
_parser = _Parser("js-default", {"html": False, "breaks": True}).disable("image")
# Writers indent a paragraph, and don't mean code by it.
_parser.disable("code")
_parser.use(markdown_plugins.callouts).use(markdown_plugins.highlights)
_parser.use(markdown_plugins.task_lists).use(markdown_pictures.plugin)
# A second line of defence, which also drops the `style` that the parser aligns cells with.
_cleaner = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS - {"img"},
    attributes={"a": {"href", "title"}, "ol": {"start"}, "span": {"data-picture"}},
    allowed_classes=markdown_plugins.CLASSES,
    url_schemes={"http", "https", "mailto", "datasworn"},
    link_rel="nofollow noopener noreferrer",
)


def _cached(parse: Callable[[str], T]) -> Callable[[str], T]:
    """A text is parsed once, however many read it. Fewer long ones are kept, to bound memory."""
    short, long = (lru_cache(kept)(parse) for kept in (SHORT_TEXTS_KEPT, LONG_TEXTS_KEPT))
    drafts = lru_cache(DRAFTS_KEPT)(parse)

    @wraps(parse)
    def choose(text: str) -> T:
        if len(text) > markdown_cost.MOST_CHARACTERS:
            return parse(text)
        if _is_draft.get():
            return drafts(text)
        return short(text) if len(text) <= LONGEST_SHORT_TEXT else long(text)

    return choose


@contextmanager
def drafting() -> Iterator[None]:
    """For a preview, whose many versions would push the log's passages out of the cache."""
    token = _is_draft.set(True)
    try:
        yield
    finally:
        _is_draft.reset(token)


def render(text: str, *, link: Callable[[str], str | None] | None = None) -> SafeString:
    """HTML for a page. `link` gives the URL of a Datasworn id; one with none is emphasised."""

    def relink(found: re.Match[str]) -> str:
        url, label = link(found[1]) if link else None, mark_safe(found[2])
        if url:
            return format_html('<a href="{}">{}</a>', url, label)
        return format_html("<em>{}</em>", label)

    html = _html(text)
    return as_typed(text) if html is None else mark_safe(_DATASWORN_LINK.sub(relink, html))


def as_typed(text: str) -> SafeString:
    """For a text that would cost too much to draw, and was stored all the same."""
    return format_html("<pre>{}</pre>", text)


def can_draw(text: str) -> bool:
    return _html(text) is not None


def why_not_drawn(text: str) -> str:
    """In words for its writer, or else nothing."""
    return "" if can_draw(text) else markdown_cost.excess(text) or markdown_cost.too_long()


def _parse(text: str) -> list[Token] | None:
    if markdown_cost.excess(text):
        return None
    tokens = _parser.parse(text)
    # An address that is defined once can be used any number of times.
    links = (child.attrs for token in tokens for child in token.children or () if child.attrs)
    written_out = sum(len(str(value)) for link in links for value in link.values())
    return None if written_out > markdown_cost.MOST_CHARACTERS else tokens


@_cached
def _html(text: str) -> str | None:
    if (tokens := _parse(text)) is None:
        return None
    return _cleaner.clean(_parser.renderer.render(tokens, _parser.options, {}))


@_cached
def plain(text: str) -> str:
    """The words alone, on one line. Like any other string, they must be escaped in a page."""
    text = ids.EMBED.sub("", text)
    tokens = _parse(text)
    words = " ".join((text if tokens is None else "".join(_words(tokens))).split())
    # A result such as "-" or "***" is all markup to a parser, but it is what its author meant.
    return words or text.strip()


def _words(tokens: list[Token]) -> Iterator[str]:
    for token in tokens:
        if token.type == "list_item_open" and token.info:
            yield token.info + token.markup
        elif token.children:
            yield from _words(token.children)
        else:
            yield token.content
        if token.block or token.type in ("softbreak", "hardbreak"):
            yield " "


@_cached
def linked_ids(text: str) -> tuple[str, ...]:
    """The Datasworn ids that a text links to, in order."""
    return tuple(found[1] for found in _DATASWORN_LINK.finditer(_html(text) or ""))


def escape(words: str) -> str:
    """Markdown that reads as exactly these words."""
    return _PUNCTUATION.sub(r"\\\g<0>", words)
