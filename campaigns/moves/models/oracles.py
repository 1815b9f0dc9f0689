from collections.abc import Iterator
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.drawings.moon import Moon, moon
from campaigns.models import Campaign, Entry
from forge.library.curses import CursedRoll


class OracleRoll(models.Model):
    """An oracle's answer, in the words that the table had at the time."""

    class Source(models.TextChoices):
        ROLLED = "rolled", _("rolled")
        OWN_DICE = "own_dice", _("own dice")
        PICKED = "picked", _("picked")

    # The key of a moon's phase is this, and the moon's position among its game's.
    MOON = "moon:"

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
    # The cursed die, if it was rolled: a `forge.library.curses.CursedRoll` as a dict.
    curse = models.JSONField(null=True, default=None)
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
        return [step | {"curse": _cursed(step.get("curse"))} for step in _flattened(self.steps)]

    @property
    def cursed_roll(self) -> CursedRoll | None:
        return _cursed(self.curse)

    @property
    def moon(self) -> Moon | None:
        position = self.key.removeprefix(self.MOON)
        is_moon = self.key.startswith(self.MOON) and position.isdecimal()
        return moon(int(position), self.value) if is_moon else None


def _cursed(stored: dict[str, Any] | None) -> CursedRoll | None:
    return CursedRoll(**stored) if stored else None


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
