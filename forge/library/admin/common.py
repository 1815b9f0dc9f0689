import re
from functools import reduce
from operator import or_
from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model, Q
from django.forms import Media
from django.http import HttpRequest

from forge.library.models import Pack

M = TypeVar("M", bound=Model)

MOST_SEARCH_WORDS = 10


def search_words(search_term: str) -> list[str]:
    return search_term[:200].split()[:MOST_SEARCH_WORDS]


def mentions(word: str, *fields: str) -> Q:
    """A pattern, because on SQLite `icontains` knows the capitals of ASCII alone."""
    return reduce(or_, (Q(**{f"{name}__iregex": re.escape(word)}) for name in fields))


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
