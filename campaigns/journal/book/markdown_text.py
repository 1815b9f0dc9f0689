"""Text as other readers of Markdown must be given it."""

import re

from markdown_it import MarkdownIt

from forge.library.markdown_pictures import WRITTEN

_MARKUP = re.compile(r"[\\`*_\[\]<#|~]|&(?=#?\w+;)")
_OPENS_HTML_OR_IMAGE = re.compile(r"(\\.)|<|!(?=\[)", re.DOTALL)
_INDENTED = re.compile(r"^(?: {4}| *\t)", re.MULTILINE)
# Other readers of Markdown obey HTML, which Forge shows as it was typed.
_elsewhere = MarkdownIt("commonmark")


def words(text: object) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(text).split()))


def prose(text: str) -> str:
    """As typed, unless it would run as HTML, fetch an image, or swallow what follows it."""
    text = _unindented(text) if _INDENTED.search(text) else text
    if not any(mark in text for mark in ("<", "![", "```", "~~~")):
        return text
    tokens = _elsewhere.parse(WRITTEN.sub(r"\g<alt>", text))
    kinds = {one.type for token in tokens for one in (token, *(token.children or ()))}
    if kinds & {"html_block", "html_inline", "image"}:
        text = _OPENS_HTML_OR_IMAGE.sub(_escaped, text)
    last = _elsewhere.parse(f"{text}\n\n.")[-1]
    return f"{text}\n{last.markup}" if last.type == "fence" else text


def quoted(text: str) -> str:
    return "\n".join(f"> {line}" for line in text.split("\n")) if text else ""


def blocks(*some: str) -> str:
    return "".join(f"{block}\n\n" for block in some if block)


def _escaped(found: re.Match[str]) -> str:
    is_kept = found[1] or WRITTEN.match(found.string, found.start())
    return found[0] if is_kept else f"\\{found[0]}"


def _unindented(text: str) -> str:
    """Forge reads an indented paragraph as prose, where others would make code of it."""
    lines = text.splitlines()
    for token in _elsewhere.parse("\n".join(lines)):
        if token.type == "code_block" and token.map and not token.level:
            span = slice(*token.map)
            lines[span] = [line.lstrip() for line in lines[span]]
    return "\n".join(lines)
