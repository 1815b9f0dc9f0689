from django.db import models
from django.utils.translation import gettext_lazy as _

from .packs import Printed


class Asset(Printed):
    category = models.CharField(_("category"), max_length=255)
    # The collection's slug ("support_vehicle"), or that of the collection which it enhances.
    kind = models.CharField(_("kind"), max_length=255)
    requirement = models.TextField(_("requirement"), blank=True)
    shared = models.BooleanField(_("shared"), default=False)
    count_as_impact = models.BooleanField(_("counts as an impact"), default=False)
    options = models.JSONField(_("options"), default=dict, blank=True)
    controls = models.JSONField(_("controls"), default=dict, blank=True)
    # {"assets": [wildcard ids], "max": int or None}, or {} when nothing attaches.
    attachments = models.JSONField(_("attachments"), default=dict, blank=True)
    withdrawn = models.BooleanField(
        _("withdrawn"),
        default=False,
        help_text=_("No longer in its pack: those who hold it keep it, and nobody can take it."),
    )

    class Meta(Printed.Meta):
        verbose_name = _("asset")
        verbose_name_plural = _("assets")

    @property
    def leaves_its_first_ability_open(self) -> bool:
        """Such a card comes with whichever one its holder chooses."""
        abilities = self.abilities.all()
        return bool(abilities) and not any(one.enabled for one in abilities)


class Ability(models.Model):
    asset = models.ForeignKey(
        Asset, models.CASCADE, related_name="abilities", verbose_name=_("asset")
    )
    position = models.PositiveSmallIntegerField(_("position"))
    name = models.CharField(_("name"), max_length=255, blank=True)
    text = models.TextField(_("text"))
    enabled = models.BooleanField(_("marked from the start"), default=False)
    # Each has "enhances": a list of move ids, wildcards allowed, or None for any move.
    enhance_moves = models.JSONField(_("moves enhanced"), default=list, blank=True)
    # Of a campaign's own: the fields of `forge.rules.abilities.common_effects.CommonEffects`.
    effects = models.JSONField(_("effects"), default=dict, blank=True)
    enhance_asset = models.JSONField(_("changes to the asset"), default=dict, blank=True)
    options = models.JSONField(_("options"), default=dict, blank=True)
    controls = models.JSONField(_("controls"), default=dict, blank=True)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["asset", "position"], name="one_ability_a_position"),
        ]
        verbose_name = _("ability")
        verbose_name_plural = _("abilities")

    def __str__(self) -> str:
        return self.name or self.text
