"""The log as it is read: entries, with the rolls, moves and answers that hang from them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from django.db.models import QuerySet, prefetch_related_objects

from campaigns.characters.sheet import Sheet
from campaigns.models import Campaign, Entry
from campaigns.moves.cards import Card
from campaigns.moves.models import MoveMade, OracleRoll, Roll

Entries = TypeVar("Entries", bound=QuerySet[Entry])


@dataclass(frozen=True)
class Item:
    entry: Entry
    cards: list[Card]
    oracle_rolls: list[OracleRoll]
    # Whether its outcomes are laid out as buttons, rather than a click away.
    recent: bool = False
    # The number of the session that begins with it, on a page that marks those in passing.
    opens: int = 0

    @property
    def place(self) -> str:
        """Its position, written out in full whatever the reader's language."""
        return repr(self.entry.position)


def with_cards(entries: Entries) -> Entries:
    return entries.defer("changes", "relied_on").select_related("roll__lesson")


def items(
    campaign: Campaign,
    entries: Sequence[Entry],
    sheet: Sheet | None = None,
    recent: Collection[int] = (),
) -> list[Item]:
    """`entries` come from `with_cards`; `sheet` is the reader's, if they can act from here.

    Only what these entries can have is asked for, so a lone stat roll costs at most two queries.
    """
    rolls = {entry.pk: entry.roll for entry in entries if hasattr(entry, "roll")}
    prefetch_related_objects(list(rolls.values()), "revisions")
    prefetch_related_objects([roll for roll in rolls.values() if roll.is_miss], "marks")
    made = [entry for entry in entries if entry.kind == Entry.Kind.MOVE]
    rolled = [roll.entry for roll in rolls.values() if roll.move_id]
    asked = [entry for entry in entries if entry.kind == Entry.Kind.ORACLE]
    moves = _by_entry(made + rolled, "moves")
    prefetch_related_objects([move for some in moves.values() for move in some], "taken")
    answers = _by_entry(made + asked, "oracle_rolls")
    return [
        Item(
            entry,
            _cards(campaign, moves.get(entry.pk, []), rolls.get(entry.pk), sheet),
            answers.get(entry.pk, []),
            recent=entry.pk in recent,
        )
        for entry in entries
    ]


def _by_entry(entries: list[Entry], relation: str) -> dict[int, list[Any]]:
    prefetch_related_objects(entries, relation)
    return {entry.pk: list(getattr(entry, relation).all()) for entry in entries}


def _cards(
    campaign: Campaign, moves: list[MoveMade], roll: Roll | None, sheet: Sheet | None
) -> list[Card]:
    cards = []
    for move in moves:
        if roll and roll.move_id == move.pk:
            roll.move = move
            cards.append(Card(campaign, move, roll, sheet))
        else:
            cards.append(Card(campaign, move, None, sheet))
    if roll and roll.move_id is None:
        cards.append(Card(campaign, None, roll, sheet))
    return cards
