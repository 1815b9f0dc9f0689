"""Writes a campaign as JSON, a row a line, holding only ids in memory."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import IO, Any

import msgspec
from django.db import connection, transaction

from campaigns.models import Campaign, Member
from campaigns.transfer import history
from campaigns.transfer.contents import BY_LABEL, EXPORTED, FORMAT, VERSION
from campaigns.transfer.exported_model import Column, ExportedModel, Holds, Printed
from campaigns.world import mentions
from forge.library.models import Pack

# PostgreSQL reorders the keys of JSON, so they are sorted for every database.
_encode = msgspec.json.Encoder(order="deterministic").encode


def export(campaign_id: int, file: IO[bytes], *, reader: Member | None = None) -> None:
    """With a reader, only what they may see. With none, everything, as the owner's."""
    with _one_moment():
        file.writelines(_Export(Campaign.objects.get(pk=campaign_id), reader).lines())


@contextmanager
def _one_moment() -> Iterator[None]:
    """Every query sees the same state, and nobody who is playing has to wait."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic():
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield
    else:
        # `atomic` would begin IMMEDIATE, which takes the site's one write lock.
        connection.cursor().execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.rollback()


class _Export:
    def __init__(self, campaign: Campaign, reader: Member | None) -> None:
        self.campaign, self.reader = campaign, reader
        self.account = (reader or campaign.members.get(role=Member.Role.OWNER)).user_id
        # Rows are numbered from 1, so a file tells nothing of the site or of what it leaves out.
        self.numbers: dict[str, dict[int, int]] = {}
        for table in EXPORTED:
            self.numbers[table.label] = {pk: n for n, pk in enumerate(self._ids(table), 1)}
        self.elsewhere: dict[tuple[str, int], int | Printed] = {}
        self.gone = count(-1, -1)

    def lines(self) -> Iterator[bytes]:
        in_use = self.campaign.packs.filter(pack__in=Pack.objects.listed())
        taken = dict(in_use.values_list("pack__key", "parts"))
        parts = {key: taken[key] for key in sorted(taken) if taken[key] is not None}
        yield b'{"format": %b, "version": %d, "packs": %b, %b"tables": {' % (
            _encode(FORMAT),
            VERSION,
            _encode(sorted(taken)),
            b'"parts": %b, ' % _encode(parts) if parts else b"",
        )
        for table in EXPORTED:
            yield b"%b\n%b: [" % (b"" if table is EXPORTED[0] else b",", _encode(table.label))
            for n, row in enumerate(self._rows(table)):
                yield (b",\n" if n else b"\n") + _encode(row)
            yield b"]"
        yield b"\n}}\n"

    def _ids(self, table: ExportedModel) -> Iterator[int]:
        """What hangs from a hidden row is hidden with it."""
        required = [c for c in table.columns if c.is_required_link and c.target in self.numbers]
        rows = table.rows(self.campaign, self.reader)
        for pk, *parents in rows.values_list("pk", *(c.name for c in required)).iterator():
            pairs = zip(required, parents, strict=True)
            if all(parent is None or parent in self.numbers[c.target] for c, parent in pairs):
                yield pk

    def _rows(self, table: ExportedModel) -> Iterator[Any]:
        numbers = self.numbers[table.label]
        writers = [(c.name, write) for c in table.columns if (write := self._writer(c))]
        names = [column.name for column in table.columns]
        rows = table.rows(self.campaign, self.reader).values("id", *names)
        for row in rows.iterator(table.at_a_time):
            if row["id"] in numbers:
                row["id"] = numbers[row["id"]]
                if row.get("former_names") and self._may_have_been_secret(table, row):
                    row["former_names"] = self._linked(row["former_names"])
                for name, write in writers:
                    row[name] = write(row[name])
                yield table.row_type(**row)

    def _may_have_been_secret(self, table: ExportedModel, row: dict[str, Any]) -> bool:
        """A secret keeps an old name while its maker's own notes link to it."""
        if self.reader is None or not hasattr(table.model._default_manager, "visible_to"):
            return False
        return row["user"] != self.account if "user" in row else not self.reader.keeps_secrets

    def _linked(self, names: list[str]) -> list[str]:
        return [name for name in names if self.reader and mentions.anywhere(self.reader, name)]

    def _writer(self, column: Column) -> Callable[[Any], Any] | None:
        match column.holds:
            case Holds.ACCOUNT:
                return lambda pk: pk == self.account
            case Holds.LINK:
                return self.numbers[column.target].get
            case Holds.LINK_OR_PRINTED:
                return lambda pk: pk and self._reference(column.target, pk)
            case Holds.HISTORY:
                return lambda changes: history.written(changes, self._reference)
        return None

    def _reference(self, label: str, pk: int) -> int | Printed:
        if pk in self.numbers[label]:
            return self.numbers[label][pk]
        if (label, pk) not in self.elsewhere:
            self.elsewhere[label, pk] = _printed(BY_LABEL[label], pk) or next(self.gone)
        return self.elsewhere[label, pk]


def _printed(table: ExportedModel, pk: int) -> Printed | None:
    if not table.is_in_own_pack:
        return None
    installed = table.model._default_manager.filter(pack__in=Pack.objects.listed(), pk=pk)
    return next((Printed(*keys) for keys in installed.values_list("pack__key", "key")), None)
