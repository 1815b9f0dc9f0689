"""The declared abilities on a sheet: which bear on a move, and which have joined a roll."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar

from campaigns.characters.models import HeldAsset
from campaigns.characters.sheet import Sheet
from campaigns.moves.models import MoveMade, Roll
from forge.library.models import Move
from forge.rules.abilities.clauses import (
    ANY_ACTION,
    ANY_PROGRESS,
    ROLLS_SUPPLY,
    After,
    Before,
    Clause,
    Trigger,
    Use,
    clause_id,
    name_in_clauses,
)
from forge.rules.abilities.dice import Counts
from forge.rules.abilities.with_the_hold import as_one_of_two, with_the_hold
from forge.rules.characters import Meter
from forge.rules.delving import rarities

C = TypeVar("C", bound=Clause, covariant=True)

# How the key of a clause ends when it draws on the hold.
FROM_THE_HOLD = "-hold"


@dataclass(frozen=True)
class HeldClause(Generic[C]):
    held: HeldAsset
    position: int
    clause: C
    # The clause's key, after that of any clause that unlocked it.
    key: str

    @property
    def id(self) -> str:
        """As it is stored. It holds no row's number, and so survives an export."""
        return clause_id(self.held.asset.key, self.position, self.key)

    @property
    def form_key(self) -> str:
        return f"ability{self.held.pk}-{self.position}-{self.key}".rstrip("-")

    @property
    def name(self) -> str:
        return f"{self.held.rarity} ({self.held})" if self.is_a_rarity else self.held.title

    @property
    def is_a_rarity(self) -> bool:
        return self.position == rarities.POSITION

    @property
    def text(self) -> str:
        return self.held.ability_text(self.position)

    @property
    def is_for_any_move(self) -> bool:
        return bool(self.clause.moves & {ANY_ACTION, ANY_PROGRESS})

    @property
    def unlocked(self) -> list["HeldClause[After]"]:
        unlocks = self.clause.unlocks if isinstance(self.clause, Before) else ()
        return [HeldClause(self.held, self.position, c, f"{self.key}-{c.key}") for c in unlocks]

    @property
    def from_the_hold(self) -> "HeldClause[C] | None":
        ability = self.held.declared.get(self.position, ())
        other = with_the_hold(self.clause, ability, self.held.campaign.game.roles.lose_supply)
        return replace(self, clause=other, key=self.key + FROM_THE_HOLD) if other else None


class Joined(NamedTuple):
    # Its place among the roll's boosts.
    place: int
    use: HeldClause[Use]
    # Those of its offers whose conditions had already failed when it joined.
    skipped: Collection[int]


def clauses_on(held: HeldAsset, kind: type[C], *, own: bool = True) -> Iterator[HeldClause[C]]:
    """Marked or not. Looking for a rarity on an ally's card would stop them undoing its gain."""
    for position, ability in held.declared.items():
        for clause in ability:
            if isinstance(clause, kind):
                yield HeldClause(held, position, clause, clause.key)
    wielding: Clause = rarities.WIELD
    if own and isinstance(wielding, kind) and held.rarity:
        yield HeldClause(held, rarities.POSITION, wielding, wielding.key)


def usable(
    sheet: Sheet, kind: type[C], names: Collection[str] | None = None
) -> list[HeldClause[C]]:
    """The character's own, and those of allies that are offered on others' rolls."""
    return [
        one
        for held in sheet.every_asset
        for one in clauses_on(held, kind, own=held in sheet.assets)
        if held in sheet.assets
        or (isinstance(one.clause, Before | Trigger) and one.clause.for_allies)
        if names is None or not one.clause.moves.isdisjoint(names)
        # Last, because an action that reads this stops an ally from undoing it.
        if one.position in held.marked or one.clause.even_unmarked
    ]


def for_move(
    sheet: Sheet, kind: type[C], names: Collection[str], about: HeldAsset | None = None
) -> list[HeldClause[C]]:
    """`about` is the vehicle or companion that suffers, whose fellows' abilities are no help."""
    return [
        way
        for one in usable(sheet, kind, names)
        if one.is_for_any_move or not _is_anothers(sheet, one.held, about)
        for way in ways_to_pay(sheet, one)
    ]


def ways_to_pay(sheet: Sheet, one: HeldClause[C]) -> list[HeldClause[C]]:
    """From supply and, for a crew that has one, from the hold."""
    if (other := one.from_the_hold) and sheet.ship_with_hold:
        return [replace(way, clause=as_one_of_two(way.clause)) for way in (one, other)]
    return [one]


def names_of_move(sheet: Sheet, move: Move, *, aiding: bool = False) -> set[str]:
    """All that a clause might call this move."""
    rolled = {Move.RollType.ACTION.value: ANY_ACTION, Move.RollType.NONE.value: ""}
    aid = sheet.game.roles.aid_an_ally if aiding else ""
    ways = (way for condition in move.conditions for way in condition.get("roll_options") or ())
    supply = ROLLS_SUPPLY if any(way.get("condition_meter") == Meter.SUPPLY for way in ways) else ""
    return _names(move.key, *move.replaces, aid, supply, rolled.get(move.roll_type, ANY_PROGRESS))


def names_of_made(sheet: Sheet, made: MoveMade, roll: Roll | None = None) -> set[str]:
    rolled = {Roll.Kind.ACTION.value: ANY_ACTION, Roll.Kind.PROGRESS.value: ANY_PROGRESS}
    aid = sheet.game.roles.aid_an_ally if made.aided_id else ""
    # A second roll within a move is not that move again, and earns none of its rewards twice.
    key = "" if roll and made.stage else made.key
    return _names(key, aid, rolled.get(roll.kind, "") if roll else "")


def joined(sheet: Sheet, roll: Roll) -> list[Joined]:
    """One whose asset has since been discarded has nothing more to give."""
    stored = [(n, boost) for n, boost in enumerate(roll.boosts) if boost.get("use")]
    if not stored:
        return []
    # The roller's own come last, so that they win over an ally's copy of the same card.
    cards = sorted(sheet.every_asset, key=lambda held: held.character_id == roll.character_id)
    by_id: dict[str, HeldClause[Use]] = {
        one.id: one
        for held in cards
        for printed in clauses_on(held, Use)
        for parent in _either_way(printed)
        for one in (parent, *(way for later in parent.unlocked for way in _either_way(later)))
    }
    return [
        Joined(n, by_id[boost["use"]], boost.get("skipped", ()))
        for n, boost in stored
        if boost["use"] in by_id
    ]


def counts_on(sheet: Sheet, roll: Roll) -> Counts:
    return tuple(rule for one in joined(sheet, roll) for rule in one.use.clause.counts)


def _either_way(one: HeldClause[Use]) -> list[HeldClause[Use]]:
    """The ship whose hold paid may have gone since."""
    return [one, other] if (other := one.from_the_hold) else [one]


def _names(*keys: str) -> set[str]:
    return {name_in_clauses(key) for key in keys if key}


def _is_anothers(sheet: Sheet, held: HeldAsset, about: HeldAsset | None) -> bool:
    if about is None:
        return False
    if about.is_vehicle:
        return sheet.vehicle_of(held) not in (None, about)
    return about.kind.is_companion and held.kind.is_companion and held != about
