"""Saves a pack: all or nothing, and over its earlier self without disturbing any campaign."""

from collections.abc import Sequence
from typing import TypeVar

from django.db import transaction
from django.db.models import Model, Q, QuerySet

from . import ids
from .datasworn import Contents
from .models import (
    Ability,
    Asset,
    AtlasEntry,
    Encounter,
    Move,
    OracleCollection,
    OracleRow,
    OracleTable,
    Pack,
    Printed,
    Rarity,
    ReadySite,
    SiteCard,
    Truth,
    TruthOption,
)

M = TypeVar("M", bound=Model)
E = TypeVar("E", bound=Printed)

BATCH = 500
# The tables that an update may rewrite: neither edited nor home-made.
AS_PUBLISHED = Q(official=True, original__isnull=True)


@transaction.atomic
def save(contents: Contents) -> Pack:
    pack = contents.pack
    # This also locks the pack's row, so two loads of one pack take turns.
    _upsert(Pack, [pack], by=["key"])

    # Never deleted: a character may hold one, or get it back by undoing a discard.
    _sync(Asset, pack, contents.assets).update(withdrawn=True)
    _upsert(Ability, contents.abilities, by=["asset", "position"])
    abilities = Ability.objects.filter(asset__pack=pack, asset__withdrawn=False)
    _others(abilities, contents.abilities).delete()
    _sync(Move, pack, contents.moves).exclude(asset__withdrawn=True).delete()

    _sync(Truth, pack, contents.truths).delete()
    _upsert(TruthOption, contents.truth_options, by=["truth", "position"])
    _others(TruthOption.objects.filter(truth__pack=pack), contents.truth_options).delete()
    _sync(Encounter, pack, contents.encounters).delete()
    _sync(AtlasEntry, pack, contents.atlas).delete()
    _sync(SiteCard, pack, contents.site_cards).delete()
    _sync(ReadySite, pack, contents.sites).delete()
    _sync(Rarity, pack, contents.rarities).delete()

    _save_oracles(contents)
    return pack


def _save_oracles(contents: Contents) -> None:
    pack = contents.pack
    _follow_moved_ids(OracleCollection, pack, contents.collections)
    _follow_moved_ids(OracleTable, pack, contents.tables)
    dropped_collections = _sync_collections(pack, contents.collections)

    edited = OracleTable.objects.filter(pack=pack).exclude(AS_PUBLISHED)
    kept = {table.key: table for table in edited}
    tables = []
    for table in contents.tables:
        if ours := kept.get(table.key):
            ours.original = table.snapshot(contents.rows[table.key])
            ours.official, ours.replaces, ours.position = True, table.replaces, table.position
            ours.save()
        else:
            tables.append(table)

    _sync(OracleTable, pack, tables).filter(AS_PUBLISHED).delete()
    # Nothing points at a row, and an edition may number them differently.
    OracleRow.objects.filter(table__in=tables).delete()
    for table in tables:
        for row in contents.rows[table.key]:
            row.table_id = table.pk
    OracleRow.objects.bulk_create(
        [row for table in tables for row in contents.rows[table.key]], batch_size=BATCH
    )
    dropped_collections.filter(official=True, tables=None).delete()


def _sync_collections(
    pack: Pack, collections: list[OracleCollection]
) -> QuerySet[OracleCollection]:
    # A collection can be saved only once the one that it is inside has a primary key.
    level = [collection for collection in collections if collection.parent is None]
    while level:
        _upsert(OracleCollection, level, by=["key", "pack"])
        keys = {collection.key for collection in level}
        level = [each for each in collections if each.parent and each.parent.key in keys]
    return _others(OracleCollection.objects.filter(pack=pack), collections)


def _follow_moved_ids(model: type[E], pack: Pack, entries: Sequence[E]) -> None:
    """Rename what another edition knows by another id, so that its edits and pins carry over."""
    stored = model._default_manager.filter(pack=pack)
    stored_keys = set(stored.filter(key__in=ids.MOVED).values_list("key", flat=True))
    new_keys = {entry.key for entry in entries}
    for key in stored_keys - new_keys:
        if ids.MOVED[key] in new_keys - stored_keys:
            stored.filter(key=key).update(key=ids.MOVED[key])


def _sync(model: type[E], pack: Pack, entries: Sequence[E]) -> QuerySet[E]:
    """Save these by their keys, and return those that the pack no longer has."""
    _upsert(model, entries, by=["key", "pack"])
    return _others(model._default_manager.filter(pack=pack), entries)


def _upsert(model: type[M], rows: Sequence[M], *, by: list[str]) -> None:
    fields = [field.name for field in model._meta.concrete_fields if not field.primary_key]
    model._default_manager.bulk_create(
        rows,
        batch_size=BATCH,
        update_conflicts=True,
        unique_fields=by,
        update_fields=[name for name in fields if name not in by],
    )


def _others(stored: QuerySet[M], saved: Sequence[M]) -> QuerySet[M]:
    dropped = set(stored.values_list("pk", flat=True)) - {row.pk for row in saved}
    return stored.filter(pk__in=dropped)
