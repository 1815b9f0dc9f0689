"""A Markdown note, as Obsidian keeps one: its tables, and the headings and prose above them."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from forge.library import safe_yaml
from forge.library.tables import shorthand
from forge.rules.refusal import Refusal

from . import prose, ranges
from .cleaning import as_name
from .lines import Line, left_out

# Only blocks are wanted: a cell stays in Markdown. A pasted table is often indented.
_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table")
_PARSER.disable(["inline", "code", "reference"])

_FRONT_MATTER = re.compile(r"\A\n*--- *\n((?:[\w -]+:.*\n)(?:.*\n){0,200}?)--- *$", re.MULTILINE)
LONGEST_FRONT_MATTER = 5000
_TAG = r"#[^\W\d][\w/-]*"
_LABEL = r"\^[\w-]+"
_TAGS_OR_LABEL = re.compile(rf"^[ >]*(?:{_LABEL}|{_TAG}(?: +{_TAG})*) *$", re.MULTILINE)
_TRAILING_MARKS = re.compile(rf" (?:{_TAG}|{_LABEL})(?= |$)")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?#?([^\[\]|]+)\]\]")
_LINK_ITEM = re.compile(r"\s*(?:[-*+]|\d+[.)]) +(?:\[\[#|\[[^\]]*\]\(#)")
_ESCAPE = re.compile(r"\\(?=<)|(?<=\])\\(?=[(:])")


@dataclass
class Section:
    """A table, or the lines of a list."""

    headings: list[str]
    description: str
    lines: list[Line]
    is_table: bool
    notes: list[str] = field(default_factory=list)
    name: str = ""


def without_markings(text: str) -> tuple[str, dict[str, str]]:
    """The text with its front matter, #tags and ^labels blanked, and the front matter's words."""
    details: object = None
    if found := _FRONT_MATTER.match(text):
        text = "\n" * found[0].count("\n") + text[found.end() :]
        # Obsidian's templates leave front matter that isn't YAML, above tables that are sound.
        with suppress(Refusal):
            details = safe_yaml.load(found[1][:LONGEST_FRONT_MATTER])
    listed = details.items() if isinstance(details, dict) else ()
    words = {key: str(value) for key, value in listed if isinstance(value, str | int)}
    return _TAGS_OR_LABEL.sub("", text), words


def sections(texts: list[str]) -> list[Section]:
    """Its tables, or else the lists under its headings. Empty for text that is no such note."""
    if not any(text.startswith("#") or ("|" in text and "-|" in _tight(text)) for text in texts):
        return []
    found: list[Section] = []
    headings: dict[str, str] = {}
    paragraphs: list[str] = []
    for node in SyntaxTreeNode(_PARSER.parse("\n".join(texts))).walk(include_self=False):
        if node.type == "heading":
            headings = {tag: words for tag, words in headings.items() if tag < node.tag}
            headings[node.tag], paragraphs = _title(node.children[0].content), []
        elif node.type == "paragraph" and node.level == 0:
            paragraphs.append(_WIKI_LINK.sub(r"\1", node.children[0].content))
        elif node.type == "table" or (node.type.endswith("_list") and node.level == 0):
            section = Section(
                [*headings.values()], "\n\n".join(paragraphs), [], node.tag == "table"
            )
            (_read_table if section.is_table else _read_list)(section, node, texts)
            found += [section] if section.lines else []
            paragraphs = []
    lists = [each for each in found if each.headings and not each.is_table]
    several_lists = len({tuple(each.headings) for each in lists}) > 1
    tables = _rejoined([each for each in found if each.is_table])
    return _named(tables or (lists if several_lists else []))


def _tight(text: str) -> str:
    return text.replace(" ", "").replace(":", "")


def _title(heading: str) -> str:
    return as_name(_TRAILING_MARKS.sub("", _WIKI_LINK.sub(r"\1", heading)).strip("*_`: "))


def _read_table(section: Section, table: SyntaxTreeNode, texts: list[str]) -> None:
    for row in (row for part in table.children for row in part.children):
        index = row.map[0] if row.map else 0
        source = texts[index].lstrip("> \t")
        cells = [cell.children[0].content.replace("<br>", "\n") for cell in row.children]
        # Markdown drops the cells that the header has no column for.
        cells += shorthand.split(source.removeprefix("|"))[len(cells) :]
        cells = [_WIKI_LINK.sub(r"\1", _ESCAPE.sub("", cell)).strip() for cell in cells]
        line = Line(index + 1, [cell for cell in cells if not re.fullmatch(_LABEL, cell)])
        if "|" in source:
            section.lines.append(line)
        elif by_hand := prose.leading_range(source):
            section.lines.append(Line(line.number, by_hand))
        else:
            section.notes.append(left_out(line))


def _read_list(section: Section, node: SyntaxTreeNode, texts: list[str]) -> None:
    start, end = node.map or (0, 0)
    lines = [Line(n + 1, [texts[n]]) for n in range(start, end) if texts[n].strip()]
    is_contents = all(_LINK_ITEM.match(line[0]) for line in lines)
    section.lines = [] if is_contents else lines


def _rejoined(tables: list[Section]) -> list[Section]:
    """A table that ran over a page has its header twice, and ranges that carry on."""
    whole = tables[:1]
    for before, table in pairwise(tables):
        end = ranges.parse(before.lines[-1][0])
        start = ranges.parse(table.lines[1][0]) if table.lines[1:] else None
        if before.headings == table.headings and end and start and start[0] == end[1] + 1:
            whole[-1].lines += table.lines[1:]
        else:
            whole.append(table)
    return whole


def _named(found: list[Section]) -> list[Section]:
    """Tables under one heading are told apart by their last column's."""
    sharing = Counter(tuple(each.headings) for each in found)
    for each in found:
        names = each.headings[-1:]
        if each.is_table and sharing[tuple(each.headings)] > 1:
            names += map(_title, each.lines[0].filled[-1:])
        each.name = as_name(": ".join(names))
    return found
