"""Stores a checked export as a new campaign.

Ids are taken first and rows are inserted in plain SQL. That lets rows point at each other in any
order, and holds SQLite's one write lock for a fraction of the time that model instances would.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from django.db import DEFAULT_DB_ALIAS, IntegrityError, connection, connections
from django.db.models import Model
from django.utils.translation import gettext as _

from campaigns.models import Campaign, Member, PackInUse
from campaigns.transfer import history
from campaigns.transfer.contents import BY_LABEL, EXPORTED
from campaigns.transfer.document import mistake
from campaigns.transfer.exported_model import OWN_PACK, Column, ExportedModel, Holds, Printed
from campaigns.transfer.reading import Export
from forge.accounts.models import User
from forge.library import ids as keys
from forge.library.models import DEFAULT_PACK, Pack
from forge.rules.refusal import Refusal

Ids = dict[str, dict[int | Printed | None, int | None]]


def store(export: Export, owner: User) -> tuple[Campaign, list[str]]:
    """Call it in a transaction."""
    installed = {pack.key: pack for pack in Pack.objects.listed()}
    ids: Ids = {table.label: {None: None} for table in EXPORTED}
    _find_printed(export, installed, ids)
    for table in EXPORTED:
        numbers = [row.id for row in export.rows[table.label]]
        ids[table.label].update(zip(numbers, _take_ids(table.model, len(numbers)), strict=True))

    [heading] = export.rows["campaigns.campaign"]
    own_pack = Pack.objects.create_private(heading.name)
    parents: dict[str, Any] = {
        "campaign": ids["campaigns.campaign"][heading.id],
        OWN_PACK: own_pack.pk,
    }
    for table in EXPORTED:
        _insert(table, export.rows[table.label], ids, parents, owner)

    campaign = Campaign.objects.get(pk=parents["campaign"])
    Member.objects.create(campaign=campaign, user=owner, role=Member.Role.OWNER)
    switched_on = [pack for key, pack in installed.items() if key in export.packs]
    for pack in [own_pack, *switched_on]:
        PackInUse.objects.create(campaign=campaign, pack=pack)
    return campaign, _report(export, installed)


def _find_printed(export: Export, installed: dict[str, Pack], ids: Ids) -> None:
    if missing := sorted({printed.pack for _label, printed in export.printed} - set(installed)):
        raise Refusal(
            _(
                "This campaign needs packs that this site doesn’t have: %s. The site’s owner can "
                "add them with `forge add_content`. Nothing was imported."
            )
            % ", ".join(missing[:20])
        )
    for label, printed in export.printed:
        found = BY_LABEL[label].model._default_manager.filter(
            pack=installed[printed.pack], key__in=keys.spellings(printed.key)
        )
        ids[label][printed] = found.values_list("pk", flat=True).first()
        if ids[label][printed] is None:
            raise Refusal(
                _(
                    "This campaign needs %(key)s, which this site’s edition of the pack %(pack)s "
                    "doesn’t have. Nothing was imported."
                )
                % {"key": printed.key, "pack": printed.pack}
            )


def _take_ids(model: type[Model], count: int) -> Sequence[int]:
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            next_id = "nextval(pg_get_serial_sequence(%s, 'id'))"
            cursor.execute(f"SELECT {next_id} FROM generate_series(1, %s)", [table, count])
            return sorted(pk for (pk,) in cursor.fetchall())
        # Nobody else can take one, since this transaction holds the write lock.
        cursor.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = %s", [table])
        [last] = cursor.fetchone()
        return range(last + 1, last + 1 + count)


def _insert(
    table: ExportedModel, rows: list[Any], ids: Ids, parents: dict[str, Any], owner: User
) -> None:
    meta, quote = table.model._meta, connection.ops.quote_name
    given = {**table.resets, **{name: pk for name, pk in parents.items() if name == table.path}}
    constants = [(f, given[f.name]) for f in meta.concrete_fields if f.name in given]
    same = [field.get_db_prep_save(value, connection) for field, value in constants]
    fields = [meta.pk, *(c.field for c in table.columns), *(field for field, _value in constants)]
    readers = [(column.name, _reader(column, ids, owner)) for column in table.columns]
    values = (
        [ids[table.label][row.id], *[read(getattr(row, name)) for name, read in readers], *same]
        for row in rows
    )
    columns = ", ".join(quote(str(field.column)) for field in fields)
    slots = ", ".join(["%s"] * len(fields))
    try:
        with connection.cursor() as cursor:
            insert = f"INSERT INTO {quote(meta.db_table)} ({columns}) VALUES ({slots})"
            cursor.executemany(insert, values)  # type: ignore[arg-type]  # a generator will do
    except IntegrityError as error:
        cause = str(error).splitlines()[0]
        raise mistake(table.label, _("its rows break a rule (%s)") % cause) from error


def _reader(column: Column, ids: Ids, owner: User) -> Callable[[Any], Any]:
    if column.target:
        return ids[column.target].__getitem__
    if column.holds is Holds.ACCOUNT:
        return lambda is_theirs: owner.pk if is_theirs else None
    # The `connection` proxy is slow to look through a million times.
    adapt = partial(column.field.get_db_prep_save, connection=connections[DEFAULT_DB_ALIAS])
    if column.holds is Holds.HISTORY:
        # The negative number of a deleted row is kept, since no row will ever have it.
        return lambda kept: adapt(history.stored(kept, lambda label, n: ids[label].get(n, n)))
    if column.field.get_internal_type() in ("JSONField", "DateField", "DateTimeField"):
        return adapt
    return lambda value: value


def _report(export: Export, installed: dict[str, Pack]) -> list[str]:
    held = {printed.pack for _label, printed in export.printed}
    needed = sorted({DEFAULT_PACK, *export.packs, *held})
    notes = [_("Packs that it uses: %s.") % ", ".join(needed)]
    if missing := [key for key in needed if key not in installed]:
        notes.append(
            _(
                "Not on this site: %s. Their moves and tables are missing until the site’s owner "
                "adds them with `forge add_content`, and you switch them on."
            )
            % ", ".join(missing)
        )
    if unplayed := [one.name for one in export.rows["characters.character"] if not one.player]:
        notes.append(
            _("Accounts don’t travel with a campaign. Invite your allies, then hand over: %s.")
            % ", ".join(unplayed)
        )
    if any(e.audience == "writer" and not e.user for e in export.rows["campaigns.entry"]):
        notes.append(_("Other players’ private notes are kept, and nobody here can read them."))
    return [*notes, _("Undo doesn’t reach back past the import.")]
