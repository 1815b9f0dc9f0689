"""Real dice, for the outcomes that roll some."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from campaigns.write_path.act import Act
from forge.rules.abilities.dice import SIDES
from forge.rules.dice import Dice
from forge.rules.moves import card_effects as cards
from forge.rules.moves import effects as do
from forge.rules.moves.harm import MoreHarm

# The boxes for the effects that roll loose dice, which belong to no roll or table.
LOOSE_DICE: dict[type[do.Effect], tuple[str, ...]] = {
    cards.RollDie: ("die",),
    MoreHarm: ("die",),
    do.Recommit: ("first", "second"),
}


@dataclass
class _TypedFirst:
    unused: dict[str, int]
    otherwise: Dice

    def roll(self, sides: int) -> int:
        typed = next((die for die in self.unused if SIDES.get(die) == sides), None)
        return self.unused.pop(typed) if typed else self.otherwise.roll(sides)


@contextmanager
def loose_dice(act: Act, effect: do.Effect, typed: Mapping[str, int]) -> Iterator[None]:
    """While an effect is applied, the dice that were typed for it fall first."""
    usual, boxes = act.dice, LOOSE_DICE.get(type(effect), ())
    act.dice = _TypedFirst({die: typed[die] for die in boxes if die in typed}, usual)
    try:
        yield
    finally:
        act.dice = usual
