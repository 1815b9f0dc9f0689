"""A new site belongs to whoever can read its terminal, not to the first visitor."""

from django.db import transaction
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from forge.accounts.forms import SignUpForm
from forge.accounts.models import FirstRunLink, User


def has_owner() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def offer() -> str | None:
    """The path that creates the owner's account, or None if the site has an owner."""
    if has_owner():
        FirstRunLink.objects.all().delete()
        return None
    link, _created = FirstRunLink.objects.get_or_create(pk=1)
    return reverse("accounts:first_run", args=[link.token])


def is_on_offer(token: str) -> bool:
    link = FirstRunLink.objects.first()
    return link is not None and constant_time_compare(link.token, token) and not has_owner()


@transaction.atomic
def claim(token: str, form: SignUpForm) -> User | None:
    """Make the form's user the owner. None, and no change, if the link or the form is no good."""
    # Of two requests racing with one link, only one can delete its row.
    deleted, _by_model = FirstRunLink.objects.filter(token=token).delete()
    form.instance.is_staff = form.instance.is_superuser = True
    owner = form.save_if_valid() if deleted else None
    if owner is None:
        transaction.set_rollback(True)
    return owner
