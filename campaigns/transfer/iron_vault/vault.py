"""A vault's notes, the campaign that each file is in, and the file that a link leads to."""

import posixpath
import re
from collections.abc import Iterator, Mapping

from campaigns.transfer.iron_vault.notes import Note, read_note
from campaigns.world.notation import folded

# Stands for the whole vault, where a campaign's folder is asked for. No folder has this name.
ANYWHERE = "/"


class Vault:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        # Obsidian shows no folder that begins with a dot, such as its bin.
        self.paths = sorted((path for path in files if "/." not in f"/{path}"), key=natural_order)
        self.notes = {
            path: read_note(path, files[path])
            for path in self.paths
            if path.lower().endswith(".md")
        }
        # By its folder, the note that marks each campaign.
        self.campaigns: dict[str, Note] = {}
        for note in self.notes.values():
            if note.kind == "campaign":
                self.campaigns.setdefault(note.folder, note)
        self._exactly = {_key(path): path for path in self.paths}
        self._by_ending: dict[tuple[str | None, str], str] = {}
        for path in sorted(self.paths, key=lambda path: path.count("/")):
            for home in (self.home_of(path), ANYWHERE):
                for ending in _endings(_key(path)):
                    self._by_ending.setdefault((home, ending), path)

    def home_of(self, path: str) -> str | None:
        """The folder of the campaign that it is in, if it is in one."""
        while path:
            path = path.rpartition("/")[0]
            if path in self.campaigns:
                return path
        return None

    def find(self, target: str, source: str, home: str) -> str | None:
        """Where a link in the note at `source` leads, for the campaign in the folder `home`.

        Paths go stale, so the file's name is enough. The campaign's own files come first, and
        another campaign's last.
        """
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(source), target))
        endings = list(_endings(_key(target.lstrip("/"))))
        if path := self._exactly.get(_key(beside)):
            return path
        if "/" in target and (path := self._exactly.get(endings[0])):
            return path
        places = ((where, ending) for where in (home, None, ANYWHERE) for ending in endings)
        return next(filter(None, map(self._by_ending.get, places)), None)


def natural_order(path: str) -> list[tuple[str, int, str]]:
    """With numbers read as numbers, so that 2 comes before 10."""
    runs = re.findall(r"([^0-9]*)0*([0-9]*)", _key(path))
    return [(words, len(number), number) for words, number in runs]


def _key(path: str) -> str:
    return folded(path).removesuffix(".md")


def _endings(path: str) -> Iterator[str]:
    """The longest first."""
    parts = path.split("/")
    return ("/".join(parts[n:]) for n in range(len(parts)))
