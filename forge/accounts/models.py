import secrets

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _

USERNAME_TAKEN = _("That username is taken.")


class User(AbstractUser):
    """Forge's own user model, so that it can gain fields without a swap.

    A superuser is an owner of the site.
    """

    class Theme(models.TextChoices):
        SYSTEM = "", _("Auto")
        DARK = "dark", _("Dark")
        LIGHT = "light", _("Light")

    theme = models.CharField(max_length=10, choices=Theme, blank=True, db_default="", default="")

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="username_unique_in_any_case",
                violation_error_message=USERNAME_TAKEN,
            )
        ]


def new_token() -> str:
    return secrets.token_urlsafe(24)


class FirstRunLink(models.Model):
    """The right to become the site's owner. There is one row at most, and using it deletes it."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    token = models.CharField(max_length=64, default=new_token)

    def __str__(self) -> str:
        return "first-run link"
