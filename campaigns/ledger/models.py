from functools import cached_property

from django.db import models

from campaigns.models import Campaign

LONGEST_NAME = 100
HIGHEST_VALUE = 9999


class Line(models.Model):
    """Something of worth, such as a cargo or a chest of coin."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="ledger_lines")
    name = models.CharField(max_length=LONGEST_NAME)
    value = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class Upkeep(models.Model):
    """What the ship costs to keep. A campaign has no row until that is first set."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    value = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.value)


class Ledger:
    """A campaign's lines and upkeep, each read once, when asked for."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @cached_property
    def lines(self) -> list[Line]:
        return list(self.campaign.ledger_lines.all())

    @property
    def total(self) -> int:
        return sum(line.value for line in self.lines)

    @cached_property
    def upkeep(self) -> int:
        row = Upkeep.objects.filter(campaign=self.campaign).first()
        return row.value if row else 0

    @property
    def able_to_pay(self) -> list[Line]:
        return [line for line in self.lines if 0 < self.upkeep <= line.value]


def ledger_of(campaign: Campaign) -> Ledger | None:
    return Ledger(campaign) if campaign.game.keeps_a_ledger else None
