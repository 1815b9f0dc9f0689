from dataclasses import replace
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from forge.library.models import OracleCollection, OracleTable
from forge.library.notation import DiceExpression
from forge.library.tables import reading, shorthand
from forge.library.tables.draft import COLUMNS, Draft
from forge.rules.refusal import Refusal

LONGEST_DESCRIPTION = 20_000


class CollectionField(forms.ModelChoiceField[OracleCollection]):
    """Many collections share a name, so each is shown with those that it is inside."""

    def __init__(self, queryset: QuerySet[OracleCollection], **kwargs: Any) -> None:
        super().__init__(queryset.select_related("pack", "parent__parent"), **kwargs)

    def label_from_instance(self, obj: OracleCollection) -> str:
        return f"{obj.path} ({obj.pack})"


class TextField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class TableForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=255, required=False)
    dice = forms.CharField(
        label=_("Dice"),
        max_length=32,
        required=False,
        widget=forms.TextInput(attrs={"placeholder": _("as the rows suggest")}),
    )
    rows = TextField(
        label=_("Rows"),
        required=False,
        strip=False,
        help_text=_(
            "One a line, as “1-20 | A distress call”. "
            "Or paste from a PDF, a spreadsheet, Markdown or a plain list."
        ),
        widget=forms.Textarea(attrs={"rows": 16, "wrap": "off", "spellcheck": "false"}),
    )
    file = forms.FileField(
        label=_("Or read a file"),
        required=False,
        allow_empty_file=True,
        help_text=_("CSV, xlsx, Markdown, text, a zip, Datasworn, Foundry’s or Stargazer’s JSON."),
    )
    headings = forms.CharField(label=_("Column headings"), max_length=800, required=False)
    summary = TextField(
        label=_("Summary"),
        max_length=LONGEST_DESCRIPTION,
        required=False,
        widget=forms.Textarea(attrs={"rows": 2}),
    )
    description = TextField(
        label=_("Description"),
        max_length=LONGEST_DESCRIPTION,
        required=False,
        widget=forms.Textarea(attrs={"rows": 3}),
    )
    version = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def __init__(
        self,
        data: Any = None,
        files: Any = None,
        *,
        collections: QuerySet[OracleCollection] | None,
        replaceable: OracleTable | None,
        initial: dict[str, Any] | None = None,
    ) -> None:
        super().__init__(data, files, initial=initial)
        if collections is not None:
            self.fields["collection"] = CollectionField(
                collections, label=_("Collection"), required=False, empty_label=_("None")
            )
        if replaceable:
            label = gettext("Roll this in the place of %(table)s") % {"table": replaceable}
            self.fields["stands_in"] = forms.BooleanField(label=label, required=False)

    def clean_dice(self) -> str:
        dice: str = self.cleaned_data["dice"].replace(" ", "").lower()
        try:
            if dice:
                DiceExpression.parse(dice)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal
        return dice

    def require_valid(self) -> None:
        if not self.is_valid():
            raise Refusal(" ".join(f"{f.label}: {error}" for f in self for error in f.errors))

    def draft(self, labels: dict[str, str], *, evenly: bool = False) -> Draft:
        """`labels` are the column labels that the table has now."""
        data = self.cleaned_data
        read = reading.read_text(data["rows"], dice=data["dice"], evenly=evenly)
        typed = zip(COLUMNS, map(str.strip, shorthand.split(data["headings"])), strict=False)
        kept = {column: label for column, label in labels.items() if column not in COLUMNS}
        return replace(
            read,
            name=data["name"] or read.name,
            summary=data["summary"],
            description=data["description"],
            column_labels=kept | {c: label for c, label in typed if label} | read.column_labels,
        )


def fields_of(draft: Draft) -> dict[str, str]:
    """What the form shows for a draft."""
    labels = (shorthand.escape(draft.column_labels.get(column, "")) for column in COLUMNS)
    return {
        "name": draft.name,
        "dice": draft.dice,
        "rows": shorthand.write(draft.rows),
        "headings": " | ".join(labels).rstrip(" |"),
        "summary": draft.summary,
        "description": draft.description,
    }
