"""One of a file's tables. One that can't be read says why, and stops no other."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from forge.library.tables import coverage
from forge.library.tables.draft import Draft
from forge.rules.refusal import Refusal


@dataclass
class Found:
    name: str
    draft: Draft | None = None
    unreadable: str = ""
    # The names of the collections that it is inside, outermost first.
    collection: tuple[str, ...] = ()
    # Its id in a Datasworn file, by which the file's other tables call it.
    key: str = ""

    @cached_property
    def problem(self) -> str:
        """Why it can't be added as it is, if it can't."""
        faults = coverage.faults(self.draft) if self.draft else []
        return " ".join(map(str, faults[: coverage.FAULTS_NAMED])) or self.unreadable

    @property
    def path(self) -> str:
        return " › ".join([*self.collection, self.name])

    @property
    def left_out(self) -> str:
        return _("Left out “%(name)s”: %(problem)s") % {"name": self.path, "problem": self.problem}


def attempt(name: str, read: Callable[[], Draft], collection: tuple[str, ...] = ()) -> Found:
    """`name` serves unless the table has a title of its own."""
    try:
        draft = read()
    except Refusal as refusal:
        return Found(name, unreadable=str(refusal), collection=collection)
    return Found(draft.name or name, draft, collection=collection)
