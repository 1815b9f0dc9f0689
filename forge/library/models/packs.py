import re
from collections.abc import Sequence
from typing import Self
from uuid import uuid4

from django.db import models
from django.utils.translation import gettext_lazy as _

from forge.rules.games import DEFAULT_GAME

DEFAULT_PACK = DEFAULT_GAME.ruleset

CREATIVE_COMMONS = re.compile(r"https?://creativecommons\.org/licenses/([a-z-]+)/(\d\.\d)")


class PackQuerySet(models.QuerySet["Pack"]):
    def listed(self) -> Self:
        """The packs that anyone may know of."""
        return self.exclude(kind=Pack.Kind.PRIVATE)

    def whole(self) -> Self:
        """Without those of which only the oracles were stored."""
        return self.exclude(ruleset="")

    def expansions(self, of: Sequence[str] = (DEFAULT_PACK,)) -> Self:
        """The packs that a campaign may switch on, given the keys of those that it always has."""
        return self.listed().exclude(key__in=of)

    def create_private(self, title: str) -> "Pack":
        # A Datasworn id has no hyphen, so no file can ever be loaded over this pack.
        return self.create(key=f"private-{uuid4().hex}", title=title, kind=Pack.Kind.PRIVATE)


class Pack(models.Model):
    class Kind(models.TextChoices):
        RULESET = "ruleset", _("ruleset")
        EXPANSION = "expansion", _("expansion")
        PRIVATE = "private", _("a campaign’s own")

    key = models.CharField(_("key"), max_length=255, unique=True)
    title = models.CharField(_("title"), max_length=255)
    kind = models.CharField(_("kind"), max_length=16, choices=Kind)
    # The key of the ruleset that it is, or is written for. A campaign's own pack has none. Nor has
    # a pack of oracles alone that was loaded before rulesets were recorded: its file may hold more.
    ruleset = models.CharField(_("ruleset"), max_length=255, blank=True)
    version = models.CharField(_("Datasworn version"), max_length=255, blank=True)
    # The `datasworn.READER` that last read its file.
    reader = models.PositiveSmallIntegerField(_("reader"), default=0, db_default=0)
    authors = models.TextField(_("authors"), blank=True)
    licence = models.TextField(_("licence"), blank=True)
    url = models.TextField(_("home page"), blank=True)
    # An expansion's own: [{"name", "prevents_recovery"}] and [{"key", "name"}].
    impacts = models.JSONField(_("impacts"), default=list, blank=True)
    special_tracks = models.JSONField(_("special tracks"), default=list, blank=True)

    objects = PackQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        verbose_name = _("pack")
        verbose_name_plural = _("packs")

    def __str__(self) -> str:
        return self.title

    @property
    def licence_name(self) -> str:
        """Datasworn gives a licence as an address; people know it as "CC BY 4.0"."""
        if found := CREATIVE_COMMONS.match(self.licence):
            return f"CC {found[1].upper()} {found[2]}"
        return self.licence

    @property
    def licence_url(self) -> str:
        return _on_the_web(self.licence)

    @property
    def home_url(self) -> str:
        return _on_the_web(self.url)


def _on_the_web(address: str) -> str:
    # A pack is a stranger's file, and its "address" could be a script.
    return address if address.startswith(("https://", "http://")) else ""


class Printed(models.Model):
    """Something in a pack that has a Datasworn id, by which it is found and updated."""

    pack = models.ForeignKey(Pack, models.CASCADE, related_name="+", verbose_name=_("pack"))
    key = models.CharField(_("key"), max_length=255)
    name = models.CharField(_("name"), max_length=255)
    position = models.PositiveIntegerField(_("position"), default=0)
    # The ids, wildcards allowed, that this stands in for wherever its pack is switched on.
    replaces = models.JSONField(_("replaces"), default=list, blank=True)

    class Meta:
        abstract = True
        ordering = ["pack_id", "position"]
        constraints = [
            models.UniqueConstraint(fields=["key", "pack"], name="%(class)s_key_once_a_pack"),
        ]

    def __str__(self) -> str:
        return self.name
