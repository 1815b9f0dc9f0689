"""A username is one name in any case, to sign up, to sign in and to the throttle."""

import re

from django.db.models import QuerySet

from forge.accounts.models import User


def accounts_called(typed: str) -> QuerySet[User]:
    # On SQLite, iexact knows the cases of ASCII letters only; iregex knows them all.
    return User.objects.filter(username__iregex=f"^{re.escape(typed)}$")


def as_stored(typed: str) -> str | None:
    """SQLite lets `createsuperuser` put “Émile” beside “émile”. Each is then typed exactly."""
    names = list(accounts_called(typed).values_list("username", flat=True))
    if typed in names:
        return typed
    return names[0] if len(names) == 1 else None
