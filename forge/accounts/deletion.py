"""Deleting an account. Apps that keep things of a user's have their say through signals."""

from contextlib import suppress

from django.contrib.auth.hashers import make_password
from django.db import DatabaseError, transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _

from forge.accounts.models import User

# Receivers take `user`, and return sentences that tell what deleting it would do.
considered = Signal()
# Receivers take `user`, in the one short transaction that does all that anyone can see.
deleting = Signal()
# Receivers take `user`, afterwards and in no transaction. If it is cut short, it is sent again.
erasing = Signal()

# No username that anyone can choose has a colon.
CLOSED = "deleted:"


def consequences(user: User) -> list[str]:
    told = [line for _receiver, lines in considered.send(User, user=user) for line in lines or ()]
    if user.is_superuser and not User.objects.filter(is_superuser=True).exclude(pk=user.pk):
        told.append(_("This site will have no owner. Its next start prints a link to make one."))
    return told


def delete(user: User) -> None:
    with transaction.atomic():
        row = User.objects.filter(pk=user.pk)
        if row.select_for_update():
            deleting.send(User, user=user)
            row.update(
                username=f"{CLOSED}{user.pk}",
                email="",
                password=make_password(None),
                is_active=False,
                is_staff=False,
                is_superuser=False,
            )
    # The account is gone as far as anyone can tell, and a later call does what is left.
    with suppress(DatabaseError):
        finish()


def finish() -> None:
    for user in User.objects.filter(username__startswith=CLOSED, is_active=False):
        erasing.send(User, user=user)
        user.delete()
