from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.models.campaign import Campaign


class Session(models.Model):
    """A sitting at the table: the entries from its first revision up to the next session's."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="sessions")
    number = models.PositiveIntegerField()
    begins = models.PositiveBigIntegerField()
    date = models.DateField(default=timezone.localdate)
    ended = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="one_session_a_number")
        ]

    def __str__(self) -> str:
        return _("Session %d") % self.number


class ContentFlag(models.Model):
    """Something that the table wants left out of the story, or handled with care."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="flags")
    text = models.CharField(max_length=500)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text
