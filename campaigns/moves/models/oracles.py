from collections.abc import Iterator
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import Campaign, Entry


class OracleRoll(models.Model):
    """An oracle's answer, in the words that the table had at the time."""

    class Source(models.TextChoices):
        ROLLED = "rolled", _("rolled")
        OWN_DICE = "own_dice", _("own dice")
        PICKED = "picked", _("picked")

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="oracle_rolls")
    key = models.CharField(max_length=255)
    table = models.CharField(max_length=255)
    value = models.IntegerField()
    text = models.TextField()
    detail = models.TextField(blank=True)
    # The further rolls that the row called for, each a `forge.library.shelf.Answer` as a dict.
    steps = models.JSONField(default=list)
    source = models.CharField(max_length=20, choices=Source, default=Source.ROLLED)
    # The tables that the row suggests rolling next, each as {"key", "name"}.
    suggestions = models.JSONField(default=list)
    # These three are for Ask the Oracle.
    question = models.TextField(blank=True)
    match = models.BooleanField(default=False)
    twist = models.JSONField(default=list)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.table}: {self.text}"

    @property
    def every_step(self) -> list[dict[str, Any]]:
        """In the order that they were rolled, however deeply nested."""
        return list(_flattened(self.steps))


def _flattened(steps: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for step in steps:
        yield step
        yield from _flattened(step.get("steps", []))


class PinnedOracle(models.Model):
    """A table that the crew keeps at hand. Being a key, it follows whatever replaces the table."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pinned_oracles")
    key = models.CharField(max_length=255)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "key"], name="oracle_pinned_once"),
        ]

    def __str__(self) -> str:
        return self.key
