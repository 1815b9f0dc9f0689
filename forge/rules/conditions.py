"""The numbers that an ability can look at, and conditions on them."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from forge.rules.characters import Meter, Stat
from forge.rules.rolls import BY_DICE_BEATEN, ActionRoll, Outcome, Result


class Rolled(Enum):
    """What the dice say."""

    # 0 for a miss, 1 for a weak hit and 2 for a strong one.
    RESULT = auto()
    MATCH = auto()
    ACTION_DIE = auto()
    LOWER_DIE = auto()
    HIGHER_DIE = auto()
    # The momentum that was burned, if any.
    BURNED = auto()

    def of(self, outcome: Outcome, result: Result | None) -> int:
        """An automatic hit has an outcome and no dice."""
        if self is Rolled.RESULT:
            return BY_DICE_BEATEN.index(outcome)
        if result is None:
            return 0
        action = result if isinstance(result, ActionRoll) else None
        return {
            Rolled.MATCH: int(result.match),
            Rolled.ACTION_DIE: action.die if action else 0,
            Rolled.LOWER_DIE: min(result.challenge),
            Rolled.HIGHER_DIE: max(result.challenge),
            Rolled.BURNED: (action.burned or 0) if action else 0,
        }[self]


class Now(Enum):
    """How things stand. What is true reads as 1, and what is false as 0."""

    MOMENTUM_BELOW_MAX = auto()
    # What a burn cost: the momentum burned, less the reset.
    MOMENTUM_LOST_TO_BURN = auto()
    IN_A_FIGHT = auto()
    HAS_A_POSITION = auto()
    # Of the track that the move is about.
    RANK = auto()
    DEDICATED = auto()
    BACKGROUND_VOW = auto()
    BACKGROUND_VOW_IS_OPEN = auto()
    MARKED_ABILITIES = auto()
    # What a suffer move has been told to take.
    LOSS = auto()
    SPECIALISTS_ON_DUTY = auto()
    # Whether the card is the character's own, and whether the roll is somebody else's.
    OWN_CARD = auto()
    ALLYS_ROLL = auto()
    # Of health, spirit and momentum.
    LOWEST_METER = auto()
    FILLED_BOXES = auto()
    # Whether a companion whom the card makes cheaper has every ability marked.
    TRAINED_COMPANION = auto()
    # Of the connection that the move is about.
    BONDED = auto()


@dataclass(frozen=True)
class OnCard:
    """A control on the ability's own card. A list that names a stat reads as that stat."""

    key: str


@dataclass(frozen=True)
class OwnDie(OnCard):
    """A box on the card that holds a die, and so is read only once the dice have fallen."""


@dataclass(frozen=True)
class Selected:
    """Whether a list on the card shows this choice."""

    key: str
    choice: str


@dataclass(frozen=True)
class RolledWithLinked:
    """Whether the roll is with the stat that this list on the card names."""

    key: str


@dataclass(frozen=True)
class UsedOnRoll:
    """Whether this clause of the card has joined the roll."""

    position: int
    key: str


@dataclass(frozen=True)
class LastRoll:
    """What the dice said on the character's latest roll."""

    value: Rolled


@dataclass(frozen=True)
class LastResult:
    """The result of the character's latest roll if it was of this move, and otherwise 0."""

    move: str


@dataclass(frozen=True)
class Took:
    """Whether the character has taken one of these of the move's own options."""

    options: tuple[str, ...]


@dataclass(frozen=True)
class HolderTook:
    """In a move that allies share: whether the card's holder has taken this option of it."""

    option: str


@dataclass(frozen=True)
class IsHolder:
    """In a move that allies share: whether the one who is choosing holds the card."""


@dataclass(frozen=True)
class Reminded:
    """Whether this one of `forge.rules.reminders` is on the sheet."""

    key: str


@dataclass(frozen=True)
class Minus:
    left: "Value"
    right: "Value"


@dataclass(frozen=True)
class OnShip:
    key: str


@dataclass(frozen=True)
class HasImpact:
    key: str


@dataclass(frozen=True)
class HasAbility:
    position: int


@dataclass(frozen=True)
class RolledWith:
    value: Stat | Meter


@dataclass(frozen=True)
class JustRolled:
    """What the dice said on the roll before, if this ability's unkeyed clause joined it."""

    position: int
    value: Rolled


OfAnAsset = Selected | RolledWithLinked | UsedOnRoll | OnCard | OnShip | HasAbility | JustRolled
OfWhatWasDone = LastRoll | LastResult | Took | HolderTook | IsHolder | Reminded
Value = (
    int | Minus | OfWhatWasDone | Stat | Meter | Rolled | Now | OfAnAsset | HasImpact | RolledWith
)
# None is a value that is not known yet, such as the rank of a vow that has still to be named.
Reader = Callable[[Value], int | None]


@dataclass(frozen=True)
class Condition:
    left: Value
    relation: Callable[[int, int], bool]
    right: Value
    # To follow what it limits, as in "+1 momentum on a hit".
    words: str = ""

    def holds(self, read: Reader, *, if_unknown: bool = True) -> bool:
        left, right = read(self.left), read(self.right)
        return if_unknown if left is None or right is None else self.relation(left, right)

    @property
    def is_on_the_dice(self) -> bool:
        return isinstance(self.left, Rolled | OwnDie | UsedOnRoll | Took | HolderTook | IsHolder)


# All must hold, so that `+` means "and".
Conditions = tuple[Condition, ...]


def at_least(left: Value, right: Value, words: str = "") -> Conditions:
    return (Condition(left, operator.ge, right, words),)


def below(left: Value, right: Value, words: str = "") -> Conditions:
    return (Condition(left, operator.lt, right, words),)


def equal(left: Value, right: Value, words: str = "") -> Conditions:
    return (Condition(left, operator.eq, right, words),)


def has(value: Value, words: str = "") -> Conditions:
    return at_least(value, 1, words)


def lacks(value: Value, words: str = "") -> Conditions:
    return below(value, 1, words)
