"""A vault between its upload and its report. It is in the database, which every worker shares."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from campaigns.models import Campaign
from forge.rules.game import Game
from forge.rules.games import GAMES

# An import that has shown no progress for this long was killed, and may be started again.
STOPPED_AFTER = timedelta(minutes=2)


class VaultUpload(models.Model):
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="vault_uploads"
    )
    name = models.CharField(max_length=255)
    # Of the zip and its form's token, so that a double click counts once.
    fingerprint = models.CharField(max_length=64)
    last_used = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("transfer:vault", args=[self.pk])


class ZipPiece(models.Model):
    """A zip is kept in pieces, so that no one write is long."""

    upload = models.ForeignKey(VaultUpload, models.CASCADE, related_name="pieces")
    data = models.BinaryField()

    def __str__(self) -> str:
        return str(self.upload)


class FoundCampaignQuerySet(models.QuerySet["FoundCampaign"]):
    def under_way(self) -> "FoundCampaignQuerySet":
        return self.filter(_under_way())

    def free(self) -> "FoundCampaignQuerySet":
        return self.filter(campaign=None).exclude(_under_way())


def _under_way() -> Q:
    return Q(last_progress__gt=timezone.now() - STOPPED_AFTER)


class FoundCampaign(models.Model):
    """One campaign in an upload, and how its import stands."""

    upload = models.ForeignKey(VaultUpload, models.CASCADE, related_name="found")
    key = models.TextField()
    name = models.TextField()
    game_key = models.CharField(max_length=100)
    summary = models.TextField(blank=True)
    packs = models.JSONField(default=list)

    # Names the thread that may import it. Any other finds that it has been replaced, and stops.
    attempt = models.CharField(max_length=32, blank=True)
    # Empty unless it is chosen and not finished.
    last_progress = models.DateTimeField(null=True, blank=True)
    percent = models.PositiveSmallIntegerField(default=0)

    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, blank=True, related_name="+")
    report = models.JSONField(default=list)
    refusal = models.TextField(blank=True)

    objects = FoundCampaignQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    @property
    def was_stopped(self) -> bool:
        return bool(self.last_progress and self.last_progress <= timezone.now() - STOPPED_AFTER)
