"""What every kind of source is first turned into."""

from dataclasses import dataclass

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from forge.library.datasworn.oracles import MOST_ROWS
from forge.rules.refusal import Refusal

MOST_CELLS = 60
LONGEST_ROW = 10_000
# Room for a title, empty rows and wrapped lines.
MOST_LINES = 10 * MOST_ROWS


@dataclass
class Line:
    number: int
    cells: list[str]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def mistake(line: int, problem: object) -> Refusal:
    return Refusal(_("Line %(line)d: %(problem)s") % {"line": line, "problem": problem})


def check_length(line: int, text: str) -> None:
    if len(text) > LONGEST_ROW:
        problem = _("a row can have %(most)s characters at most.") % {"most": f"{LONGEST_ROW:,}"}
        raise mistake(line, problem)


def too_many_rows() -> Refusal:
    return Refusal(_("A table can have %(most)s rows at most.") % {"most": f"{MOST_ROWS:,}"})


def brief(text: str) -> str:
    return Truncator(text[:80]).chars(40)


def left_out(line: Line) -> str:
    return _("Line %(line)d (“%(text)s”) is not a row, and was left out.") % {
        "line": line.number,
        "text": brief(" ".join(line.filled)),
    }
