"""Adds several of a file's tables in one go, each in its collection."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache

from django.db import transaction

from forge.library import ids
from forge.library.models import OracleCollection, OracleTable, Pack
from forge.rules.refusal import Refusal

from . import calls, editing
from .draft import Draft, Row
from .reading import Found


def sound(chosen: Sequence[Found], can_roll: Callable[[str], bool]) -> list[Found]:
    """Those that can be added together. Each of the others is given its `problem`."""
    exists = cache(can_roll)
    kept = [each for each in chosen if not each.problem]
    together = {each.key for each in kept}
    for each in kept:
        try:
            if each.draft:
                calls.require_known(each.draft, lambda key: key in together or exists(key))
        except Refusal as refusal:
            each.problem = str(refusal)
    # A table that has just dropped out may be one that another calls.
    return sound(kept, exists) if any(each.problem for each in kept) else kept


def keys_for(found: Sequence[Found], token: str) -> list[str]:
    """The same token gives the same keys, by which a second click finds the first one's tables."""
    seeds = (repr((token, n, each.path, each.draft)).encode() for n, each in enumerate(found))
    return [
        editing.new_key("oracle_rollable", each.name, hashlib.sha256(seed).hexdigest()[:8])
        for each, seed in zip(found, seeds, strict=True)
    ]


@transaction.atomic
def add(
    found: Sequence[Found], keys: Sequence[str], pack: Pack, *, author: str, maker_id: int | None
) -> None:
    @cache
    def collection(path: tuple[str, ...]) -> OracleCollection | None:
        return _collection(pack, collection(path[:-1]), path[-1]) if path else None

    renamed = {each.key: key for each, key in zip(found, keys, strict=True) if each.key}
    for each, key in zip(found, keys, strict=True):
        if each.draft:
            table = OracleTable(pack=pack, key=key, collection=collection(each.collection))
            table.made_by_id = maker_id
            editing.save(table, _calling(each.draft, renamed), author=author)


def _collection(pack: Pack, parent: OracleCollection | None, name: str) -> OracleCollection:
    place = {"pack": pack, "parent": parent, "name": name}
    return OracleCollection.objects.filter(**place).first() or OracleCollection.objects.create(
        **place, key=editing.new_key("oracle_collection", name), position=editing.AFTER_THE_BOOK
    )


def _calling(draft: Draft, renamed: Mapping[str, str]) -> Draft:
    """With the file's ids for its own tables changed to those that they have here."""

    def words(text: str) -> str:
        for key in {*(embed["key"] for embed in ids.EMBED.finditer(text))} & renamed.keys():
            text = text.replace(f">{key}}}}}", f">{renamed[key]}}}}}")
        for key in called & renamed.keys():
            text = text.replace(f"{key})", f"{renamed[key]})")
        return text

    def row(old: Row) -> Row:
        rolls = [c | {"oracle": renamed.get(c["oracle"], c["oracle"])} for c in old.oracle_rolls]
        template = {column: words(text) for column, text in old.template.items()}
        text, text2, text3 = map(words, old.texts)
        return Row(old.low, old.high, text, text2, text3, rolls, template)

    called = calls.called(draft)
    return replace(draft, rows=list(map(row, draft.rows))) if renamed else draft
