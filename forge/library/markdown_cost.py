"""What a text would cost to draw as Markdown, worked out in one pass and without parsing it."""

import re

from django.utils.translation import gettext as _

MOST_CHARACTERS = 200_000
MOST_MARKS = 10_000
MOST_CELLS = 5_000
DEEPEST = 20

_ESCAPED = re.compile(r"\\[!-/:-@\[-`{-~]")
# Each stops the parser, to try all of its rules.
_MARK = re.compile(r"[\n!#$%&*+\-:<=>@\[\\\]^_`{}~]")
_BRACKET = re.compile(r"[\[\]]")
_UNDER_A_HEADER = re.compile(r"[ \t>|:-]+")
_NESTED = re.compile(rf"(?:[ \t]*+(?:>|(?:[-+*]|\d{{1,9}}[.)])[ \t])){{{DEEPEST + 1}}}")


def excess(text: str) -> str:
    """What there is too much of, in words for its writer, or else nothing."""
    if len(text) > MOST_CHARACTERS:
        return too_long()
    lines = re.split(r"\r\n?|\n", _ESCAPED.sub("x", text))
    cells = columns = brackets = 0
    for line in lines:
        if not line.strip(" \t"):
            columns = brackets = 0
        elif "-" in line and "|" in line and _UNDER_A_HEADER.fullmatch(line):
            columns = max(columns, line.strip(" \t>|").count("|") + 1)
            cells += columns
        else:
            # A short row is filled out to the table's width.
            cells += columns
        if cells > MOST_CELLS:
            return _("Its tables have more than %d cells. Split it in two.") % MOST_CELLS
        if _NESTED.match(line):
            return _("Its quotations or lists are nested more than %d deep.") % DEEPEST
        for bracket in _BRACKET.findall(line):
            brackets = brackets + 1 if bracket == "[" else max(0, brackets - 1)
            if brackets > DEEPEST:
                return _("A paragraph has more than %d “[” that are not closed.") % DEEPEST
    if len(_MARK.findall("\n".join(lines))) > MOST_MARKS:
        return (
            _("It has more than %d line breaks and marks such as * and [. Split it in two.")
            % MOST_MARKS
        )
    return ""


def too_long() -> str:
    return _("With its links written out, it is over %d characters long.") % MOST_CHARACTERS
