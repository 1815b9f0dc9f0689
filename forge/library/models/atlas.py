from django.db import models
from django.utils.translation import gettext_lazy as _

from .packs import Printed


class AtlasEntry(Printed):
    """A region or a realm, as a book describes it."""

    summary = models.TextField(_("summary"), blank=True)
    features = models.JSONField(_("features"), default=list, blank=True)
    description = models.TextField(_("description"), blank=True)
    quest_starter = models.TextField(_("quest starter"), blank=True)
    notes = models.TextField(_("notes"), blank=True)

    class Meta(Printed.Meta):
        verbose_name = _("atlas entry")
        verbose_name_plural = _("atlas entries")

    @property
    def region(self) -> str:
        """The key of the game's region that it describes, if the game has such a one."""
        return self.key.rpartition("/")[2]
