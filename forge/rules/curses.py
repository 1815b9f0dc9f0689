"""The cursed die, which is rolled with any table that has a cursed twin."""

from dataclasses import dataclass

CURSED_DIE = 10
CURSED_DICE = (4, 6, 8, 10, 12, 20, 100)


@dataclass(frozen=True)
class CursedDie:
    sides: int = CURSED_DIE
    # The lowest face that curses. With none, only the highest does.
    threshold: int | None = None

    def curses(self, face: int) -> bool:
        return face >= (self.threshold or self.sides)
