from typing import Self

from django.conf import settings
from django.db import models

from campaigns.models import Campaign, Member
from campaigns.pictures import places

LONGEST_NAME = 40


def picture_name() -> "models.CharField[str, str]":
    """Not a foreign key: undo can then put a name back, whatever has become of its picture."""
    return models.CharField(max_length=LONGEST_NAME, blank=True, default="")


class PictureQuerySet(models.QuerySet["Picture"]):
    def visible_to(self, member: Member) -> Self:
        return self.shown_in(member.campaign_id, member)

    def shown_in(self, campaign_id: int, reader: Member | None = None) -> Self:
        return self.filter(campaign=campaign_id, name__in=places.all_shown(campaign_id, reader))


class Picture(models.Model):
    """It never changes, so the log records only its name, in whatever shows it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures", db_index=False)
    name = models.CharField(max_length=LONGEST_NAME)
    # WebP, upright, and with no metadata.
    data = models.BinaryField()

    objects = PictureQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "name"], name="one_picture_a_name")
        ]

    def __str__(self) -> str:
        return self.name


class Upload(models.Model):
    """Somebody sent this picture, and so may see it while it is in nothing but their draft."""

    picture = models.ForeignKey(Picture, models.CASCADE, related_name="uploads", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["picture", "user"], name="one_upload_each")]

    def __str__(self) -> str:
        return str(self.picture)
