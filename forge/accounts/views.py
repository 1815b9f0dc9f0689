from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.tokens import default_token_generator
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import PermissionDenied
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from forge.accounts import deletion, first_run
from forge.accounts.forms import DeleteAccountForm, SignUpForm
from forge.accounts.models import User
from forge.accounts.signed_out import safe_next
from forge.web.links import shareable


class SignIn(auth_views.LoginView):
    template_name = "accounts/login.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            has_owner=first_run.has_owner(), open_signup=settings.OPEN_SIGNUP, **kwargs
        )


class ChangePassword(SuccessMessageMixin[Any], auth_views.PasswordChangeView):
    template_name = "accounts/password_change.html"
    success_url = settings.LOGIN_REDIRECT_URL
    success_message = _("Your password is changed. Your other devices are signed out.")


class ResetPassword(SuccessMessageMixin[Any], auth_views.PasswordResetConfirmView):
    template_name = "accounts/password_reset.html"
    post_reset_login = True
    success_url = settings.LOGIN_REDIRECT_URL
    success_message = ChangePassword.success_message


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
def create_owner(request: HttpRequest, token: str) -> HttpResponse:
    form = SignUpForm(request.POST if request.method == "POST" else None)
    owner = None
    if first_run.is_on_offer(token) and form.is_valid():
        owner = first_run.claim(token, form)
    if owner is None and not first_run.is_on_offer(token):
        owner = form.already_made(request)
        if owner is None:
            return render(request, "accounts/first_run_over.html", status=HTTPStatus.NOT_FOUND)
    if owner:
        login(request, owner)
        return redirect(settings.LOGIN_REDIRECT_URL)
    return render(request, "accounts/first_run.html", {"form": form})


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
def sign_up(request: HttpRequest) -> HttpResponse:
    if not settings.OPEN_SIGNUP:
        return render(request, "accounts/signup_closed.html", status=HTTPStatus.FORBIDDEN)
    form = SignUpForm(request.POST if request.method == "POST" else None)
    if user := form.save_if_valid() or form.already_made(request):
        login(request, user)
        return HttpResponseRedirect(safe_next(request))
    return render(request, "accounts/signup.html", {"form": form, "next": safe_next(request)})


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
def delete_account(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User), "LoginRequiredMiddleware lets no visitor this far"
    form = DeleteAccountForm(request, request.POST if request.method == "POST" else None)
    if form.is_valid():
        deletion.delete(user)
        logout(request)
        messages.info(request, _("Your account is deleted."))
        return redirect(settings.LOGIN_URL)
    context = {"form": form, "consequences": deletion.consequences(user)}
    return render(request, "accounts/delete.html", context)


@require_POST
def choose_theme(request: HttpRequest) -> HttpResponse:
    user, theme = request.user, request.POST.get("theme")
    assert isinstance(user, User), "LoginRequiredMiddleware lets no visitor this far"
    if theme is not None and theme in User.Theme.values:
        user.theme = theme
        user.save(update_fields=["theme"])
    else:
        messages.error(request, _("Forge has no such theme."))
    return HttpResponseRedirect(safe_next(request))


@require_safe
def account_list(request: HttpRequest) -> HttpResponse:
    _require_site_owner(request)
    accounts = User.objects.order_by(Lower("username"))
    return render(request, "accounts/list.html", {"accounts": accounts})


@require_POST
@never_cache
def make_reset_link(request: HttpRequest, user_id: int) -> HttpResponse:
    _require_site_owner(request)
    account = get_object_or_404(User, pk=user_id)
    # The token signs the password's hash, so it dies when the password changes.
    token = default_token_generator.make_token(account)
    path = reverse("accounts:reset", args=[urlsafe_base64_encode(str(account.pk).encode()), token])
    context = {
        "account": account,
        "link": shareable(request, path),
        "hours": settings.PASSWORD_RESET_TIMEOUT // 3600,
    }
    return render(request, "accounts/reset_link.html", context)


def _require_site_owner(request: HttpRequest) -> None:
    if not request.user.is_superuser:
        raise PermissionDenied
