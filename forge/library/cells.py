"""A row's text is Markdown, but its writer was seldom thinking of that."""

import re

from . import markdown

# In a single line these are a minus, a plus, "more than" and "number", and not a list or a heading.
_OPENING_SIGN = re.compile(r"\A\s*(?=[-+*#]\s|>)(?!.*\n)")
# A star inside a word multiplies. Code and ids are matched so as to be passed over.
_TIMES = re.compile(r"`[^`]*`|\{\{[^{}]*\}\}|(?P<star>(?<=[^\W_])\*(?=[^\W_]|\(\d))")


def as_meant(text: str) -> str:
    """The same Markdown, with the signs that are plain text escaped."""
    text = _OPENING_SIGN.sub(r"\\", text)
    return _TIMES.sub(lambda found: r"\*" if found["star"] else found[0], text)


def plain(text: str) -> str:
    return markdown.plain(as_meant(text))
