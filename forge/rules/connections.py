"""What a connection adds to a move."""

from collections.abc import Collection
from enum import Enum, auto


class Help(Enum):
    # Any connection, if the player says that they lend a hand.
    AID = auto()
    # Any connection, if the vow is sworn to them.
    SWORN_TO = auto()
    # The connection that the move is about, always, but only with a bond.
    BOND = auto()
    NONE = auto()

    def adds(self, *, bonded: bool, bolstered: bool) -> int:
        by_help = {Help.AID: 1 + bolstered, Help.SWORN_TO: 1 + bonded, Help.BOND: int(bonded)}
        return by_help.get(self, 0)

    @property
    def momentum_on_a_hit(self) -> int:
        return 1 if self is Help.AID else 0


# Kept in `dedicated_to`, beside the ids of cards, for a connection who has joined the crew.
SPECIALIST, OUT_OF_ACTION = "crew:specialist", "crew:out_of_action"


def is_on_duty(marks: Collection[str]) -> bool:
    return SPECIALIST in marks and OUT_OF_ACTION not in marks
