"""The shape of an ability: the things that its card says, each as a value.

A clause's key is stored with the rolls that it joined, and so never changes.
"""

import re
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from forge.rules.assets import AssetRole
from forge.rules.characters import Meter
from forge.rules.conditions import Conditions, Value
from forge.rules.moves.effects import Effect
from forge.rules.moves.offers import MoveRules, Offers, Pick
from forge.rules.rolls import Outcome
from forge.rules.words import gettext_noop as _

# Moves are named by the last word of their id, so that "face_danger" is also a scene challenge's,
# and an expansion's. These two stand for any move that is rolled in that way.
ANY_ACTION = "*action"
ANY_PROGRESS = "*progress"
# And this for any that can be rolled with supply.
ROLLS_SUPPLY = "*supply"


class Reroll(Enum):
    ANY = auto()
    ALL = auto()
    ACTION_DIE = auto()
    ANY_CHALLENGE = auto()
    ONE_CHALLENGE = auto()
    TENS = auto()
    BOTH_CHALLENGE = auto()
    ANY_ONE = auto()
    ANY_TWO = auto()


class Once(StrEnum):
    """How long an ability stays used. The first two last as long as a track of that kind."""

    FIGHT = auto()
    EXPEDITION = auto()
    SESSION = auto()
    EVER = auto()
    # Until a fight, a scene challenge or the session ends, or the player says so on the card.
    SITUATION = auto()


class Event(Enum):
    MILESTONE = auto()
    BOX_FILLED = auto()
    BONDS_BOX_FILLED = auto()
    FORSAKEN = auto()
    BURNED = auto()
    TRACK_BEGUN_OR_CLOSED = auto()
    SESSION_BEGUN_OR_ENDED = auto()
    # Health, spirit or momentum has fallen, and is below 1.
    RAN_LOW = auto()


class Special(Enum):
    """What is done to a roll, beyond numbers and rerolls."""

    THIRD_DIE = auto()
    RAISES_REWARD = auto()
    RAISES_STRONG_REWARD = auto()
    # A challenge die that is below momentum counts as 0.
    CANCELS_DIE = auto()
    BURNS_FOR_ALLY = auto()
    # One more challenge die is rolled for an ally. A 10 is forced on them.
    LENDS_DIE = auto()
    # Three challenge dice, of which the highest are kept.
    WORST_TWO = auto()
    # The progress score is 1 lower.
    LOWERS_SCORE = auto()
    # Everyone chooses one more of the move's options.
    ONE_MORE_CHOICE = auto()
    # Each harm that the move inflicts is a point to spend.
    HARM_IS_POINTS = auto()
    # It can't be burned, and cancels no die.
    IGNORES_MOMENTUM = auto()


@dataclass(frozen=True)
class ActionDice:
    """Several are rolled, and one is kept."""

    count: int
    keeps_lowest: bool = False
    # The box, if the card has it, that notes a die which was not kept.
    spare_in: str = ""


@dataclass(frozen=True)
class CountAs:
    rolled: Outcome
    counts: Outcome
    when: Conditions = ()


@dataclass(frozen=True, kw_only=True)
class Clause:
    key: str = ""
    # Our own few words for the fiction that it needs, where a card has several clauses.
    label: str = ""
    moves: frozenset[str] = frozenset()
    # It is not offered unless these hold.
    when: Conditions = ()
    even_broken: bool = False
    even_unmarked: bool = False
    # How long it stays used or, for a box, how long that stays marked.
    once: Once | None = None


@dataclass(frozen=True, kw_only=True)
class Use(Clause):
    """It joins one roll."""

    # It is shown, and barred, unless these hold.
    needs: Conditions = ()
    # Its price, and whatever else happens whichever way the dice fall.
    at_once: tuple[Effect, ...] = ()
    # What is rolled in place of the move's own stats. Of several, the highest.
    rolls: tuple[Value, ...] = ()
    adds: Value = 0
    # What the action die, or one challenge die, is set to.
    die: Value | None = None
    challenge: Value | None = None
    automatic: Outcome | None = None
    counts: tuple[CountAs, ...] = ()
    special: Special | None = None
    gives: Offers = ()
    # It is offered on an ally's roll too.
    for_allies: bool = False


@dataclass(frozen=True, kw_only=True)
class After(Use):
    """Offered on the roll's card, when it could help."""

    reroll: Reroll | None = None
    # It is another way to use the card's ability at this position, so never both on one roll.
    instead_of: int | None = None

    @property
    def changes_the_roll(self) -> bool:
        dice = (self.reroll, self.die, self.challenge, self.automatic, self.special)
        return bool(self.adds) or any(part is not None for part in dice)


