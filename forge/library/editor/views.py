"""Each view takes an editor, which has already checked who is asking."""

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

from .base import TableEditor
from .edit_page import EditPage

T = TypeVar("T")


def new(editor: TableEditor) -> HttpResponse:
    copied = None
    if key := editor.request.GET.get("copy"):
        copied = _or_404(editor.original(key) if key.isprintable() else None)
    return _answer(EditPage(editor, OracleTable(), copied))


def edit(editor: TableEditor, table_id: int) -> HttpResponse:
    return _answer(EditPage(editor, editor.table_or_404(table_id)))


def versions(editor: TableEditor, table_id: int) -> HttpResponse:
    table = editor.table_or_404(table_id)
    if editor.request.method == "POST":
        return _go_back(editor, table)
    listed = list(table.versions.defer("snapshot"))
    context: dict[str, object] = {"table": table, "versions": listed}
    if len(listed) > 1:
        query = editor.request.GET
        before = _version(table, query.get("before", str(listed[1].number)))
        after = _version(table, query.get("after", str(listed[0].number)))
        differences = comparing.differences(before.snapshot, after.snapshot)
        context |= {"before": before, "after": after, "differences": differences}
    return editor.render("versions", context)


def export(editor: TableEditor, table_id: int, ending: str) -> HttpResponse:
    return download(editor.table_or_404(table_id), ending)


def download(table: OracleTable, ending: str) -> HttpResponse:
    chosen = _or_404(FORMATS.get(ending))
    name = f"{slugify(table.name, allow_unicode=True)[:80] or 'oracle'}.{ending}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(chosen.write(table), content_type=chosen.content_type, headers=headers)


def delete(editor: TableEditor, table_id: int) -> HttpResponse:
    table = editor.table_or_404(table_id)
    try:
        editing.require_deletable(table)
    except Refusal as refusal:
        messages.error(editor.request, str(refusal))
        return redirect(editor.url("edit", table.pk))
    if editor.request.method != "POST":
        return editor.render("delete", {"table": table})
    _commit(editor, table.delete, _("Deleted the oracle “%(name)s”.") % {"name": table})
    return redirect(editor.url("list"))


def _answer(page: EditPage) -> HttpResponse:
    return page.post() if page.request.method == "POST" else page.get()


def _go_back(editor: TableEditor, table: OracleTable) -> HttpResponse:
    wanted = editor.request.POST.get("restore", "")
    if wanted == "original":
        sentence = _("Put the oracle “%(name)s” back to the original.") % {"name": table}
        _commit(editor, lambda: editing.put_back(table, author=editor.author), sentence)
    else:
        version = _version(table, wanted)
        words = _("Restored version %(number)d of the oracle “%(name)s”.")
        sentence = words % {"number": version.number, "name": table}
        _commit(editor, lambda: editing.restore(table, version, author=editor.author), sentence)
    return redirect(editor.url("edit", table.pk))


def _commit(editor: TableEditor, change: Callable[[], object], sentence: str) -> None:
    try:
        editor.commit(change, sentence)
    except Refusal as refusal:
        messages.error(editor.request, str(refusal))
    else:
        messages.success(editor.request, sentence)


def _version(table: OracleTable, number: str) -> TableVersion:
    if not (number.isascii() and number.isdigit() and len(number) < 10):
        raise Http404
    return get_object_or_404(table.versions, number=number)


def _or_404(found: T | None) -> T:
    if found is None:
        raise Http404
    return found
