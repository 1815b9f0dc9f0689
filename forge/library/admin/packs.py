from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from forge.library import datasworn, install, removing, sources
from forge.library.loading import AS_PUBLISHED
from forge.library.models import OracleTable, Pack
from forge.rules.refusal import Refusal

from .common import ForgeAdmin

REPORT_LINES_SHOWN = 30


class PackForm(forms.Form):
    file = forms.FileField(
        label=_("Datasworn 0.1 or 0.2: JSON, YAML, or a zip of YAML files"),
        required=False,
        help_text=_(
            "Up to 25 MB. A pack that is already installed is updated, and edits are kept."
        ),
    )
    name = forms.ChoiceField(choices=[(name, name) for name in sources.OFFICIAL], required=False)

    def load(self, report: sources.Report) -> Pack:
        if not self.is_valid():
            raise Refusal(" ".join(str(error) for field in self for error in field.errors))
        if name := self.cleaned_data["name"]:
            return install.add(name, report)
        if file := self.cleaned_data["file"]:
            return install.load(file.read(datasworn.LARGEST_PACK + 1), report)
        raise Refusal(_("Choose a file first."))


class PackAdmin(ForgeAdmin[Pack]):
    list_display = ("title", "kind", "authors", "licence_name", "version", "removal")
    list_display_links = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pack]:
        return Pack.objects.listed()

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("", guarded(self.changelist_view), name="library_pack_changelist"),
            path("add/", guarded(self.add_view), name="library_pack_add"),
            path("<id:object_id>/delete/", guarded(self.delete_view), name="library_pack_delete"),
        ]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        context: dict[str, Any] = {
            "title": _("Add a pack"),
            "form": PackForm(),
            "sources": sources.OFFICIAL.values(),
        }
        if request.method != "POST":
            return render(request, "admin/add_pack.html", context)
        report: list[str] = []
        try:
            PackForm(request.POST, request.FILES).load(report.append)
        except Refusal as refusal:
            context["refusal"] = refusal
            return render(request, "admin/add_pack.html", context, status=400)
        for line in report[:REPORT_LINES_SHOWN]:
            messages.info(request, line)
        return redirect("admin:library_pack_changelist")

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_delete_permission(request):
            raise PermissionDenied
        pack = get_object_or_404(self.get_queryset(request), pk=object_id)
        context: dict[str, Any] = {
            "title": _("Remove %(pack)s?") % {"pack": pack},
            "changed": OracleTable.objects.filter(pack=pack).exclude(AS_PUBLISHED).only("name"),
        }
        if request.method != "POST":
            return render(request, "admin/remove_pack.html", context)
        try:
            removing.remove(pack)
        except Refusal as refusal:
            context["refusal"] = refusal
            return render(request, "admin/remove_pack.html", context, status=400)
        messages.success(request, _("Removed %(pack)s.") % {"pack": pack})
        return redirect("admin:library_pack_changelist")

    @admin.display(description=_("remove"))
    def removal(self, pack: Pack) -> str:
        if removing.always_stays(pack):
            return ""
        address = reverse("admin:library_pack_delete", args=[pack.pk])
        return format_html('<a href="{}">{}</a>', address, _("Remove…"))

    @admin.display(description=_("licence"))
    def licence_name(self, pack: Pack) -> str:
        return pack.licence_name
