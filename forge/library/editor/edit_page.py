"""One request to the editor: what was typed, what it reads as, and what was asked of it."""

import hashlib
import secrets
from typing import Any

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from forge.htmx import htmx
from forge.library.models import OracleTable
from forge.library.tables import editing, reading, shorthand
from forge.library.tables.draft import Draft
from forge.library.tables.exporting import FORMATS
from forge.library.tables.reading.cleaning import LONGEST_NAME
from forge.rules.dice import FairDice
from forge.rules.refusal import Refusal

from .base import TableEditor
from .forms import TableForm, fields_of
from .preview import Preview
from .saving import require_known_calls, save_once
from .uploads import DETAILS, Upload

TEST_DICE = FairDice(secrets.randbelow)
MOST_TABLES_OFFERED = 300


class EditPage:
    def __init__(
        self, editor: TableEditor, table: OracleTable, copied: OracleTable | None = None
    ) -> None:
        self.editor, self.request = editor, editor.request
        self.table, self.copied = table, copied
        # What the page starts from: the table itself, the one being copied, or nothing.
        self.source = copied or table
        self.shown: dict[str, Any] = {}

    def get(self) -> HttpResponse:
        initial: dict[str, Any] = {"collection": self.source.collection_id}
        if self.source.pk:
            draft = Draft.of(self.source)
            initial |= fields_of(draft) | {"version": editing.latest_version(self.table)}
            self.shown["preview"] = Preview(draft)
        if self.copied:
            initial["name"] = (_("%(table)s (copy)") % {"table": self.copied})[:LONGEST_NAME]
        self.form = self._form(initial=initial)
        return self._page()

    def post(self) -> HttpResponse:
        self.form = self._form(self.request.POST, self.request.FILES)
        try:
            if self._do(self.request.POST.get("do", "")):
                return redirect(self.editor.url("edit", self.table.pk))
        except Refusal as refusal:
            self.shown["refusal"] = refusal
            if isinstance(refusal, editing.EditConflict):
                self._rebind(version=editing.latest_version(self.table))
        return self._page()

    def _do(self, asked: str) -> bool:
        """True once the table is saved."""
        self.form.require_valid()
        # What comes from a file is always looked over before it is saved.
        if found := self._uploaded():
            self._show_uploaded(found)
            return False
        draft = self.form.draft(self.source.column_labels, evenly=asked == "spread")
        self.shown |= {"preview": Preview(draft), "seen": _digest(draft)}
        if asked == "spread":
            self._show(draft)
        elif asked == "test":
            self._place()
            require_known_calls(self.editor, self.source, draft)
            shelf = self.editor.shelf(self.table)
            self.shown["answer"] = editing.try_out(self.table, draft, shelf, TEST_DICE)
        elif asked == "save":
            self._save(draft)
        return asked == "save"

    def _uploaded(self) -> list[Draft]:
        typed = self.form.cleaned_data
        if chosen := self.request.POST.get("chosen"):
            draft = reading.read_text(chosen)
            for name in DETAILS:
                setattr(draft, name, typed[name] or getattr(draft, name))
            return [draft]
        file = typed["file"]
        upload = Upload.of(file, typed) if file else Upload.to_read_again(self.request.POST)
        if upload is None:
            return []
        self.shown["upload"] = upload
        return upload.drafts(typed)

    def _show_uploaded(self, found: list[Draft]) -> None:
        if len(found) > 1:
            offered = found[:MOST_TABLES_OFFERED]
            self.shown["offered"] = [(each, shorthand.write_titled(each)) for each in offered]
            return
        self._show(found[0])

    def _show(self, draft: Draft) -> None:
        """Write a draft into the form, with its faults named by the lines that it has there."""
        self._rebind(**fields_of(draft))
        self.form.require_valid()
        retyped = self.form.draft(self.source.column_labels)
        retyped.notes = draft.notes
        self.shown["preview"] = Preview(retyped)

    def _save(self, draft: Draft) -> None:
        if self.shown["preview"].faults:
            raise Refusal(_("Not saved yet: every roll of the dice needs exactly one row."))
        if not draft.name:
            raise Refusal(_("Not saved yet: give the table a name."))
        if draft.notes and self.request.POST.get("seen") != _digest(draft):
            raise Refusal(_("Not saved yet: check how this was read, and then save again."))
        self._place()
        began_at = self.form.cleaned_data["version"]
        self.table = save_once(self.editor, self.table, draft, began_at, copied=self.copied)
        messages.success(self.request, _("Saved “%(name)s”.") % {"name": draft.name})

    def _place(self) -> None:
        table, data = self.table, self.form.cleaned_data
        if "collection" in data:
            editing.place(table, data["collection"])
        elif not table.pk:
            table.pack = self.editor.new_tables_pack()
        if "stands_in" in data:
            replaced = (table.replaces or [self.source.key]) if data["stands_in"] else []
            table.replaces = editing.with_all_they_replace(replaced, table.pack)

    def _rebind(self, **fields: object) -> None:
        data = QueryDict(mutable=True)
        data.update({**self.request.POST.dict(), **{k: str(v) for k, v in fields.items()}})
        self.form = self._form(data)

    def _form(self, *bound: Any, initial: dict[str, Any] | None = None) -> TableForm:
        replaceable = None
        if self.editor.offers_replacing:
            replaced = OracleTable.objects.filter(key__in=self.table.replaces).first()
            replaceable = self.copied or replaced
        return TableForm(
            *bound,
            collections=self.editor.collections(self.table),
            replaceable=replaceable,
            initial={**(initial or {}), "stands_in": bool(self.table.replaces)},
        )

    def _page(self) -> HttpResponse:
        # The page's help calls on two tables that the game is sure to have.
        examples = dict(zip(("rolled", "filled_in"), self.editor.game.oracles.twist, strict=False))
        context = {"table": self.table, "form": self.form, "examples": examples, **self.shown}
        if htmx(self.request).target == "preview":
            return self.editor.render("preview", context)
        if self.table.pk:
            context["exports"] = [
                (each.name, self.editor.url("export", self.table.pk, ending))
                for ending, each in FORMATS.items()
            ]
        return self.editor.render("edit", context, status=400 if "refusal" in context else 200)


def _digest(draft: Draft) -> str:
    """Sent back with a save, to show that these very rows have been previewed."""
    return hashlib.sha256(shorthand.write(draft.rows).encode()).hexdigest()
