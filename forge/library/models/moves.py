from django.db import models
from django.utils.translation import gettext_lazy as _

from .assets import Asset
from .packs import Printed


class Move(Printed):
    """In a campaign's own pack, one with a printed move's key is that move in other words."""

    # How the key of one that a campaign wrote begins. No Datasworn id has a hyphen.
    HOME_MADE = "move:home-made/"

    class RollType(models.TextChoices):
        ACTION = "action_roll", _("action roll")
        PROGRESS = "progress_roll", _("progress roll")
        SPECIAL_TRACK = "special_track", _("legacy roll")
        NONE = "no_roll", _("no roll")

    category = models.CharField(_("category"), max_length=255)
    # The category's slug ("combat"), or that of the category which it enhances.
    kind = models.CharField(_("kind"), max_length=255, blank=True)
    roll_type = models.CharField(_("roll type"), max_length=16, choices=RollType)
    trigger = models.TextField(_("trigger"), blank=True)
    text = models.TextField(_("text"), blank=True)
    # {"strong_hit": Markdown, "weak_hit": …, "miss": …}, or {} for a move with no roll.
    outcomes = models.JSONField(_("outcomes"), default=dict, blank=True)
    # [{"method", "text", "roll_options"}]: the ways in which the move may be rolled.
    conditions = models.JSONField(_("conditions"), default=list, blank=True)
    track_category = models.CharField(_("track category"), max_length=255, blank=True)
    allow_burn = models.BooleanField(_("momentum may be burned"), default=False)
    # For one that a campaign wrote: by outcome, the fields of a `CommonResult`.
    effects = models.JSONField(_("effects"), default=dict, blank=True)

    asset = models.ForeignKey(
        Asset, models.CASCADE, null=True, blank=True, related_name="moves", verbose_name=_("asset")
    )
    ability_position = models.PositiveSmallIntegerField(_("ability"), null=True, blank=True)

    class Meta(Printed.Meta):
        verbose_name = _("move")
        verbose_name_plural = _("moves")

    @property
    def is_home_made(self) -> bool:
        return self.key.startswith(self.HOME_MADE)
