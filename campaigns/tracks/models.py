from typing import Self

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Campaign
from forge.library import ids
from forge.rules import tracks
from forge.rules.game import Game, TrackRules
from forge.rules.tracks import Rank, TrackKind

RANKS = {
    Rank.TROUBLESOME.value: _("Troublesome"),
    Rank.DANGEROUS.value: _("Dangerous"),
    Rank.FORMIDABLE.value: _("Formidable"),
    Rank.EXTREME.value: _("Extreme"),
    Rank.EPIC.value: _("Epic"),
}


class TrackQuerySet(models.QuerySet["Track"]):
    def open(self) -> Self:
        return self.filter(status=Track.Status.OPEN)


class Track(models.Model):
    class Kind(models.TextChoices):
        VOW = TrackKind.VOW.value, _("Vow")
        EXPEDITION = TrackKind.EXPEDITION.value, _("Expedition")
        FIGHT = TrackKind.FIGHT.value, _("Fight objective")
        CONNECTION = TrackKind.CONNECTION.value, _("Connection")
        SCENE = TrackKind.SCENE.value, _("Scene challenge")
        SITE = TrackKind.SITE.value, _("Site")
        PLAIN = TrackKind.PLAIN.value, _("Other track")

    class Status(models.TextChoices):
        OPEN = "open", _("Open")
        FINISHED = "finished", _("Finished")
        FORSAKEN = "forsaken", _("Forsaken")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="tracks")
    kind = models.CharField(max_length=20, choices=Kind)
    name = models.CharField(max_length=200)
    # So that a new name breaks no link.
    former_names = models.JSONField(default=list)
    rank = models.PositiveSmallIntegerField(choices=RANKS)
    ticks = models.PositiveSmallIntegerField(default=0)
    status = models.CharField(max_length=20, choices=Status, default=Status.OPEN)
    notes = models.TextField(blank=True)
    # The crew's: any ally may mark it and roll on it.
    shared = models.BooleanField(default=False)

    # The ids of the assets whose abilities are about this track, such as a vow sworn under one.
    # A connection who is a specialist has that state here too: see `forge.rules.connections`.
    dedicated_to = models.JSONField(default=list)

    # Connections only.
    role = models.CharField(max_length=100, blank=True)
    second_role = models.CharField(max_length=100, blank=True)
    bonded = models.BooleanField(default=False)
    bolstered = models.BooleanField(default=False)

    # Sites only. The theme and the domain are the ids of their cards.
    objective = models.CharField(max_length=200, blank=True)
    located = models.BooleanField(default=False)
    theme = models.CharField(max_length=255, blank=True)
    domain = models.CharField(max_length=255, blank=True)
    # By the slot, from "0": {"name", "rank"}. The rank is 0 unless it is a known foe.
    denizens = models.JSONField(default=dict)

    # Vows only: what threatens it, and the ticks on that threat's track.
    threat = models.CharField(max_length=200, blank=True)
    threat_goal = models.CharField(max_length=200, blank=True)
    menace = models.PositiveSmallIntegerField(default=0)

    objects = TrackQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(ticks__lte=tracks.FULL_TRACK), name="track_has_ten_boxes"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN

    @property
    def nature(self) -> str:
        """A site's theme and domain, as in "Haunted Barrow", without asking the library."""
        return f"{ids.last_words(self.theme)} {ids.last_words(self.domain)}".strip()

    @property
    def rules(self) -> TrackRules:
        return self.campaign.game.track_rules(self.kind)

    @property
    def kind_name(self) -> str:
        return kind_name(self.campaign.game, self.kind)

    @property
    def verb(self) -> str:
        """The button that rolls to end it."""
        return gettext(self.rules.verb)

    @property
    def standing(self) -> str:
        return self.word_for(self.status)

    def word_for(self, status: str) -> str:
        """A vow is forsaken, but a fight is lost."""
        if status == self.Status.OPEN:
            return str(self.Status.OPEN.label)
        return gettext(getattr(self.rules, status))


def kind_name(game: Game, kind: str) -> str:
    own = game.track_rules(kind).name
    return gettext(own) if own else str(Track.Kind(kind).label)


class Clock(models.Model):
    SIZES = (4, 6, 8, 10)

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="clocks")
    name = models.CharField(max_length=200)
    segments = models.PositiveSmallIntegerField(choices=[(size, size) for size in SIZES])
    filled = models.PositiveSmallIntegerField(default=0)
    # A tension clock belongs to its scene challenge.
    scene = models.OneToOneField(Track, models.CASCADE, null=True, blank=True, related_name="clock")

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(filled__lte=models.F("segments")), name="clock_not_overfilled"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_full(self) -> bool:
        return self.filled == self.segments
