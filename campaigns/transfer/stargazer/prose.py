"""Stargazer's HTML, as the Markdown that Forge keeps."""

import html
import re
from contextlib import suppress

from markdownify import markdownify

from forge.library.markdown import escape

# Parsers slow down badly past this, and no journal entry comes near it.
MOST_TAGS = 20_000

IMAGE = re.compile(r"<img\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"<(/?[a-zA-Z][a-zA-Z0-9]*+)([^<>]*)>|<!--[^<>]*-->|<")
_ADDRESS = re.compile(r'\shref="[^"]*"')
_BREAKS = {"br", "div", "p", "li"}


def without_images(markup: str) -> tuple[str, int]:
    return IMAGE.subn("", markup)


def squashed(words: str) -> str:
    """For comparing two spellings."""
    return re.sub(r"[\W_]", "", words.lower())


def as_markdown(markup: str) -> str:
    markup, tags = _TAG.subn(_bare, markup)
    text = None
    # A browser's editor can nest each new line inside the last.
    with suppress(RecursionError):
        if tags <= MOST_TAGS:
            text = markdownify(markup, heading_style="ATX", bullets="-", escape_misc=True)
    if text is None:
        text = escape(html.unescape(_TAG.sub(_gap, markup)))
    return re.sub(r"\n{3,}", "\n\n", text.replace("\xa0", " ").replace("\0", "")).strip()


def _bare(tag: re.Match[str]) -> str:
    """Only well-formed tags reach the parser, with no attribute but a link's address."""
    if not tag[1]:
        return "&lt;" if tag[0] == "<" else ""
    address = _ADDRESS.search(tag[2])
    return f"<{tag[1]}{address[0] if address else ''}>"


def _gap(tag: re.Match[str]) -> str:
    return "\n" if tag[1].lstrip("/").lower() in _BREAKS else ""
