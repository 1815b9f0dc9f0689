"""Dice as Datasworn writes them: 1d100, 1d6, 2d10+1."""

import re
from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from forge.rules.dice import Dice
from forge.rules.refusal import Refusal

_NOTATION = re.compile(r"([1-9]\d?)?d([1-9]\d{0,4})([+-]\d{1,4})?", re.IGNORECASE)


@dataclass(frozen=True)
class DiceExpression:
    count: int
    sides: int
    modifier: int

    @classmethod
    def parse(cls, notation: str) -> Self:
        found = _NOTATION.fullmatch(notation.replace(" ", ""))
        if not found:
            raise Refusal(
                _("“%(dice)s” can’t be rolled. Write dice as 1d100 or 2d6+1.") % {"dice": notation}
            )
        return cls(int(found[1] or 1), int(found[2]), int(found[3] or 0))

    @property
    def lowest(self) -> int:
        return self.count + self.modifier

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.modifier

    def roll(self, dice: Dice) -> int:
        return sum(dice.roll(self.sides) for _die in range(self.count)) + self.modifier
