from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from forge.library.datasworn.tree import DEEPEST_COLLECTION
from forge.library.editor.forms import CollectionField
from forge.library.models import DEFAULT_PACK, OracleCollection, Pack
from forge.library.tables import editing
from forge.rules.refusal import Refusal

from .common import ForgeAdmin, PackFilter, mentions, search_words


def _listed() -> QuerySet[OracleCollection]:
    return OracleCollection.objects.filter(pack__in=Pack.objects.listed())


class CollectionForm(forms.ModelForm[OracleCollection]):
    parent = CollectionField(_listed(), label=_("Inside"), required=False, empty_label=_("None"))

    class Meta:
        model = OracleCollection
        fields = ["name", "parent", "summary"]

    def clean_parent(self) -> OracleCollection | None:
        parent: OracleCollection | None = self.cleaned_data["parent"]
        lineage = parent.lineage if parent else []
        if self.instance in lineage:
            raise forms.ValidationError(_("A collection can’t be inside itself."))
        if len(lineage) >= DEEPEST_COLLECTION:
            raise forms.ValidationError(_("That would nest collections too deeply."))
        if not self.instance.pk:
            try:
                self.instance.pack = parent.pack if parent else editing.site_pack()
            except Refusal as refusal:
                raise forms.ValidationError(str(refusal)) from refusal
        elif parent != self.instance.parent and self._pack_key(parent) != self.instance.pack.key:
            raise forms.ValidationError(_("A collection can’t be moved to another pack."))
        return parent

    @staticmethod
    def _pack_key(parent: OracleCollection | None) -> str:
        return parent.pack.key if parent else DEFAULT_PACK


class CollectionAdmin(ForgeAdmin[OracleCollection]):
    """A pack's own collections can only be looked at, since its next update rewrites them."""

    form = CollectionForm
    list_display = ("name", "parent", "pack")
    list_filter = (("pack", PackFilter),)
    list_select_related = ("pack", "parent")
    search_fields = ("name",)
    search_help_text = _("Search collections")

    def get_queryset(self, request: HttpRequest) -> QuerySet[OracleCollection]:
        return _listed()

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[OracleCollection], search_term: str
    ) -> tuple[QuerySet[OracleCollection], bool]:
        return queryset.filter(*(mentions(w, "name") for w in search_words(search_term))), False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_change_permission(request, obj) and not (obj and obj.official)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and obj.official)

    def save_model(
        self, request: HttpRequest, obj: OracleCollection, form: Any, change: bool
    ) -> None:
        if not change:
            obj.key = editing.new_key("oracle_collection", obj.name)
            obj.position = editing.AFTER_THE_BOOK
        obj.save()

    def delete_model(self, request: HttpRequest, obj: OracleCollection) -> None:
        """What it held moves up, so that nothing is left in a pack with no collection to say so."""
        obj.tables.update(collection=obj.parent)
        obj.collections.update(parent=obj.parent)
        obj.delete()
