"""A shelf's tables, arranged as the book has them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from . import ids, replacing
from .models import OracleCollection, OracleTable

OWN, LOOSE, PRINTED = "own", "loose", "printed"


@dataclass(frozen=True)
class Listing:
    key: str
    name: str
    # The collections that it is inside, outermost first.
    path: tuple[str, ...]
    # The key of what it stands in for, or else its own.
    first_key: str

    @property
    def section(self) -> str:
        return " › ".join(self.path[1:])

    @property
    def where(self) -> str:
        return " › ".join(self.path)

    def answers_to(self, key: str) -> bool:
        return not {self.key, self.first_key}.isdisjoint(ids.spellings(key))

    def mentions(self, words: Sequence[str]) -> bool:
        text = f"{self.where} {self.name}".casefold()
        return all(word.casefold() in text for word in words)


@dataclass(frozen=True)
class Chapter:
    key: str
    name: str
    tables: list[Listing] = field(default_factory=list)


def arrange(
    tables: Sequence[OracleTable], collections: Sequence[OracleCollection], own_packs: set[int]
) -> list[Chapter]:
    """Both are in order of precedence. A replacement is listed where its original was."""
    homes = _homes(collections)
    hidden = replacing.replaced_collections(collections)
    chapters = {OWN: Chapter(OWN, _("This campaign’s tables"))}
    for first, table in replacing.places(tables):
        if table.official and table.collection_id in hidden:
            continue
        if first.collection_id in homes:
            key, path = homes[first.collection_id]
        elif first.printed_in:
            key, path = PRINTED, (_("In moves and truths"), _printer(first))
        else:
            key, path = LOOSE, (_("Other tables"),)
        if table.pack_id in own_packs:
            own = chapters[OWN]
            _key, inside = homes.get(table.collection_id or 0, (OWN, ()))
            own.tables.append(Listing(table.key, table.name, (own.name, *inside), first.key))
        if first.pack_id not in own_packs:
            chapter = chapters.setdefault(key, Chapter(key, path[0]))
            chapter.tables.append(Listing(table.key, table.name, path, first.key))
    for chapter in chapters.values():
        sections = {s: n for n, s in enumerate(dict.fromkeys(t.section for t in chapter.tables))}
        chapter.tables.sort(key=lambda t: (bool(t.section), sections[t.section]))
    in_order = sorted(chapters.values(), key=lambda chapter: chapter.key in (LOOSE, PRINTED))
    return [chapter for chapter in in_order if chapter.tables]


def _homes(collections: Sequence[OracleCollection]) -> dict[int, tuple[str, tuple[str, ...]]]:
    """Each collection's chapter and path. One that enhances or replaces another shares those."""
    by_id = {collection.pk: collection for collection in collections}
    by_key = {key: each for each in collections for key in ids.spellings(each.key)}

    pack_ids = list(dict.fromkeys(collection.pack_id for collection in collections))

    def home(collection: OracleCollection) -> tuple[str, tuple[str, ...]]:
        earlier_packs = pack_ids[: pack_ids.index(collection.pack_id)]
        for key in (*collection.enhances, *collection.replaces):
            # Only ever towards an earlier pack, so that no two can point at each other.
            if (joined := by_key.get(key)) and joined.pack_id in earlier_packs:
                return home(joined)
        if parent := by_id.get(collection.parent_id or 0):
            chapter, path = home(parent)
            return chapter, (*path, collection.name)
        return collection.key, (collection.name,)

    return {collection.pk: home(collection) for collection in collections}


def _printer(table: OracleTable) -> str:
    """The name of the move, asset or truth that prints a table, unless it is the table's own."""
    name = table.printed_in.rpartition("/")[2].partition(".")[0].replace("_", " ")
    return "" if name == table.name.lower() else name.capitalize()
