"""What each note is called in Forge, where a link goes by a name and not by a path."""

import re
from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.notebook.models import LONGEST_NAME as LONGEST_TITLE
from campaigns.transfer.iron_vault.links import without_links
from campaigns.transfer.iron_vault.notes import Note
from campaigns.transfer.iron_vault.report import Report
from campaigns.transfer.iron_vault.sorting import Contents
from campaigns.world.models import LONGEST_NAME
from campaigns.world.notation import folded
from campaigns.write_path.renaming import MOST_FORMER_NAMES

_CONNECTION = re.compile(r"\Aconnection(?:\s*[:–—-]|\s+with\b|\s+to\b)\s*(?=\S)", re.IGNORECASE)


@dataclass(frozen=True)
class Name:
    shown: str
    # What links call it. That differs if another has its name, or the name would break a link.
    linked: str
    aliases: tuple[str, ...] = ()

    @property
    def fields(self) -> dict[str, object]:
        """A row answers to its former names too."""
        others = dict.fromkeys(name for name in (self.linked, *self.aliases) if name != self.shown)
        return {"name": self.shown, "former_names": list(others)[:MOST_FORMER_NAMES]}


class Names:
    def __init__(self, contents: Contents, report: Report) -> None:
        self._taken: Counter[str] = Counter()
        # In the order in which Forge settles who has a name.
        wanted = {
            **{note: (note.title, LONGEST_NAME) for note in contents.subjects},
            **{
                note: (_CONNECTION.sub("", stated_name(note)), LONGEST_TITLE)
                for note in reversed(contents.tracks)
            },
            **{note: (stated_name(note), LONGEST_NAME) for note in contents.characters},
            **{note: (note.title, LONGEST_TITLE) for note in contents.pages},
        }
        shown = {
            note: report.fit(note.path, name, longest) or _("Unnamed")
            for note, (name, longest) in wanted.items()
        }
        self._shown = set(map(folded, shown.values()))
        self.by_path = {
            note.path: Name(name, self._claim(name), _aliases(note)) for note, name in shown.items()
        }

    def unused(self, name: str) -> str:
        """For a page that has no note of its own: the name, with a number if it needs one."""
        name = " ".join(re.sub(r"[\[\]|`]", " ", name).split())[: LONGEST_TITLE - 10] or "–"
        key = folded(name)
        while True:
            self._taken[key] += 1
            free = name if self._taken[key] == 1 else f"{name} ({self._taken[key]})"
            if folded(free) not in self._shown:
                self._shown.add(folded(free))
                return free

    def _claim(self, name: str) -> str:
        if self._taken[folded(name)] or re.search(r"[\[\]|`]", name):
            return self.unused(name)
        self._taken[folded(name)] = 1
        return name


def stated_name(note: Note) -> str:
    return without_links(note.text("name")).strip() or note.title


def _aliases(note: Note) -> tuple[str, ...]:
    return tuple(alias[:LONGEST_NAME] for alias in note.listed("aliases"))
