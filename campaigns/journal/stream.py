"""The log as it is read: entries, with the rolls, moves and answers that hang from them."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.characters.sheet import Sheet
from campaigns.models import Campaign, Entry
from campaigns.moves.cards import Card
from campaigns.moves.models import Roll


@dataclass(frozen=True)
class Item:
    entry: Entry
    cards: list[Card]
    # Whether its outcomes are laid out as buttons, rather than a click away.
    recent: bool = False

    @property
    def place(self) -> str:
        """Its position, written out in full whatever the reader's language."""
        return repr(self.entry.position)


def with_cards(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    return (
        entries.defer("changes", "relied_on")
        .select_related("roll__lesson")
        .prefetch_related("roll__revisions", "roll__marks", "moves__taken", "oracle_rolls")
    )


def items(
    campaign: Campaign,
    entries: Iterable[Entry],
    sheet: Sheet | None = None,
    recent: Iterable[int] = (),
) -> list[Item]:
    """`entries` come from `with_cards`; `sheet` is the reader's, if they can act from here."""
    recent_ids = set(recent)
    return [
        Item(entry, _cards(campaign, entry, sheet), entry.pk in recent_ids) for entry in entries
    ]


def _cards(campaign: Campaign, entry: Entry, sheet: Sheet | None) -> list[Card]:
    roll: Roll | None = getattr(entry, "roll", None)
    cards = []
    for move in entry.moves.all():
        if roll and roll.move_id == move.pk:
            roll.move = move
            cards.append(Card(campaign, move, roll, sheet))
        else:
            cards.append(Card(campaign, move, None, sheet))
    if roll and roll.move_id is None:
        cards.append(Card(campaign, None, roll, sheet))
    return cards
