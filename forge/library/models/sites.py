from django.db import models
from django.utils.translation import gettext_lazy as _

from .packs import Printed


class SiteCard(Printed):
    """A theme or a domain. One of each makes up a site's tables of features and dangers."""

    class Kind(models.TextChoices):
        THEME = "theme", _("theme")
        DOMAIN = "domain", _("domain")

    kind = models.CharField(_("kind"), max_length=16, choices=Kind)
    summary = models.TextField(_("summary"), blank=True)
    description = models.TextField(_("description"), blank=True)
    # [{"low", "high", "text", "suggestions": [the ids of tables]}], over its own part of a d100.
    features = models.JSONField(_("features"), default=list, blank=True)
    dangers = models.JSONField(_("dangers"), default=list, blank=True)
    # A domain's: the id of its table of words for such a place.
    name_table = models.CharField(_("table of names"), max_length=255, blank=True)

    class Meta(Printed.Meta):
        verbose_name = _("theme or domain")
        verbose_name_plural = _("themes and domains")


class ReadySite(Printed):
    rank = models.PositiveSmallIntegerField(_("rank"))
    # The ids of its cards, which may be another pack's.
    theme = models.CharField(_("theme"), max_length=255)
    domain = models.CharField(_("domain"), max_length=255)
    description = models.TextField(_("description"), blank=True)
    # [{"roll": the lowest that finds it, "name", "encounter": an id}]. Either word may be blank.
    denizens = models.JSONField(_("denizens"), default=list, blank=True)

    class Meta(Printed.Meta):
        verbose_name = _("site")
        verbose_name_plural = _("sites")


class Rarity(Printed):
    # The id of the asset that it augments, which is usually another pack's.
    asset = models.CharField(_("asset"), max_length=255)
    cost = models.PositiveSmallIntegerField(_("experience"))
    description = models.TextField(_("description"), blank=True)

    class Meta(Printed.Meta):
        verbose_name = _("rarity")
        verbose_name_plural = _("rarities")
