"""One campaign on its way in: what every part of the work needs, and its notebook."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from django.db.models import Model
from django.utils.translation import gettext as _

from campaigns.forms import LONGEST_TEXT
from campaigns.notebook.models import Page
from campaigns.transfer.cutting import pieces
from campaigns.transfer.drafts import Draft
from campaigns.transfer.iron_vault.names import Name, Names
from campaigns.transfer.iron_vault.notes import Note
from campaigns.transfer.iron_vault.prose import Prose
from campaigns.transfer.iron_vault.report import Report
from campaigns.world.forms import LONGEST_NOTES

Row = TypeVar("Row", bound=Model)

ROWS_AT_A_TIME = 100


class Moving:
    def __init__(self, draft: Draft, prose: Prose, count_one: Callable[[], None]) -> None:
        self.draft, self.campaign = draft, draft.campaign
        self.prose = prose
        self.names: Names = prose.names
        self.report: Report = prose.report
        self.pages: list[Page] = []
        self._count_one = count_one

    def each(self, notes: Iterable[Note]) -> Iterator[Note]:
        """Counts them towards the progress that is shown."""
        for note in notes:
            yield note
            self._count_one()

    def named(self, note: Note) -> dict[str, Any]:
        return self.names.by_path[note.path].fields

    def store(self, rows: Sequence[Row]) -> None:
        for start in range(0, len(rows), ROWS_AT_A_TIME):
            with self.draft.step():
                type(rows[0])._default_manager.bulk_create(rows[start : start + ROWS_AT_A_TIME])

    def keep_whole(self, note: Note, reason: str, used: Collection[str] = ()) -> None:
        """For a note that can't be, or can't all be, what it was meant to be."""
        self.add_page(note, self.prose.of(note, used))
        self.report.note(note.path, reason)

    def add_page(self, note: Note, text: str, name: Name | None = None) -> str:
        """Returns what links call it. A long text runs on over several pages."""
        if name is None:
            name = Name(title := self.names.unused(note.title), title)
        first = name.linked
        parts = list(pieces(text, LONGEST_TEXT)) or [""]
        for number, part in enumerate(parts, start=1):
            page = Page(campaign=self.campaign, user=self.draft.owner, text=part, **name.fields)
            self.pages.append(page)
            if number < len(parts):
                name = Name(title := self.names.unused(note.title), title)
                page.text += _continued(title)
        if parts[1:]:
            self.report.note(note.path, _("It is long, so it runs over %d pages.") % len(parts))
        return first

    def as_notes(self, note: Note, text: str) -> str:
        """As much as the notes on a sheet, a track or a place hold. The rest is in the notebook."""
        first, *rest = list(pieces(text, LONGEST_NOTES)) or [""]
        if not rest:
            return first
        self.report.note(note.path, _("It is long, so it goes on in the notebook."))
        return first + _continued(self.add_page(note, "\n\n".join(rest)))


def _continued(title: str) -> str:
    return "\n\n" + _("Continued in [[%s]].") % title
