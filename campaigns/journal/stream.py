"""The log as it is read: entries, with the rolls, moves and answers that hang from them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TypeVar

from django.db.models import QuerySet, prefetch_related_objects

from campaigns.characters.sheet import Sheet
from campaigns.models import Campaign, Entry
from campaigns.moves.cards import Card
from campaigns.moves.models import MoveMade, OracleRoll, Roll

Row = TypeVar("Row", MoveMade, OracleRoll)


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


def with_cards(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    return entries.defer("changes", "relied_on").select_related("roll__lesson")


def items(
    campaign: Campaign,
    entries: Sequence[Entry],
    sheet: Sheet | None = None,
    recent: Collection[int] = (),
) -> list[Item]:
    """`entries` come from `with_cards`; `sheet` is the reader's, if they can act from here.

    Only what these entries can have is asked for, so a lone stat roll costs two queries.
    """
    rolls = {entry.pk: entry.roll for entry in entries if hasattr(entry, "roll")}
    prefetch_related_objects(list(rolls.values()), "revisions", "marks")
    made = [entry.pk for entry in entries if entry.kind == Entry.Kind.MOVE]
    rolled = [pk for pk, roll in rolls.items() if roll.move_id]
    asked = [entry.pk for entry in entries if entry.kind == Entry.Kind.ORACLE]
    moves = _by_entry(MoveMade.objects.prefetch_related("taken"), made + rolled)
    answers = _by_entry(OracleRoll.objects.all(), made + asked)
    return [
        Item(
            entry,
            _cards(campaign, moves[entry.pk], rolls.get(entry.pk), sheet),
            answers[entry.pk],
            recent=entry.pk in recent,
        )
        for entry in entries
    ]


def _by_entry(rows: QuerySet[Row], entry_ids: list[int]) -> dict[int, list[Row]]:
    found = defaultdict(list)
    for row in rows.filter(entry__in=entry_ids) if entry_ids else ():
        found[row.entry_id].append(row)
    return found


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
