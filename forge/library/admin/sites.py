from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth import get_user_model
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models.functions import Lower
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, URLResolver, include, path, reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from forge.library import editors


class EditorForm(forms.Form):
    user = forms.ModelChoiceField(get_user_model().objects.all())
    on = forms.BooleanField(required=False)


class OracleAdminSite(admin.AdminSite):
    site_title = site_header = _("Oracle admin")
    enable_nav_sidebar = False

    def has_permission(self, request: HttpRequest) -> bool:
        return request.user.has_module_perms("library")

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        """The masthead is the only navigation."""
        return []

    def get_urls(self) -> list[URLPattern | URLResolver]:
        """Signing in and out, and passwords, are left to Forge's own pages."""
        of_models = [
            path(f"library/{model._meta.model_name}/", include(model_admin.urls))
            for model, model_admin in self._registry.items()
        ]
        return [
            path("", self.admin_view(self.first_page), name="index"),
            path("login/", self.turn_away, name="login"),
            path("logout/", self.turn_away, name="logout"),
            path("editors/", self.admin_view(self.editors), name="editors"),
            *of_models,
        ]

    def first_page(self, request: HttpRequest) -> HttpResponse:
        return redirect("admin:library_oracletable_changelist")

    def turn_away(self, request: HttpRequest) -> HttpResponse:
        if not request.user.is_authenticated:
            return redirect_to_login(reverse("admin:index"))
        if not self.has_permission(request):
            raise PermissionDenied
        return self.first_page(request)

    def editors(self, request: HttpRequest) -> HttpResponse:
        if not request.user.is_superuser:
            raise PermissionDenied
        members = editors.group().user_set
        if request.method == "POST":
            form = EditorForm(request.POST)
            if not form.is_valid():
                raise Http404
            user = form.cleaned_data["user"]
            if form.cleaned_data["on"]:
                members.add(user)
                words = gettext("%(name)s can now edit the site’s oracles.")
            else:
                members.remove(user)
                words = gettext("%(name)s can no longer edit the site’s oracles.")
            messages.success(request, words % {"name": user})
            return redirect("admin:editors")
        context: dict[str, Any] = {
            "title": _("Oracle editors"),
            "accounts": get_user_model().objects.order_by(Lower("username")),
            "editors": set(members.all()),
        }
        return render(request, "admin/editors.html", context)
