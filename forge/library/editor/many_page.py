"""Adding many tables: those of a file or a zip are listed, and those ticked are added."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from forge.library.models import OracleTable
from forge.library.tables import adding_many, reading
from forge.rules.refusal import Refusal

from .base import Repeated, TableEditor
from .uploads import DETAILS, Upload

PROBLEMS_NAMED = 10


class SourceForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("A file, or a zip of files"),
        required=False,
        allow_empty_file=True,
        help_text=gettext_lazy(
            "Markdown notes, CSV, xlsx, text, Foundry’s roll tables, Datasworn or Stargazer’s "
            "oracles, up to 5 MB. Folders and headings become collections."
        ),
    )
    pasted = forms.CharField(
        label=gettext_lazy("Or paste a note"),
        required=False,
        widget=forms.Textarea(attrs={"rows": 6, "spellcheck": "false"}),
    )


def many(editor: TableEditor) -> HttpResponse:
    request = editor.request
    form = SourceForm(request.POST or None, request.FILES or None)
    context: dict[str, Any] = {"table": OracleTable(), "form": form}
    if request.method != "POST":
        return editor.render("many", context)
    try:
        upload = context["upload"] = _upload(editor, form)
        found = context["found"] = upload.tables()
        is_asked = request.POST.get("do") in ("add", "add_all")
        # What has been read another way is looked over again.
        if is_asked and upload.encoding == request.POST.get("upload_encoding"):
            _add(editor, _chosen(editor, found))
            return redirect(editor.url("list"))
        adding_many.sound(found, editor.can_roll)
    except Refusal as refusal:
        context["refusal"] = refusal
    return editor.render("many", context, status=400 if "refusal" in context else 200)


def _upload(editor: TableEditor, form: SourceForm) -> Upload:
    if not form.is_valid():
        raise Refusal(" ".join(str(error) for field in form for error in field.errors))
    if file := form.cleaned_data["file"]:
        return Upload.of(file, dict.fromkeys(DETAILS, ""))
    if pasted := form.cleaned_data["pasted"]:
        return Upload(pasted.encode(), "", ())
    if "upload" in editor.request.POST:
        return Upload.sent_back(editor.request.POST)
    raise Refusal(_("Choose a file first, or paste a note."))


def _chosen(editor: TableEditor, found: list[reading.Found]) -> list[reading.Found]:
    posted = editor.request.POST
    if posted["do"] == "add_all":
        return [each for each in found if not each.problem]
    ticked = set(posted.getlist("tables"))
    return [each for number, each in enumerate(found) if str(number) in ticked]


def _add(editor: TableEditor, chosen: list[reading.Found]) -> None:
    tables = adding_many.sound(chosen, editor.can_roll)
    problems = [each.left_out for each in chosen if each.problem][:PROBLEMS_NAMED]
    if not tables:
        raise Refusal(" ".join(problems) or _("Tick at least one table."))
    keys = adding_many.keys_for(tables, editor.request.POST.get("token", ""))

    def add() -> None:
        if editor.tables().filter(key__in=keys).exists():
            raise Repeated(_("That was already done, so it was not done again."))
        pack, maker_id = editor.new_tables_pack(), editor.request.user.pk
        adding_many.add(tables, keys, pack, author=editor.author, maker_id=maker_id)

    sentence = ngettext("Added %d oracle table.", "Added %d oracle tables.", len(keys)) % len(keys)
    try:
        editor.commit(add, sentence)
    except Repeated:
        if not editor.tables().filter(key__in=keys).exists():
            raise
    messages.success(editor.request, sentence)
    for problem in problems:
        messages.warning(editor.request, problem)
