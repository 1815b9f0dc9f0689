from django.db import models
from django.utils.translation import gettext_lazy as _

from .packs import Printed


class Truth(Printed):
    dice = models.CharField(_("dice"), max_length=32, default="1d100")
    summary = models.TextField(_("summary"), blank=True)
    your_character = models.TextField(_("your character"), blank=True)

    class Meta(Printed.Meta):
        verbose_name = _("truth")
        verbose_name_plural = _("truths")


class TruthOption(models.Model):
    truth = models.ForeignKey(
        Truth, models.CASCADE, related_name="options", verbose_name=_("truth")
    )
    position = models.PositiveSmallIntegerField(_("position"))
    # Its sub-tables are those whose `printed_in` is this key.
    key = models.CharField(_("key"), max_length=255)
    low = models.IntegerField(_("from"), null=True, blank=True)
    high = models.IntegerField(_("to"), null=True, blank=True)
    summary = models.TextField(_("summary"), blank=True)
    description = models.TextField(_("description"), blank=True)
    quest_starter = models.TextField(_("quest starter"), blank=True)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["truth", "position"], name="one_option_a_position"),
        ]
        verbose_name = _("truth option")
        verbose_name_plural = _("truth options")

    def __str__(self) -> str:
        return self.summary


class Encounter(Printed):
    nature = models.CharField(_("nature"), max_length=255, blank=True)
    # 1 (troublesome) to 5 (epic).
    rank = models.PositiveSmallIntegerField(_("rank"))
    summary = models.TextField(_("summary"), blank=True)
    description = models.TextField(_("description"), blank=True)
    quest_starter = models.TextField(_("quest starter"), blank=True)
    your_truth = models.TextField(_("your truth"), blank=True)
    features = models.JSONField(_("features"), default=list, blank=True)
    drives = models.JSONField(_("drives"), default=list, blank=True)
    tactics = models.JSONField(_("tactics"), default=list, blank=True)
    # [{"key", "name", "nature", "rank", "description"}]
    variants = models.JSONField(_("variants"), default=list, blank=True)

    class Meta(Printed.Meta):
        verbose_name = _("encounter")
        verbose_name_plural = _("encounters")
