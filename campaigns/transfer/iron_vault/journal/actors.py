"""Whose roll it is. Only a block can say, and then only if the campaign had several characters."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from campaigns.characters.models import Character
from campaigns.transfer.iron_vault.journal.values import note_name, plain
from campaigns.world.notation import folded, names_in


class Actors:
    def __init__(self, crew: Sequence[Character] = ()) -> None:
        self._crew = crew
        self._named: Character | None = None
        # The one who was named last, or else the first.
        self._likely = crew[0] if crew else None
        # The names of those who were given a roll that may not be theirs.
        self.guessed: set[str] = set()
        # Names that are no character's.
        self.strangers: set[str] = set()

    @contextmanager
    def turn_of(self, link: str) -> Iterator[None]:
        names = {folded(plain(link)), *map(note_name, names_in(link))}
        outer = self._named
        self._named = next((one for one in self._crew if folded(one.name) in names), None)
        self._likely = self._named or self._likely
        if self._named is None:
            self.strangers.add(plain(link))
        yield
        self._named = outer

    def if_certain(self) -> Character | None:
        return self._named or (self._likely if len(self._crew) == 1 else None)

    def whoever_acts(self) -> Character | None:
        if self._likely and not self.if_certain():
            self.guessed.add(self._likely.name)
        return self._named or self._likely
