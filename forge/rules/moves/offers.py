"""The shape of a move: what each of its results offers the player."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto

from forge.rules.conditions import Condition
from forge.rules.connections import Help
from forge.rules.moves.effects import Effect
from forge.rules.rolls import Outcome
from forge.rules.tracks import TrackKind
from forge.rules.words import gettext_noop as gettext_noop


class Fact(Enum):
    """Something that an offer or an option depends on."""

    MATCH = auto()
    IN_SOJOURN = auto()
    NO_HEALTH = auto()
    NO_SPIRIT = auto()
    NO_SUPPLY = auto()
    DOOMED = auto()
    TORMENTED = auto()
    INDEBTED = auto()
    # Of the companion's health, or the vehicle's integrity.
    ASSET_AT_ZERO = auto()
    COMMAND_VEHICLE = auto()
    INCIDENTAL_VEHICLE = auto()
    HAS_A_HOLD = auto()
    EMPTY_HOLD = auto()
    # With those whom the move is about, as the one who is choosing has said.
    SHARES_A_BOND = auto()


class Pick(StrEnum):
    """What an option is taken on. Where the move is already about such a thing, it is that one."""

    VOW = auto()
    EXPEDITION = auto()
    FIGHT = auto()
    CONNECTION = auto()
    UNBONDED = auto()
    SCENE = auto()
    ANY_PROGRESS = auto()
    ANY_OF_THE_CREW = auto()
    ALLY = auto()
    BOND = auto()
    ASSET = auto()
    COMPANION = auto()
    CREATURE = auto()
    MACHINE = auto()
    VEHICLE = auto()
    BATTERED = auto()
    SUPPORT_VEHICLE = auto()
    MODULE = auto()
    BROKEN_MODULE = auto()
    FORMER_PATH = auto()
    FORMER_SHIP = auto()
    FORMER_GEAR = auto()
    FORMER_CONNECTION = auto()
    FORMER_VOW = auto()
    # A vow that the ability was dedicated to or, with none, any vow.
    DEDICATED_VOW = auto()
    BATTERED_SUPPORT_VEHICLE = auto()
    SITE = auto()
    THREATENED_VOW = auto()
    SPECIALIST = auto()
    SPECIALIST_OUT_OF_ACTION = auto()


class Asks(StrEnum):
    """What the player writes in before taking an option."""

    TRACK = auto()
    CONNECTION = auto()
    ROLE = auto()
    TEXT = auto()
    BOND = auto()


class Rolls(Enum):
    """What a move is rolled with, where its Datasworn entry can't say."""

    AS_PRINTED = auto()
    RANK_OF_A_BOND = auto()
    FORMER_LEGACIES = auto()


@dataclass(frozen=True)
class Option:
    """One button. Its key is stored with every campaign that took it, and so never changes."""

    key: str
    effects: tuple[Effect, ...] = ()
    # Our own few words, where the effects don't say it all.
    label: str = ""
    pick: Pick | None = None
    asks: Asks | None = None
    barred_by: Fact | None = None
    then: tuple["Offer", ...] = ()
    # Whether taking it ends the chance to change the roll.
    settles: bool = True
    # An effect that is barred is left out, where otherwise it would bar them all.
    in_part: bool = False
    # The keys of other options of its move, after any of which it is gone.
    not_after: tuple[str, ...] = ()


@dataclass(frozen=True)
class Offer:
    """Choose so many of these options; None is any number. Its place in its tuple is stored too."""

    options: tuple[Option, ...]
    choose: int | None = 1
    optional: bool = False
    repeats: bool = False
    when: tuple[Fact | Condition, ...] = ()
    unless: tuple[Fact, ...] = ()
    # Offered only if the roll used one of these of the move's listed approaches.
    approaches: tuple[int, ...] = ()
    # Each ally chooses for themselves, up to `among_allies` in all.
    each_ally: bool = False
    among_allies: int | None = None
    # An ability's offer, which is taken in place of the move's own.
    instead: bool = False
    # With `each_ally`: all but the one who made the move.
    only_allies: bool = False
    # After a table: offered only for these rows, each known by its lowest roll as printed.
    rows: tuple[int, ...] = ()
    # After a table: taken in place of whatever its rows ask.
    instead_of_rows: bool = False
    # Not shown at all while each of its options is barred.
    if_possible: bool = False
    # An ability's offer, each choice from which uses up one from the move's own first offer.
    forgoes: bool = False
    one_more_if: Fact | None = None


Offers = tuple[Offer, ...]

