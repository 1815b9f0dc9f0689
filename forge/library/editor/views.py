"""Each view takes a desk, which has already checked who is asking."""

from collections.abc import Callable
from typing import TypeVar

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from forge.library.models import OracleTable, TableVersion
from forge.library.tables import comparing, editing
from forge.library.tables.exporting import FORMATS
from forge.rules.refusal import Refusal

from .desk import Desk
from .visit import Visit

T = TypeVar("T")


def new(desk: Desk) -> HttpResponse:
    copied = None
    if key := desk.request.GET.get("copy"):
        copied = _or_404(desk.original(key) if key.isprintable() else None)
    return _answer(Visit(desk, OracleTable(), copied))


def edit(desk: Desk, table_id: int) -> HttpResponse:
    return _answer(Visit(desk, desk.table_or_404(table_id)))


def versions(desk: Desk, table_id: int) -> HttpResponse:
    table = desk.table_or_404(table_id)
    if desk.request.method == "POST":
        return _go_back(desk, table)
    listed = list(table.versions.defer("snapshot"))
    context: dict[str, object] = {"table": table, "versions": listed}
    if len(listed) > 1:
        query = desk.request.GET
        before = _version(table, query.get("before", str(listed[1].number)))
        after = _version(table, query.get("after", str(listed[0].number)))
        differences = comparing.differences(before.snapshot, after.snapshot)
        context |= {"before": before, "after": after, "differences": differences}
    return desk.render("versions", context)


def export(desk: Desk, table_id: int, ending: str) -> HttpResponse:
    return download(desk.table_or_404(table_id), ending)


def download(table: OracleTable, ending: str) -> HttpResponse:
    chosen = _or_404(FORMATS.get(ending))
    name = f"{slugify(table.name, allow_unicode=True)[:80] or 'oracle'}.{ending}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(chosen.write(table), content_type=chosen.content_type, headers=headers)


def delete(desk: Desk, table_id: int) -> HttpResponse:
    table = desk.table_or_404(table_id)
    if desk.request.method != "POST":
        return desk.render("delete", {"table": table})
    _commit(desk, table.delete, _("Deleted the oracle “%(name)s”.") % {"name": table})
    return redirect(desk.url("list"))


def _answer(visit: Visit) -> HttpResponse:
    return visit.answer() if visit.request.method == "POST" else visit.open()


def _go_back(desk: Desk, table: OracleTable) -> HttpResponse:
    wanted = desk.request.POST.get("restore", "")
    if wanted == "original":
        sentence = _("Put the oracle “%(name)s” back to the original.") % {"name": table}
        _commit(desk, lambda: editing.put_back(table, author=desk.author), sentence)
    else:
        version = _version(table, wanted)
        words = _("Restored version %(number)d of the oracle “%(name)s”.")
        sentence = words % {"number": version.number, "name": table}
        _commit(desk, lambda: editing.restore(table, version, author=desk.author), sentence)
    return redirect(desk.url("edit", table.pk))


def _commit(desk: Desk, change: Callable[[], object], sentence: str) -> None:
    try:
        desk.commit(change, sentence)
    except Refusal as refusal:
        messages.error(desk.request, str(refusal))
    else:
        messages.success(desk.request, sentence)


def _version(table: OracleTable, number: str) -> TableVersion:
    if not (number.isascii() and number.isdigit() and len(number) < 10):
        raise Http404
    return get_object_or_404(table.versions, number=number)


def _or_404(found: T | None) -> T:
    if found is None:
        raise Http404
    return found
