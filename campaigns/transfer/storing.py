"""Stores a checked export as a new campaign.

Ids are taken first and rows are inserted in plain SQL, which is far quicker than model instances.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import Any

from django.db import DEFAULT_DB_ALIAS, IntegrityError, connection, connections
from django.db.models import Model
from django.utils.translation import gettext as _

from campaigns.models import Campaign, PackInUse
from campaigns.transfer import history
from campaigns.transfer.contents import BY_LABEL, EXPORTED
from campaigns.transfer.drafts import Draft, Drafts
from campaigns.transfer.exported_model import OWN_PACK, Column, ExportedModel, Holds, Printed
from campaigns.transfer.mistakes import mistake
from campaigns.transfer.reading import Export
from forge.accounts.models import User
from forge.library import ids as keys
from forge.library.models import Pack
from forge.library.shelf import Shelf
from forge.rules.game import Game
from forge.rules.games import GAMES
from forge.rules.refusal import Refusal

Ids = dict[str, dict[int | Printed | None, int | None]]


def store(export: Export, drafts: Drafts) -> tuple[Draft, list[str]]:
    installed = {pack.key: pack for pack in Pack.objects.listed()}
    ids: Ids = {table.label: {None: None} for table in EXPORTED}
    campaigns, *tables = EXPORTED
    [heading] = export.rows[campaigns.label]
    game = GAMES[heading.game_key]
    _find_printed(export, game, installed, ids)

    draft = drafts.begin(heading.name, game)
    ids[campaigns.label][heading.id] = draft.campaign.pk
    with draft.step():
        values = {column.name: getattr(heading, column.name) for column in campaigns.columns}
        Campaign.objects.filter(pk=draft.campaign.pk).update(**values)
        for key, pack in installed.items():
            if key in export.packs:
                parts = export.parts.get(key)
                PackInUse.objects.create(campaign=draft.campaign, pack=pack, parts=parts)
        for table in tables:
            numbers = [row.id for row in export.rows[table.label]]
            ids[table.label].update(zip(numbers, _take_ids(table.model, len(numbers)), strict=True))
    for table in tables:
        _insert(draft, table, export.rows[table.label], ids)
    for table in tables:
        _link_ahead(draft, table, export.rows[table.label], ids)
    return draft, _report(export, game, installed)


def _find_printed(export: Export, game: Game, installed: dict[str, Pack], ids: Ids) -> None:
    held = {printed.pack for _label, printed in export.printed}
    missing = {*(held - set(installed)), *Shelf.of(game).missing_packs()}
    if held - set(installed):
        raise _lacking(missing)
    for label, printed in export.printed:
        stored = BY_LABEL[label].model._default_manager.filter(pack=installed[printed.pack])
        found = stored.filter(key__in=keys.spellings(printed.key))
        ids[label][printed] = found.values_list("pk", flat=True).first()
        if ids[label][printed] is None:
            # Of a game's pack, the site may have stored only the oracles.
            if printed.pack in missing and not stored.exists():
                raise _lacking(missing)
            raise Refusal(
                _(
                    "This campaign needs %(key)s, which this site’s edition of the pack %(pack)s "
                    "doesn’t have. Nothing was imported."
                )
                % {"key": printed.key, "pack": printed.pack}
            )


def _lacking(packs: set[str]) -> Refusal:
    return Refusal(
        _(
            "This campaign needs packs that this site doesn’t have: %s. The site’s owner can "
            "add them with `forge add_content`. Nothing was imported."
        )
        % ", ".join(sorted(packs)[:20])
    )


def _take_ids(model: type[Model], count: int) -> Sequence[int]:
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            next_id = "nextval(pg_get_serial_sequence(%s, 'id'))"
            cursor.execute(f"SELECT {next_id} FROM generate_series(1, %s)", [table, count])
            return sorted(pk for (pk,) in cursor.fetchall())
        # SQLite gives out ids above the one in this table, so raising it keeps these for us.
        cursor.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = %s", [table])
        [last] = cursor.fetchone()
        cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
        cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last + count])
        return range(last + 1, last + 1 + count)


def _insert(draft: Draft, table: ExportedModel, rows: list[Any], ids: Ids) -> None:
    meta, quote = table.model._meta, connection.ops.quote_name
    parents = {"campaign": draft.campaign.pk, OWN_PACK: draft.campaign.own_pack.pk}
    given = {**table.resets, **{name: pk for name, pk in parents.items() if name == table.path}}
    constants = [(f, given[f.name]) for f in meta.concrete_fields if f.name in given]
    same = [field.get_db_prep_save(value, connection) for field, value in constants]
    written = [column for column in table.columns if not _points_ahead(table, column)]
    fields = [meta.pk, *(c.field for c in written), *(field for field, _value in constants)]
    readers = [(column.name, _reader(column, ids, draft.owner)) for column in written]
    values = (
        [ids[table.label][row.id], *[read(getattr(row, name)) for name, read in readers], *same]
        for row in rows
    )
    columns = ", ".join(quote(str(field.column)) for field in fields)
    slots = ", ".join(["%s"] * len(fields))
    _write(draft, table, f"INSERT INTO {quote(meta.db_table)} ({columns}) VALUES ({slots})", values)


def _points_ahead(table: ExportedModel, column: Column) -> bool:
    """Whether it may name a row that is stored later. Each step's keys are checked as it ends."""
    labels = list(BY_LABEL)
    return column.field.is_relation and column.target in labels[labels.index(table.label) :]


def _link_ahead(draft: Draft, table: ExportedModel, rows: list[Any], ids: Ids) -> None:
    quote = connection.ops.quote_name
    for column in filter(partial(_points_ahead, table), table.columns):
        values = (
            [ids[column.target][target], ids[table.label][row.id]]
            for row in rows
            if (target := getattr(row, column.name))
        )
        names = quote(table.model._meta.db_table), quote(str(column.field.column))
        _write(draft, table, "UPDATE {} SET {} = %s WHERE id = %s".format(*names), values)


def _write(draft: Draft, table: ExportedModel, statement: str, values: Iterable[list[Any]]) -> None:
    remaining = iter(values)
    try:
        while some := list(islice(remaining, table.at_a_time)):
            with draft.step(), connection.cursor() as cursor:
                cursor.executemany(statement, some)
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


def _report(export: Export, game: Game, installed: dict[str, Pack]) -> list[str]:
    held = {printed.pack for _label, printed in export.printed}
    needed = sorted({*game.packs, *export.packs, *held})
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
