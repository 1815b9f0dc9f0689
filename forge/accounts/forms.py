from datetime import timedelta
from typing import Any

from django import forms
from django.contrib.auth import authenticate, password_validation
from django.contrib.auth.forms import UsernameField
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_variables

from forge.accounts.models import USERNAME_TAKEN, User
from forge.accounts.usernames import accounts_called

JUST_NOW = timedelta(minutes=5)


class SignUpForm(forms.ModelForm[User]):
    """The password is asked for once: a mistyped one can be reset, and play is a field nearer."""

    password = forms.CharField(
        label=_("Password"),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password"}),
        help_text=_("At least 8 characters, and not a common password."),
    )

    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": UsernameField}
        widgets = {"username": forms.TextInput(attrs={"autofocus": True})}
        help_texts = {"username": _("Letters, digits and @ . + - _ with no spaces.")}

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if accounts_called(username).exists():
            raise forms.ValidationError(USERNAME_TAKEN, code="unique")
        return username

    @sensitive_variables()
    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        user = User(username=self.cleaned_data.get("username", ""))
        password_validation.validate_password(password, user)
        return password

    def save(self, commit: bool = True) -> User:
        self.instance.set_password(self.cleaned_data["password"])
        return super().save(commit)

    def save_if_valid(self) -> User | None:
        """Like `is_valid()` then `save()`, but a name taken in between is an error on the form.

        A double click is enough for that, since hashing the password takes a moment.
        """
        if not self.is_valid():
            return None
        user = self.save(commit=False)
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError:
            self.add_error("username", USERNAME_TAKEN)
            return None
        return user

    @sensitive_variables()
    def already_made(self, request: HttpRequest) -> User | None:
        """The account that the same form made a moment ago, as on the first of two clicks.

        The browser drops the answer to that one, and with it the sign-in.
        """
        try:
            username = self.fields["username"].clean(self.data.get("username"))
            password = self.fields["password"].clean(self.data.get("password"))
        except forms.ValidationError:
            return None
        recent = User.objects.filter(date_joined__gt=timezone.now() - JUST_NOW)
        if not recent.filter(username=username).exists():
            return None
        # Unlike `check_password`, this is throttled.
        return authenticate(request, username=username, password=password)


class DeleteAccountForm(forms.Form):
    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest, data: Any = None) -> None:
        super().__init__(data)
        self.request = request

    @sensitive_variables()
    def clean_password(self) -> None:
        # Unlike `check_password`, this is throttled.
        username, password = self.request.user.get_username(), self.cleaned_data["password"]
        if not authenticate(self.request, username=username, password=password):
            raise forms.ValidationError(_("That isn’t your password."))
