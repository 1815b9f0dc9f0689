from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model
from django.forms import Media
from django.http import HttpRequest

from forge.library.models import Pack

M = TypeVar("M", bound=Model)


class ForgeAdmin(admin.ModelAdmin[M]):
    """With none of the admin's scripts, which Forge's templates have no use for."""

    actions = None
    show_facets = admin.ShowFacets.NEVER
    sortable_by = ()
    list_per_page = 50

    @property
    def media(self) -> Media:
        return Media()


class PackFilter(admin.RelatedFieldListFilter):
    def field_choices(
        self, field: Any, request: HttpRequest, model_admin: admin.ModelAdmin[Any]
    ) -> list[tuple[str, Any]]:
        return [(str(pack.pk), pack.title) for pack in Pack.objects.listed()]

    def has_output(self) -> bool:
        return True
