from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Self, TypeVar

from django.db.models import Case, Q, QuerySet, When, prefetch_related_objects

from forge.rules.curses import CursedDie
from forge.rules.dice import Dice
from forge.rules.game import Game

from . import curses, embeds, ids, replacing
from .chapters import Chapter, arrange
from .models import (
    DEFAULT_PACK,
    Asset,
    AtlasEntry,
    Encounter,
    Move,
    OracleCollection,
    OracleTable,
    Pack,
    Printed,
    Rarity,
    ReadySite,
    SiteCard,
    Truth,
)
from .oracles import Answer, OracleRoller
from .pack_rules import PackRules
from .parts import borrowed, taken

__all__ = ["Answer", "Shelf"]

E = TypeVar("E", bound=Printed)


class Shelf:
    """The content that one campaign sees: its game's packs, and those that it has added.

    `packs` are the keys of the game's own, lowest in precedence first. An added pack whose
    primary key is in `parts` gives only those parts, and any other that is not for `ruleset` only
    its oracles.
    `held` are the primary keys of the assets in play, whose moves work whatever is switched off.
    `borrows` and `by_role` are as a `Game` has them. Home-made tables are on every shelf.
    `added` are the keys of the added packs, and `cursed_die` is None where it is switched off.

    It remembers no table, so an edited table is used by the very next roll in every process.
    """

    def __init__(
        self,
        extra_pack_ids: Iterable[int] = (),
        packs: Iterable[str] = (DEFAULT_PACK,),
        ruleset: str = DEFAULT_PACK,
        *,
        parts: Mapping[int, Collection[str]] | None = None,
        held: Iterable[int] = (),
        rules: PackRules | None = None,
        borrows: Mapping[str, Collection[str]] | None = None,
        by_role: Mapping[str, Sequence[str]] | None = None,
        added: Iterable[str] = (),
        cursed_die: CursedDie | None = None,
    ) -> None:
        self.cursed_die = cursed_die
        self._added = tuple(added)
        self._borrows = borrows or {}
        self._by_role = by_role or {}
        self.rules = rules or PackRules()
        self._parts = parts or {}
        self._held = held
        self._extra_pack_ids = tuple(extra_pack_ids)
        self._packs = tuple(packs)
        self._ruleset = ruleset

    @classmethod
    def of(cls, game: Game) -> Self:
        """What a campaign of it has before it switches anything on."""
        return cls(packs=game.packs, ruleset=game.ruleset, borrows=game.borrows)

    def is_stocked(self) -> bool:
        return not self.missing_packs()

    def missing_packs(self) -> list[str]:
        """The keys of the game's packs that are not installed, or of which only the oracles are."""
        whole = Pack.objects.whole().filter(key__in=self._packs)
        installed = set(whole.values_list("key", flat=True))
        return [key for key in self._packs if key not in installed]

    def moves(self) -> list[Move]:
        """In book order, without those inside assets, and with their long text deferred."""
        moves = list(self._shelved(Move).filter(asset=None).defer("text", "outcomes"))
        categories: dict[str, str] = {}
        for move in moves:
            # An expansion may have its own name for a category that it adds to.
            move.category = categories.setdefault(move.kind, move.category)
        order = list(categories)
        return sorted(replacing.apply(moves), key=lambda move: order.index(move.kind))

    def move(self, key: str) -> Move | None:
        return _find(key, self._shelved(Move)) or self._move_in_place_of(key)

    def move_names(self, keys: Iterable[str]) -> dict[str, str]:
        """The name of the move that answers to each key. A key that finds none is left out."""
        spellings = {key: _spellings(key) for key in keys}
        light = self._shelved(Move).only("key", "name", "replaces")
        moves = list(_candidates(light, list(chain.from_iterable(spellings.values()))))
        return {key: move.name for key in spellings if (move := replacing.find(key, moves))}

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

    def atlas(self) -> list[AtlasEntry]:
        # The default rulebook has none, so a campaign with no other pack is spared the query.
        if self._packs == (DEFAULT_PACK,) and not self._extra_pack_ids:
            return []
        return replacing.apply(list(self._shelved(AtlasEntry)))

    def added_collections(self, keys: Collection[str]) -> set[str]:
        """Which of these collections of oracles it has, from packs that are not its game's."""
        if not self._extra_pack_ids:
            return set()
        added = self._shelved(OracleCollection).filter(key__in=keys)
        return set(added.values_list("key", flat=True))

    def site_cards(self) -> list[SiteCard]:
        return replacing.apply(list(self._shelved(SiteCard).defer("description")))

    def ready_sites(self) -> list[ReadySite]:
        return replacing.apply(list(self._shelved(ReadySite)))

    def rarities(self) -> list[Rarity]:
        return replacing.apply(list(self._shelved(Rarity)))

    def tables(self, inside: str | None = None) -> list[OracleTable]:
        """Every table, or those of one collection, move, ability or truth option."""
        tables = self._shelved(OracleTable).defer("original").select_related("collection")
        if inside is None:
            hidden = replacing.replaced_collections(list(self._shelved(OracleCollection)))
            standing = replacing.apply(list(tables))
            return [t for t in standing if not (t.official and t.collection_id in hidden)]
        everything = list(tables)
        found = (replacing.find(t.key, everything) for t in everything if _is_inside(t, inside))
        standing = list(dict.fromkeys(table for table in found if table))
        return standing or list(self._unlisted_tables().filter(printed_in=inside))

    def tables_beside(self, key: str) -> list[OracleTable]:
        """The other tables in the collection of the one that answers to this key."""
        table = self.table(key)
        if table is None or table.collection_id is None:
            return []
        others = OracleTable.objects.filter(collection=table.collection_id).exclude(pk=table.pk)
        return list(others.only("key", "name", "replaces"))

    def chapters(self) -> list[Chapter]:
        """The names of all its tables, for browsing. It reads no long text and no rows."""
        listed = ("pack", "key", "name", "replaces")
        light = self._shelved(OracleTable).only(*listed, "collection", "printed_in", "official")
        tables = light.annotate(own=Q(pack__kind=Pack.Kind.PRIVATE))
        collections = self._shelved(OracleCollection).only(*listed, "parent", "enhances")
        own_packs = {table.pack_id for table in tables if table.own}
        return arrange(list(tables), list(collections), own_packs)

    def table(self, key: str) -> OracleTable | None:
        listed = _find(key, self._shelved(OracleTable).defer("original"))
        return listed or self._unlisted_tables().filter(key__in=_spellings(key)).first()

    def roll(
        self,
        key: str,
        dice: Dice,
        *,
        value: int | None = None,
        cursed_face: int | None = None,
        picked: bool = False,
    ) -> Answer | None:
        """Roll on a table, or read it at `value`, and make whatever rolls the row calls for.

        The cursed die goes with it, unless the row was `picked`.
        """
        table = self.table(key)
        if table is None:
            return None
        die = None if picked else self.cursed_die
        roller = OracleRoller(self.table, dice, die, self.twins if die else None)
        return roller.ask(table, value, cursed_face)

    @cached_property
    def twins(self) -> curses.Twins:
        """No editor changes a table's tags, so they are read once."""
        if curses.PACK not in (*self._packs, *self._added):
            return curses.Twins(())
        tagged = self._shelved(OracleTable).filter(curses.TAGGED)
        return curses.Twins(tagged.values_list("key", "tags"))

    def expand(self, text: str) -> str:
        """The same Markdown, with the tables that it embeds written out."""
        return embeds.expand(text, find_table=self.table, tables_inside=self.tables)

    def _move_in_place_of(self, key: str) -> Move | None:
        """A part that was taken may link to its pack's version of a move, which was not."""
        left_out = Move.objects.filter(pack__in=self._parts, key__in=_spellings(key)).first()
        found = (_find(key, self._shelved(Move)) for key in (left_out.replaces if left_out else ()))
        return next(filter(None, found), None) or self._namesake(key)

    def _namesake(self, key: str) -> Move | None:
        """A part of another ruleset links to that one's moves. The game's in that role answer."""
        path, _slash, name = key.rpartition("/")
        lenders = Pack.objects.filter(pk__in=self._parts).exclude(ruleset=self._ruleset)
        rulesets = lenders.values_list("ruleset", flat=True)
        if "\0" in key or not any(path.startswith(f"move:{each}/") for each in rulesets):
            return None
        name = self._by_role.get(name, (name,))[0]
        own = self._shelved(Move).filter(asset=None, key__endswith=f"/{name}").first()
        return own and _find(own.key, self._shelved(Move))

    def _unlisted_tables(self) -> QuerySet[OracleTable]:
        """What a part that was taken, or an asset in play, may call for. They replace nothing."""
        held_from = Asset.objects.filter(pk__in=self._held).values("pack")
        in_assets = Q(pack__in=held_from, printed_in__startswith="asset")
        in_part = Q(pack__in=self._parts) | Q(pack__key__in=self._borrows)
        return OracleTable.objects.filter(in_part | in_assets).defer("original")

    def _shelved(self, model: type[E]) -> QuerySet[E]:
        """In order of precedence: the game's packs, added ones as installed, a campaign's own."""
        added = Q(pack__in=[pk for pk in self._extra_pack_ids if pk not in self._parts])
        # A campaign's own pack has no ruleset.
        of_this_ruleset = Q(pack__ruleset__in=(self._ruleset, ""))
        if model is OracleTable:
            added &= of_this_ruleset | Q(printed_in="")
        elif model is not OracleCollection:
            added &= of_this_ruleset
        for pack_id, parts in self._parts.items():
            added |= taken(model, pack_id, parts)
        if model is Move:
            added |= Q(asset__in=self._held)
        precedence = Case(
            *(When(pack__key=key, then=place) for place, key in enumerate(self._packs)),
            When(pack__kind=Pack.Kind.PRIVATE, then=len(self._packs) + 1),
            default=len(self._packs),
        )
        entries = model._default_manager.filter(self._unasked(model) | added)
        return entries.order_by(precedence, "pack_id", "position")

    def _unasked(self, model: type[Printed]) -> Q:
        whole = [key for key in self._packs if key not in self._borrows]
        entries = Q(pack__key__in=whole)
        for key, assets in self._borrows.items():
            entries |= borrowed(model, key, assets)
        if model in (OracleTable, OracleCollection) and DEFAULT_PACK not in whole:
            entries |= Q(pack__key=DEFAULT_PACK, official=False)
        return entries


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
