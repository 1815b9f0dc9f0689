from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.models.campaign import Campaign


class Session(models.Model):
    """A sitting at the table: the entries from its first revision up to the next session's.

    The first session also holds whatever came before it. Only the latest can be open.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="sessions")
    number = models.PositiveIntegerField()
    begins = models.PositiveBigIntegerField()
    title = models.CharField(max_length=200, blank=True)
    recap = models.TextField(blank=True)
    # None if nobody knows when it was played.
    date = models.DateField(default=timezone.localdate, null=True, blank=True)
    ended = models.BooleanField(default=False)
    # It was played in another tool, so its entries' times are only those of the import.
    imported = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="one_session_a_number")
        ]

    def __str__(self) -> str:
        return _("Session %d") % self.number

    @property
    def heading(self) -> str:
        return f"{self}: {self.title}" if self.title else str(self)


class BookLevel(models.TextChoices):
    """How much of the log is printed."""

    STORY = "story", gettext_lazy("Story only")
    ROLLS = "rolls", gettext_lazy("Story and rolls")
    EVERYTHING = "everything", gettext_lazy("Everything")


class Publication(models.Model):
    """A session that anyone with its link may read.

    The link is a signature of this row, so neither the log nor an export holds a secret.
    """

    session = models.OneToOneField(Session, models.CASCADE, related_name="publication")
    detail = models.CharField(max_length=20, choices=BookLevel, default=BookLevel.ROLLS)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.session)


class ContentFlag(models.Model):
    """Something that the table wants left out of the story, or handled with care."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="flags")
    text = models.CharField(max_length=500)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text
