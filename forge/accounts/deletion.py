"""Deleting an account. Apps that keep things of a user's have their say through two signals."""

from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _

from forge.accounts.models import User

# Receivers take `user`, and return sentences that tell what deleting it would do.
considered = Signal()
# Receivers take `user`. Unlike `pre_delete`, it comes before Django collects what to cascade to.
deleting = Signal()


def consequences(user: User) -> list[str]:
    told = [line for _receiver, lines in considered.send(User, user=user) for line in lines or ()]
    if user.is_superuser and not User.objects.filter(is_superuser=True).exclude(pk=user.pk):
        told.append(_("This site will have no owner. Its next start prints a link to make one."))
    return told


@transaction.atomic
def delete(user: User) -> None:
    if User.objects.select_for_update().filter(pk=user.pk):
        deleting.send(User, user=user)
        user.delete()