STORY_ONLY: Offers = ()
# The approach of an automatic hit, or of a roll with a stat that the move does not list.
UNLISTED = -1
# A suffer move's opening options, by the size of the loss.
LOSSES = {1: "minor", 2: "serious", 3: "major"}
# The same where a loss may be as great as a rank.
SIZES = {**LOSSES, 4: "severe", 5: "dire"}
LOSS_SIZES = {name: size for size, name in SIZES.items()}
SHARED_BOND = "shared_bond"
# The stage of giving up a vow at which one who swore it, but made no move, pays for that.
ALSO_SWORN = "also_sworn"


@dataclass(frozen=True)
class Bonus:
    """A box in a move's form. `SHARED_BOND` is shown only to a character who has a bond."""

    key: str
    label: str
    adds: int = 0
    reroll: bool = False
    # The stat that has to be rolled.
    only_with: str = ""

    def named(self, label: str) -> "Bonus":
        return replace(self, label=label)


@dataclass(frozen=True, kw_only=True)
class MoveRules:
    # Offered without a roll: all of a move that has none, the loss before a suffer move's roll,
    # or, if it is optional, a way round the roll.
    opening: Offers | None = None
    strong_hit: Offers | None = None
    weak_hit: Offers | None = None
    miss: Offers | None = None
    # Offers that the interpreter turns to by name, such as a loss that can't be paid.
    stages: Mapping[str, Offers] = field(default_factory=dict)
    # The kind of track that is named as the move is rolled.
    begins: TrackKind | None = None
    # Whether it makes no sense without one: a new vow, or a fight that is new or under way.
    needs_track: bool = False
    # The kind of track that the player says the roll is about.
    about: TrackKind | None = None
    # The vehicle or companion that suffers, whatever is rolled for it.
    concerns: Pick | None = None
    can_aid: bool = False
    # Those of its listed approaches that take from the ship's hold, and so can't fill it.
    draws_on_the_hold: tuple[int, ...] = ()
    rolls: Rolls = Rolls.AS_PRINTED
    connections: Help = Help.AID
    bonuses: tuple[Bonus, ...] = ()
    # Whether it can be made only with some supply left.
    needs_supply: bool = False
    follows_a_strong_hit: bool = False
    worse_in_a_bad_spot: bool = False
    marks_failure: bool = True
    # It is about the players and not the story, and so is shown with their content flags.
    shows_flags: bool = False
    # Whether its opening says more than its name does, and so belongs in the book.
    prints_opening: bool = True
    # The opening option that can be taken in the same press as the outcome that leads here.
    shortcut: str = ""
    # Whether it is rolled with a destination, or names an expedition that has one.
    travels: bool = False

    def on(self, outcome: Outcome, stage: str = "") -> Offers:
        """A second roll within the move has a stage, and results of its own."""
        if stage:
            return self.stages.get(stage_after(stage, outcome), ())
        return getattr(self, outcome) or ()

    def effects(self) -> Iterator[Effect]:
        """All that it could ever do."""
        for offers in (self.opening or (), *map(self.on, Outcome), *self.stages.values()):
            yield from effects_of(offers)


def stage_after(stage: str, outcome: Outcome) -> str:
    return f"{stage}:{outcome}"


def effects_of(offers: Offers) -> Iterator[Effect]:
    for offer in offers:
        for one in offer.options:
            yield from one.effects
            yield from effects_of(one.then)


def option(
    key: str,
    *effects: Effect,
    label: str = "",
    pick: Pick | None = None,
    asks: Asks | None = None,
    barred_by: Fact | None = None,
    then: Offers = (),
) -> Option:
    return Option(key, effects, label, pick, asks, barred_by, then)


def take(*effects: Effect, label: str = "", pick: Pick | None = None, then: Offers = ()) -> Offers:
    """A result with nothing to choose."""
    return (Offer((option("take", *effects, label=label, pick=pick, then=then),)),)


def choose(*options: Option, count: int = 1) -> Offers:
    return (Offer(options, choose=count),)


def may(*options: Option, count: int | None = 1, repeats: bool = False) -> Offers:
    return (Offer(options, choose=count, optional=True, repeats=repeats),)


def on_rows(*rows: int, offers: Offers) -> Offers:
    return tuple(replace(offer, rows=rows) for offer in offers)


def is_owed(offers: Offers | None) -> bool:
    """Whether any of them must be taken, whatever the circumstances turn out to be."""
    return any(not (offer.optional or offer.rows) for offer in offers or ())


def only(offers: Offers, *, when: tuple[Fact, ...] = (), unless: tuple[Fact, ...] = ()) -> Offers:
    return tuple(replace(offer, when=when, unless=unless) for offer in offers)
