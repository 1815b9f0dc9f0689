from django.db import models

from campaigns.models import Entry


class OracleRoll(models.Model):
    """An oracle's answer, in the words that the table had at the time."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="oracle_rolls")
    key = models.CharField(max_length=255)
    table = models.CharField(max_length=255)
    value = models.IntegerField()
    text = models.TextField()
    detail = models.TextField(blank=True)
    # The further rolls that the row called for, each a `forge.library.shelf.Answer` as a dict.
    steps = models.JSONField(default=list)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.table}: {self.text}"
