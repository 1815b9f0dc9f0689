import secrets
from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.auth import get_user_model
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Exists, Func, OuterRef, Q, QuerySet, Subquery
from django.db.models.fields import IntegerField
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path, reverse
from django.utils.translation import gettext_lazy as _

from forge.library.editor import many_page, views
from forge.library.editor.base import TableEditor
from forge.library.models import DEFAULT_PACK, OracleCollection, OracleRow, OracleTable, Pack
from forge.library.shelf import Shelf
from forge.library.tables import editing

from .common import ForgeAdmin, PackFilter, mentions, search_words

# The editor's pages, by the names that Django's admin has for them.
URL_NAMES = {"list": "changelist", "new": "add", "edit": "change", "versions": "history"}


class AdminTableEditor(TableEditor):
    base_template = "admin/base.html"

    def tables(self) -> QuerySet[OracleTable]:
        return OracleTable.objects.filter(pack__in=Pack.objects.listed())

    def original(self, key: str) -> OracleTable | None:
        return self.tables().filter(key=key).first()

    def new_tables_pack(self) -> Pack:
        return editing.site_pack()

    def collections(self, table: OracleTable) -> QuerySet[OracleCollection]:
        # An official table stays in its pack, whose updates look for it there.
        packs = [table.pack] if table.official else Pack.objects.listed()
        return OracleCollection.objects.filter(pack__in=packs)

    def shelf(self, table: OracleTable) -> Shelf:
        ruleset = table.pack.ruleset or DEFAULT_PACK
        return Shelf([table.pack_id], packs=(DEFAULT_PACK, ruleset), ruleset=ruleset)

    def url(self, page: str, *args: object) -> str:
        return reverse(f"admin:library_oracletable_{URL_NAMES.get(page, page)}", args=args)

    def commit(self, change: Callable[[], object], sentence: str) -> None:
        with transaction.atomic():
            get_user_model().objects.select_for_update().get(pk=self.request.user.pk or 0)
            change()

    def context(self) -> dict[str, Any]:
        return {"token": secrets.token_urlsafe(12)}


class CollectionFilter(admin.SimpleListFilter):
    """The outermost collections, and those inside the one that is chosen."""

    title = _("collection")
    parameter_name = "inside"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        listed = OracleCollection.objects.filter(pack__in=Pack.objects.listed())
        self.collections = {each.pk: each for each in listed.select_related("pack")}
        chosen = next((c for c in self.collections.values() if str(c.pk) == self.value()), None)
        opened = {None, *(self._lineage(chosen.pk) if chosen else ())}
        pack = request.GET.get("pack__id__exact")
        shown = [
            (lineage, each)
            for each in self.collections.values()
            if each.parent_id in opened and pack in (None, str(each.pack_id))
            if (lineage := self._lineage(each.pk))
        ]
        return [(str(each.pk), "– " * (len(lineage) - 1) + each.name) for lineage, each in shown]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if (chosen := self.value()) is None:
            return queryset
        inside = [pk for pk in self.collections if chosen in map(str, self._lineage(pk))]
        return queryset.filter(collection__in=inside)

    def _lineage(self, pk: int | None) -> list[int]:
        return [pk, *self._lineage(self.collections[pk].parent_id)] if pk else []


class OriginFilter(admin.SimpleListFilter):
    title = _("origin")
    parameter_name = "origin"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("edited", _("Edited")), ("home-made", _("Home-made"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        tests = {"edited": Q(original__isnull=False), "home-made": Q(official=False)}
        return queryset.filter(tests.get(self.value() or "", Q()))


class TableAdmin(ForgeAdmin[OracleTable]):
    list_display = ("name", "place", "pack", "dice", "row_count", "origin")
    list_filter = (("pack", PackFilter), OriginFilter, CollectionFilter)
    list_select_related = ("pack", "collection__parent__parent")
    search_fields = ("name",)
    search_help_text = _("Search names, collections and rows")

    def get_queryset(self, request: HttpRequest) -> QuerySet[OracleTable]:
        rows = OracleRow.objects.filter(table=OuterRef("pk")).order_by()
        count = rows.values(count=Func("pk", function="COUNT", output_field=IntegerField()))
        return AdminTableEditor(request).tables().annotate(row_count=Subquery(count))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[OracleTable], search_term: str
    ) -> tuple[QuerySet[OracleTable], bool]:
        # Django would join the rows once for each word, which multiplies.
        rows = OracleRow.objects.filter(table=OuterRef("pk"))
        for word in search_words(search_term):
            queryset = queryset.filter(
                mentions(word, "name", "collection__name", "collection__parent__name")
                | Exists(rows.filter(mentions(word, "text", "text2", "text3")))
            )
        return queryset, False

    def get_urls(self) -> list[URLPattern]:
        pages: list[tuple[str, str, Callable[..., HttpResponse], str]] = [
            ("add/", "add", views.new, "add"),
            ("add-many/", "many", many_page.many, "add"),
            ("<id:table_id>/change/", "change", views.edit, "change"),
            ("<id:table_id>/history/", "history", views.versions, "change"),
            ("<id:table_id>/export.<slug:ending>", "export", views.export, "view"),
            ("<id:table_id>/delete/", "delete", views.delete, "delete"),
        ]
        listing = self.admin_site.admin_view(self.changelist_view)
        return [
            path("", listing, name="library_oracletable_changelist"),
            *(
                path(route, self._with_editor(view, right), name=f"library_oracletable_{name}")
                for route, name, view, right in pages
            ),
        ]

    def _with_editor(self, view: Callable[..., HttpResponse], right: str) -> Callable[..., Any]:
        def checked(request: HttpRequest, **url_kwargs: Any) -> HttpResponse:
            if not request.user.has_perm(f"library.{right}_oracletable"):
                raise PermissionDenied
            return view(AdminTableEditor(request), **url_kwargs)

        return self.admin_site.admin_view(checked)

    @admin.display(description=_("collection"))
    def place(self, table: OracleTable) -> str:
        if table.collection:
            return table.collection.path
        return str(_("In a move, an asset or a truth")) if table.printed_in else ""

    @admin.display(description=_("rows"))
    def row_count(self, table: Any) -> int:
        return int(table.row_count)

    @admin.display(description=_("origin"))
    def origin(self, table: OracleTable) -> str:
        if not table.official:
            return str(_("Home-made"))
        return str(_("Official") if table.original is None else _("Edited"))
