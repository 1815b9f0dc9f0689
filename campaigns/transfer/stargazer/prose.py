"""Stargazer's HTML, as the Markdown that Forge keeps."""

import html
import re
from collections.abc import Iterator

from markdownify import markdownify

from campaigns.forms import LONGEST_TEXT
from forge.library.markdown import escape

_IMAGE = re.compile(r"<img\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*>")
_BREAK = re.compile(r"<(?:br|/?div|/?p|li)\b[^<>]*>", re.IGNORECASE)


def without_images(markup: str) -> tuple[str, int]:
    return _IMAGE.subn("", markup)


def as_markdown(markup: str) -> str:
    try:
        text = markdownify(
            markup, heading_style="ATX", bullets="-", escape_misc=True, strip=["img"]
        )
    except RecursionError:
        # A browser's editor can nest each new line inside the last.
        text = escape(html.unescape(_TAG.sub("", _BREAK.sub("\n", markup))))
    return re.sub(r"\n{3,}", "\n\n", text.replace("\xa0", " ").replace("\0", "")).strip()


def passages(text: str) -> Iterator[str]:
    """Pieces that are short enough to edit, cut between paragraphs where there are any."""
    while len(text) > LONGEST_TEXT:
        cuts = (text.rfind(gap, LONGEST_TEXT // 2, LONGEST_TEXT) for gap in ("\n\n", "\n", " "))
        cut = next((cut for cut in cuts if cut > 0), LONGEST_TEXT)
        yield text[:cut]
        text = text[cut:].lstrip()
    if text:
        yield text