@dataclass(frozen=True, kw_only=True)
class Before(Use):
    """Chosen in the move's form."""

    # With no fiction to judge, it joins by itself: always, or when these hold.
    unasked: bool | Conditions = False
    # It joins by itself wherever the move adds for a shared bond, a second roll included.
    with_a_bond: bool = False
    # Of an asset's clauses that say so, only one can join a roll.
    choose_one: bool = False
    action_dice: ActionDice | None = None
    unlocks: tuple[After, ...] = ()

    @property
    def only_rewards(self) -> bool:
        """Whether the dice would have fallen the same without it, so that it can join late."""
        changes = (self.rolls, self.adds, self.die, self.challenge, self.automatic, self.counts)
        strings = (self.at_once, self.once, self.unlocks, self.choose_one)
        return not any((*changes, *strings, self.action_dice, self.rolls_third_die))

    @property
    def rolls_third_die(self) -> bool:
        return self.special in (Special.THIRD_DIE, Special.WORST_TWO)


@dataclass(frozen=True, kw_only=True)
class Action(Clause):
    """Buttons on the asset's card, with no roll."""

    offers: Offers
    # For one that rolls a stat, where the card's data has no move to do it.
    results: MoveRules | None = None


@dataclass(frozen=True, kw_only=True)
class Opening(Clause):
    """Offered beside a move's opening, such as a suffer move's loss, or `instead` of it."""

    offers: Offers


@dataclass(frozen=True, kw_only=True)
class Amendment(Clause):
    """Replaces the effects of the move's option that `key` names, where that is for this card.

    With `beside`, it is one more option, in any list that has the option of that key.
    """

    effects: tuple[Effect, ...]
    beside: str = ""
    # It is for each asset that this would pick, and not for this card.
    for_each: Pick | None = None


@dataclass(frozen=True, kw_only=True)
class ForStowing(Clause):
    """Momentum for the crew: one for every so much that a move puts in the hold, in all."""

    every: int


@dataclass(frozen=True, kw_only=True)
class OnlyRecovery(Clause):
    """No move or ability but its own `moves` raises this meter."""

    meter: Meter


@dataclass(frozen=True, kw_only=True)
class Trigger(Clause):
    event: Event
    effects: tuple[Effect, ...]
    # It answers what happens to an ally too.
    for_allies: bool = False


@dataclass(frozen=True, kw_only=True)
class Standing(Clause):
    """True for as long as the ability is marked."""

    reset: int = 0
    # The reset counts only in a fight, or only while this box is ticked.
    in_a_fight: bool = False
    box: str = ""
    # One of these impacts no longer lowers momentum.
    forgives: tuple[str, ...] = ()
    # Added with each reroll that an ability grants.
    reroll_adds: int = 0
    # This impact is the one that a choice on the card counts as, and so never counts twice.
    same_as: str = ""
    # These assets, and their abilities, cost a point less. With `box`, only one that is taken
    # while that is ticked, which clears it.
    discounts: AssetRole | None = None
    discounts_kind: str = ""
    # But for these, each named by the last word of its id.
    but: tuple[str, ...] = ()
    # This meter's maximum is 1 lower or, with `box`, as much lower as that says.
    lowers: Meter | None = None
    # When supply runs out, the rest comes from momentum, and this move decides what follows.
    scrapes_by: str = ""
    # The meter on its card that takes the ship's damage, and then loses 1.
    absorbs_with: str = ""
    # The box on its card that notes how much of the latest harm came out of momentum.
    notes_spill_in: str = ""
    # The same, for the latest damage to its ship.
    notes_damage_spill_in: str = ""
    # The card counts as an impact while this meter on it is at 0.
    impact_without: str = ""
    # This impact on its card counts for allies too.
    shares_impact: str = ""


@dataclass(frozen=True, kw_only=True)
class Grant(Clause):
    """Added to the meter on its card that `key` names, as the ability is marked."""

    by: int


@dataclass(frozen=True, kw_only=True)
class Box(Clause):
    """Something to remember that the printed card has no place for. With `high`, a number."""

    high: int = 0
    is_impact: bool = False
    # For a card that has too many to show them all.
    hidden_while_empty: bool = False


@dataclass(frozen=True, kw_only=True)
class Printed(Clause):
    """Played by the card's own data: a move that is printed on it, or a control that it changes."""


@dataclass(frozen=True, kw_only=True)
class ByHand(Clause):
    """Left to the player, and marked so on its card and beside its moves."""


# One ability. With no clause it changes no number, and is only story.
Declared = tuple[Clause, ...]

USED = {
    Once.FIGHT: _("used this fight"),
    Once.EXPEDITION: _("used this expedition"),
    Once.SESSION: _("used this session"),
    Once.EVER: _("used"),
    Once.SITUATION: _("used in this situation"),
}


def name_in_clauses(move_key: str) -> str:
    return re.split(r"[/.]", move_key)[-1]


def clause_id(asset_key: str, position: int, key: str) -> str:
    return f"{asset_key}#{position}#{key}"


def is_clause_id(key: str) -> bool:
    return "#" in key


def used_box(position: int) -> str:
    return f"used{position}"


def boxes_of(position: int, ability: Declared) -> list[Box]:
    """Its own, and the one that remembers that it has been used."""
    limits = {clause.once for clause in ability if clause.once and not isinstance(clause, Box)}
    own = [clause for clause in ability if isinstance(clause, Box)]
    return own + [Box(key=used_box(position), label=USED[once]) for once in limits]
