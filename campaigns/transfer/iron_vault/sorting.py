"""What each note becomes. Only its folder and what was rolled in it mark a journal or a place."""

import re
from collections import Counter
from dataclasses import dataclass, field

from campaigns.transfer.iron_vault import journal
from campaigns.transfer.iron_vault.notes import Note, words_in
from forge.rules.world import World

JOURNAL, PLACE = "journal", "place"
TRUTH_BLOCK = "iron-vault-truth"
# Words in a folder's name or an oracle's id, besides the game's own kinds, and what each may mean.
MEANINGS = {
    **dict.fromkeys(["journal", "session", "chapter", "episode", "log", "diary"], (JOURNAL,)),
    **dict.fromkeys(["npc", "people", "character", "connection", "contact", "cast"], ("person",)),
    **dict.fromkeys(["location", "sector", "region", "site"], (PLACE,)),
    **dict.fromkeys(["settlement", "town", "city", "cities", "station"], ("settlement", PLACE)),
    **dict.fromkeys(["planet", "island", "derelict", "ruin"], (PLACE,)),
    **dict.fromkeys(["ship", "starship", "vehicle"], ("starship", "ship")),
    **dict.fromkeys(["creature", "beast", "monster"], ("creature", "beast")),
    **dict.fromkeys(["organization", "organisation", "guild"], ("faction",)),
    "precursor": ("vault",),
}
_NUMBERED = re.compile(r"(?:session|chapter|episode|journal)\W*\d", re.IGNORECASE)


@dataclass
class Contents:
    characters: list[Note] = field(default_factory=list)
    tracks: list[Note] = field(default_factory=list)
    clocks: list[Note] = field(default_factory=list)
    assets: list[Note] = field(default_factory=list)
    oracles: list[Note] = field(default_factory=list)
    truths: list[Note] = field(default_factory=list)
    # Sessions, say, in which truths were chosen.
    also_truths: list[Note] = field(default_factory=list)
    journals: list[Note] = field(default_factory=list)
    # Each with the key of its kind.
    subjects: dict[Note, str] = field(default_factory=dict)
    pages: list[Note] = field(default_factory=list)
    # Those that were sorted by what is rolled in them, since their folders don't say.
    guessed: list[Note] = field(default_factory=list)

    def add(self, note: Note, home: str, world: World, *, is_inside: bool) -> None:
        """A note from outside the campaign's folder is never one of its sessions."""
        marked = {"character": self.characters, "progress": self.tracks, "clock": self.clocks}
        written = {"asset": self.assets, "oracle_rollable": self.oracles}
        if note.kind in marked:
            marked[note.kind].append(note)
        elif note.text("type") in written:
            written[note.text("type")].append(note)
        else:
            self.add_prose(note, home, world, is_inside=is_inside)
            is_page = self.pages[-1:] == [note]
            if is_page and holds_truths(note) and not note.kind:
                self.truths.append(self.pages.pop())
            elif TRUTH_BLOCK in note.body:
                self.also_truths.append(note)

    def add_prose(self, note: Note, home: str, world: World, *, is_inside: bool) -> None:
        folders = note.folder.removeprefix(home if is_inside else "").split("/")
        meant = (_meaning(folder, world) for folder in reversed(folders))
        by_folder = next(filter(None, meant), "")
        if note.kind or note.text("type") == "move":
            kind = ""
        elif by_folder == PLACE:
            kind = _by_oracles(note, world, but="person") or PLACE
        elif by_folder:
            kind = by_folder
        elif _NUMBERED.match(note.title):
            kind = JOURNAL
        elif kind := JOURNAL if journal.has_rolls(note.body) else _by_oracles(note, world):
            self.guessed.append(note)
        if kind == JOURNAL and is_inside:
            self.journals.append(note)
        elif kind and kind != JOURNAL:
            self.subjects[note] = kind
        else:
            self.pages.append(note)


def holds_truths(note: Note) -> bool:
    return TRUTH_BLOCK in note.body or words_in(note.title)[-1:] == ["truths"]


def _meaning(name: str, world: World) -> str:
    kinds = {kind.key for kind in world.kinds} | {JOURNAL}
    # The last word is the noun, as in "Ship's Log". A folder called "My Vault" holds no vaults.
    for word in reversed([word for word in words_in(name) if word != "vault"]):
        one = word.removesuffix("s")
        for kind in (one, *MEANINGS.get(word, ()), *MEANINGS.get(one, ())):
            if kind in kinds:
                return kind
    return ""


def _by_oracles(note: Note, world: World, *, but: str = "") -> str:
    """The kind that most of the oracles rolled in it describe."""
    rolled = journal.oracles_rolled(note.body)
    chapters = (key.partition("/")[2].removeprefix("oracles/").partition("/")[0] for key in rolled)
    for kind, count in Counter(_meaning(chapter, world) for chapter in chapters).most_common(1):
        if kind not in (JOURNAL, but) and 2 * count > len(rolled):
            return kind
    return ""
