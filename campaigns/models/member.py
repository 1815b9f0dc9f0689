import secrets
from datetime import timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

# An open page reports in this often, and counts as gone after missing two reports.
CHECK_IN_EVERY = timedelta(seconds=30)
GONE_AFTER = 2.5 * CHECK_IN_EVERY


class Member(models.Model):
    class Role(models.TextChoices):
        OWNER = "owner", _("Owner")
        PLAYER = "player", _("Player")
        GUIDE = "guide", _("Guide")
        SPECTATOR = "spectator", _("Spectator")

    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE, related_name="members")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.CharField(_("role"), max_length=20, choices=Role)
    last_seen = models.DateTimeField(null=True, blank=True)
    # They roll real dice, so the boxes for those are never folded away.
    own_dice = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "user"], name="one_membership_each"),
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(role="owner"), name="one_owner"
            ),
        ]

    def __str__(self) -> str:
        return self.user.username

    @property
    def is_owner(self) -> bool:
        return self.role == self.Role.OWNER

    @property
    def plays(self) -> bool:
        """Whether the role is one that has characters."""
        return self.role in (self.Role.OWNER, self.Role.PLAYER)

    @property
    def takes_part(self) -> bool:
        """Whether they may change anything: spectators and archived campaigns only read."""
        return self.role != self.Role.SPECTATOR and not self.campaign.archived

    @property
    def guides(self) -> bool:
        """Whether they run every track and clock, and not only their own and the crew's."""
        return self.takes_part and self.role in (self.Role.OWNER, self.Role.GUIDE)

    @property
    def keeps_secrets(self) -> bool:
        """Whether they see what a guide has hidden. An owner who has a guide is just a player."""
        if self.role == self.Role.OWNER:
            return not any(member.role == self.Role.GUIDE for member in self.campaign.roster)
        return self.role == self.Role.GUIDE

    @property
    def is_here(self) -> bool:
        return self.last_seen is not None and timezone.now() - self.last_seen < GONE_AFTER


def new_code() -> str:
    return secrets.token_urlsafe(18)


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def open(self) -> Self:
        return self.filter(expires__gt=timezone.now(), campaign__archived=False)


class Invitation(models.Model):
    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE, related_name="invitations")
    code = models.CharField(max_length=32, unique=True, default=new_code)
    role = models.CharField(_("role"), max_length=20, choices=Member.Role)
    expires = models.DateTimeField()

    objects = InvitationQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.campaign} ({self.role})"

    def get_absolute_url(self) -> str:
        return reverse("campaigns:join", args=[self.code])
