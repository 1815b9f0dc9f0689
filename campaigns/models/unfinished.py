from django.db import models

from campaigns.models.campaign import Campaign


class Unfinished(models.Model):
    """Marks a campaign that is part imported or part erased. With no members, it is never seen."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="unfinished")
    # When an import last wrote to it. Once this is empty, all that is left is to erase it.
    last_written = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return str(self.campaign)
