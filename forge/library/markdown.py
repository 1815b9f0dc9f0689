"""Markdown from packs and players. None of it is trusted."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, wraps
from typing import TypeVar

import nh3
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token

from . import ids

T = TypeVar("T")

CACHED_TEXTS = 1024
LONGEST_CACHED_TEXT = 8000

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


# No images, so that a page never asks another site for anything.
_parser = _Parser("js-default", {"html": False, "breaks": True}).disable("image")
# A second line of defence, which also drops the `style` that the parser aligns cells with.
_cleaner = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS - {"img"},
    attributes={"a": {"href", "title"}, "ol": {"start"}},
    url_schemes={"http", "https", "mailto", "datasworn"},
    link_rel="nofollow noopener noreferrer",
)


def _cached(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Rules text is drawn on every roll. Long prose isn't, and would only fill memory."""
    remembered = lru_cache(maxsize=CACHED_TEXTS)(parse)

    @wraps(parse)
    def choose(text: str) -> T:
        return remembered(text) if len(text) <= LONGEST_CACHED_TEXT else parse(text)

    return choose


def render(text: str, *, link: Callable[[str], str | None] | None = None) -> SafeString:
    """HTML for a page. `link` gives the URL of a Datasworn id; one with none is emphasised."""

    def relink(found: re.Match[str]) -> str:
        url, label = link(found[1]) if link else None, mark_safe(found[2])
        if url:
            return format_html('<a href="{}">{}</a>', url, label)
        return format_html("<em>{}</em>", label)

    return mark_safe(_DATASWORN_LINK.sub(relink, _html(text)))


@_cached
def _html(text: str) -> str:
    return _cleaner.clean(_parser.render(text))


@_cached
def plain(text: str) -> str:
    """The words alone, on one line. Like any other string, they must be escaped in a page."""
    text = ids.EMBED.sub("", text)
    words = " ".join("".join(_words(_parser.parse(text))).split())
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
    return tuple(found[1] for found in _DATASWORN_LINK.finditer(_html(text)))


def escape(words: str) -> str:
    """Markdown that reads as exactly these words."""
    return _PUNCTUATION.sub(r"\\\g<0>", words)
