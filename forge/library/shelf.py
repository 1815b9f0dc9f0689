from collections.abc import Iterable, Sequence
from typing import TypeVar

from django.db.models import Case, Q, QuerySet, When, prefetch_related_objects

from forge.prepared import prepared
from forge.rules.dice import Dice

from . import embeds, ids, replacing
from .chapters import Chapter, arrange
from .models import (
    DEFAULT_PACK,
    Asset,
    Encounter,
    Move,
    OracleCollection,
    OracleTable,
    Pack,
    Printed,
    Truth,
)
from .oracles import Answer, Consultation

__all__ = ["Answer", "Shelf"]

E = TypeVar("E", bound=Printed)

PRECEDENCE = Case(
    When(pack__kind=Pack.Kind.RULESET, then=0),
    When(pack__kind=Pack.Kind.EXPANSION, then=1),
    default=2,
)


class Shelf:
    """The content that one campaign sees: the default ruleset, and the packs it has added.

    It remembers nothing, so an edited table is used by the very next roll in every process.
    """

    def __init__(self, extra_pack_ids: Iterable[int] = ()) -> None:
        self._extra_pack_ids = tuple(extra_pack_ids)

    def is_stocked(self) -> bool:
        return Pack.objects.filter(key=DEFAULT_PACK).exists()

    def moves(self) -> list[Move]:
        """In book order, without those inside assets, and with their long text deferred."""
        moves = _listed_moves(self._extra_pack_ids)
        categories: dict[str, str] = {}
        for move in moves:
            # An expansion may have its own name for a category that it adds to.
            move.category = categories.setdefault(move.kind, move.category)
        order = list(categories)
        return sorted(replacing.apply(moves), key=lambda move: order.index(move.kind))

    def move(self, key: str) -> Move | None:
        return replacing.find(key, _candidate_moves(self._extra_pack_ids, _spellings(key)))

    def assets(self) -> list[Asset]:
        assets = self._shelved(Asset).filter(withdrawn=False).prefetch_related("abilities")
        return replacing.apply(list(assets))

    def asset(self, key: str) -> Asset | None:
        asset = _find(key, self._shelved(Asset).filter(withdrawn=False))
        if asset:
            prefetch_related_objects([asset], "abilities")
        return asset

    def truths(self) -> list[Truth]:
        return replacing.apply(list(self._shelved(Truth).prefetch_related("options")))

    def encounters(self) -> list[Encounter]:
        return replacing.apply(list(self._shelved(Encounter)))

    def tables(self, inside: str | None = None) -> list[OracleTable]:
        """Every table, or those of one collection, move, ability or truth option."""
        tables = self._shelved(OracleTable).defer("original").select_related("collection")
        if inside is None:
            hidden = replacing.replaced_collections(list(self._shelved(OracleCollection)))
            standing = replacing.apply(list(tables))
            return [t for t in standing if not (t.official and t.collection_id in hidden)]
        everything = list(tables)
        found = (replacing.find(t.key, everything) for t in everything if _is_inside(t, inside))
        return list(dict.fromkeys(table for table in found if table))

    def chapters(self) -> list[Chapter]:
        """The names of all its tables, for browsing. It reads no long text and no rows."""
        listed = ("pack", "key", "name", "replaces")
        light = self._shelved(OracleTable).only(*listed, "collection", "printed_in", "official")
        tables = light.annotate(own=Q(pack__kind=Pack.Kind.PRIVATE))
        collections = self._shelved(OracleCollection).only(*listed, "parent", "enhances")
        own_packs = {table.pack_id for table in tables if table.own}
        return arrange(list(tables), list(collections), own_packs)

    def table(self, key: str) -> OracleTable | None:
        return _find(key, self._shelved(OracleTable).defer("original"))

    def roll(self, key: str, dice: Dice, *, value: int | None = None) -> Answer | None:
        """Roll on a table, or read it at `value`, and make whatever rolls the row calls for."""
        table = self.table(key)
        return Consultation(self.table, dice).ask(table, value) if table else None

    def expand(self, text: str) -> str:
        """The same Markdown, with the tables that it embeds written out."""
        return embeds.expand(text, self)

    def _shelved(self, model: type[E]) -> QuerySet[E]:
        return _shelved(model, self._extra_pack_ids)


def _shelved(model: type[E], extra_pack_ids: Sequence[int]) -> QuerySet[E]:
    """In order of precedence: the ruleset, expansions as installed, a campaign's own."""
    on_shelf = Q(pack__key=DEFAULT_PACK) | Q(pack__in=extra_pack_ids)
    return model._default_manager.filter(on_shelf).order_by(PRECEDENCE, "pack_id", "position")


@prepared
def _listed_moves(extra_pack_ids: Sequence[int]) -> QuerySet[Move]:
    return _shelved(Move, extra_pack_ids).filter(asset=None).defer("text", "outcomes")


@prepared
def _candidate_moves(extra_pack_ids: Sequence[int], keys: Sequence[str]) -> QuerySet[Move]:
    return _candidates(_shelved(Move, extra_pack_ids), keys)


def _find(key: str, entries: QuerySet[E]) -> E | None:
    return replacing.find(key, list(_candidates(entries, _spellings(key))))


def _candidates(entries: QuerySet[E], keys: Sequence[str]) -> QuerySet[E]:
    # Wildcards can't be matched in SQL, but few entries replace anything.
    return entries.filter(Q(key__in=keys) | ~Q(replaces=[])) if keys else entries.none()


def _spellings(key: str) -> Sequence[str]:
    # No id holds a NUL, and PostgreSQL would raise at being asked for one.
    return () if "\0" in key else ids.spellings(key)


def _is_inside(table: OracleTable, key: str) -> bool:
    if collection := table.collection:
        return ids.matches(key, [collection.key, *collection.enhances, *collection.replaces])
    return table.printed_in == key
