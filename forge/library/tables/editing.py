"""Saving a table. Every save is kept as a version, and a pack's own words are never lost."""

import secrets
from collections.abc import Iterable, Mapping
from typing import Any

from django.db import transaction
from django.db.models import Max, Q
from django.utils.text import slugify
from django.utils.translation import gettext as _

from forge.library import ids
from forge.library.models import (
    DEFAULT_PACK,
    OracleCollection,
    OracleRow,
    OracleTable,
    Pack,
    TableVersion,
)
from forge.library.oracles import Answer, OracleRoller
from forge.library.shelf import Shelf
from forge.rules.dice import Dice
from forge.rules.refusal import Refusal

from .draft import Draft

BATCH = 500
# Home-made things sort after all that came with their pack.
AFTER_THE_BOOK = 1_000_000


class EditConflict(Refusal):
    """Somebody else saved the table while this editor had it open."""


def new_key(id_type: str, name: str, ending: str = "") -> str:
    slug = slugify(name).replace("-", "_")[:40] or "untitled"
    return f"{id_type}:home_made/{slug}_{ending or secrets.token_hex(4)}"


def site_pack() -> Pack:
    """Where a table goes for every campaign to see."""
    if pack := Pack.objects.filter(key=DEFAULT_PACK).first():
        return pack
    raise Refusal(
        _("The site’s tables are kept beside the rulebook’s. Add the pack “%(key)s” first.")
        % {"key": DEFAULT_PACK}
    )


def place(table: OracleTable, collection: OracleCollection | None) -> None:
    """One of the site's home-made tables belongs to its collection's pack, or else to the site."""
    table.collection = collection
    if not table.official:
        table.pack = collection.pack if collection else site_pack()


def with_all_they_replace(keys: Iterable[str], own_pack: Pack) -> list[str]:
    """What a stand-in must name, to go on standing in once those between are switched off."""
    tables = OracleTable.objects.filter(Q(pack__in=Pack.objects.listed()) | Q(pack=own_pack))
    found = list(keys)
    while True:
        replaced = tables.filter(key__in=found).values_list("replaces", flat=True)
        further = [key for each in replaced for key in each if key not in found]
        if not further:
            return found
        found += dict.fromkeys(further)


def latest_version(table: OracleTable) -> int:
    return (table.pk and table.versions.aggregate(latest=Max("number"))["latest"]) or 0


@transaction.atomic
def save(
    table: OracleTable, draft: Draft, *, author: str, note: str = "", began_at: int | None = None
) -> None:
    """`table` brings its pack and collection. `began_at` is the version that was being edited."""
    if table.pk:
        _keep_what_is_there(table, began_at)
    _write(table, draft)
    snapshot = table.snapshot(table.rows.all())
    _add_version(table, snapshot, author, note)
    if snapshot == table.original:
        table.original = None
        table.save(update_fields=["original"])


def require_deletable(table: OracleTable) -> None:
    if table.official:
        raise Refusal(
            _(
                "%(table)s came with its pack, and moves and other tables may roll on it. "
                "It can be edited and put back, but not deleted."
            )
            % {"table": table}
        )


def restore(table: OracleTable, version: TableVersion, *, author: str) -> None:
    note = _("Restored version %(number)d") % {"number": version.number}
    _return_to(table, version.snapshot, author, note)


@transaction.atomic
def put_back(table: OracleTable, *, author: str) -> None:
    """Make an edited table its pack's again, so that it follows the pack's updates."""
    if table.original is None:
        raise Refusal(_("%(table)s is already as its pack has it.") % {"table": table})
    _return_to(table, table.original, author, _("Put back to the original"))
    table.original = None
    table.save(update_fields=["original"])


def try_out(table: OracleTable, draft: Draft, shelf: Shelf, dice: Dice) -> Answer:
    """Roll a draft just as it would be rolled once saved, and leave no trace."""
    with transaction.atomic():
        trial = OracleTable(pack=table.pack)
        _write(trial, draft)
        roller = OracleRoller(lambda k: trial if k == table.key else shelf.table(k), dice)
        answer = roller.ask(trial)
        transaction.set_rollback(True)
    return answer


def _keep_what_is_there(table: OracleTable, began_at: int | None) -> None:
    stored = OracleTable.objects.select_for_update().filter(pk=table.pk).first()
    if stored is None:
        raise Refusal(_("Somebody has deleted this table."))
    latest = stored.versions.first()
    if latest and began_at is not None and latest.number != began_at:
        raise EditConflict(
            _(
                "%(author)s saved this table while you were editing it. Yours is not saved yet: "
                "save again to replace theirs, which stays among the versions."
            )
            % {"author": latest.author}
        )
    table.original = stored.original
    if stored.official and stored.original is None:
        table.original = stored.snapshot(stored.rows.all())
        if latest is None or latest.snapshot != table.original:
            _add_version(stored, table.original, stored.pack.title, _("As published"))


def _return_to(table: OracleTable, snapshot: Mapping[str, Any], author: str, note: str) -> None:
    keys = ids.spellings(snapshot["collection"]) if snapshot.get("collection") else ()
    may_change_pack = not table.official and table.pack.kind != Pack.Kind.PRIVATE
    packs = Pack.objects.listed() if may_change_pack else [table.pack]
    collection = OracleCollection.objects.filter(pack__in=packs, key__in=keys).first()
    # A collection that has gone since leaves the table where it is.
    if collection or not keys:
        table.collection = collection
        if may_change_pack:
            place(table, collection)
    save(table, Draft.from_snapshot(snapshot), author=author, note=note)


def _write(table: OracleTable, draft: Draft) -> None:
    for name in OracleTable.EDITABLE:
        setattr(table, name, getattr(draft, name))
    if not table.pk:
        table.key = table.key or new_key("oracle_rollable", draft.name)
        table.position = AFTER_THE_BOOK
    table.save()
    table.rows.all().delete()
    rows = (OracleRow(table=table, position=n, **row.values) for n, row in enumerate(draft.rows))
    OracleRow.objects.bulk_create(rows, batch_size=BATCH)


def _add_version(table: OracleTable, snapshot: dict[str, Any], author: str, note: str) -> None:
    number = latest_version(table) + 1
    table.versions.create(number=number, snapshot=snapshot, author=author, note=note)
