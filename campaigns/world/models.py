"""A campaign's setting. Read every model through `visible_to`, which leaves out what is hidden."""

from typing import Self

from django.db import models
from django.urls import reverse

from campaigns.models import Campaign, Member
from campaigns.moves.models import MoveMade
from campaigns.pictures.models import picture_name
from campaigns.tracks.models import Track
from campaigns.world import words
from forge.rules.hexes import HEXES, Hex

LONGEST_BRANCH = 30
LONGEST_NAME = 100


class TruthQuerySet(models.QuerySet["SettledTruth"]):
    def visible_to(self, member: Member) -> Self:
        return self.filter(campaign=member.campaign_id)


class SettledTruth(models.Model):
    """One of the campaign's truths, in its own copy of the words, which may be typed over."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="truths")
    # Datasworn ids. A truth that the players wrote has no option.
    key = models.CharField(max_length=255)
    option = models.CharField(max_length=255, blank=True)
    name = models.CharField(max_length=255)
    text = models.TextField()
    notes = models.TextField(blank=True)
    # What the option's sub-table said.
    detail = models.TextField(blank=True)
    quest_starter = models.TextField(blank=True)

    objects = TruthQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_truth_a_key")]

    def __str__(self) -> str:
        return self.name


class SectorQuerySet(models.QuerySet["Sector"]):
    def visible_to(self, member: Member) -> Self:
        return self.filter(campaign=member.campaign_id)


class Sector(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="sectors")
    name = models.CharField(max_length=LONGEST_NAME)
    # So that a new name breaks no link.
    former_names = models.JSONField(default=list)
    # The key of one of the game's regions.
    region = models.CharField(max_length=20)
    trouble = models.TextField(blank=True)
    # What set the story going, in the sector where it began.
    incident = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    # A picture to draw its map over.
    background = picture_name()

    objects = SectorQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("world:sector", args=[self.campaign_id, self.pk])


class SubjectQuerySet(models.QuerySet["Subject"]):
    def visible_to(self, member: Member) -> Self:
        subjects = self.filter(campaign=member.campaign_id)
        return subjects if member.keeps_secrets else subjects.filter(hidden=False)


class Subject(models.Model):
    """A person, place, ship, creature or faction. On a map, it is a location."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="subjects")
    # The key of one of the game's kinds.
    kind = models.CharField(max_length=20)
    name = models.CharField(max_length=LONGEST_NAME)
    # Names that the story has linked to, so that a new name breaks no link.
    former_names = models.JSONField(default=list)
    # Blank stands for the game's first region, if it has any.
    region = models.CharField(max_length=20, blank=True)
    notes = models.TextField(blank=True)
    portrait = picture_name()
    hidden = models.BooleanField(default=False)

    sector = models.ForeignKey(
        Sector, models.SET_NULL, null=True, blank=True, related_name="locations"
    )
    # Such as "C4". Hexes can be shared, or a refusal would give a hidden location away.
    hex = models.CharField(max_length=3, blank=True)
    connection = models.ForeignKey(Track, models.SET_NULL, null=True, blank=True, related_name="+")

    objects = SubjectQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("world:subject", args=[self.campaign_id, self.pk])

    @property
    def site(self) -> Hex | None:
        return HEXES.get(self.hex) if self.sector_id else None

    @property
    def summary(self) -> str:
        """Its first few details on one line. Prefetch `details` for a list."""
        return " · ".join(detail.text for detail in list(self.details.all())[:3])


class DetailQuerySet(models.QuerySet["Detail"]):
    def visible_to(self, member: Member) -> Self:
        return self.filter(subject__in=Subject.objects.visible_to(member))


class Detail(models.Model):
    """The answer to one of a generator's prompts."""

    subject = models.ForeignKey(Subject, models.CASCADE, related_name="details")
    key = models.CharField(max_length=30)
    text = models.TextField()
    # Which tables later details are rolled on, such as "ice" for a planet's class.
    branch = models.CharField(max_length=LONGEST_BRANCH, blank=True)
    # A player's own words are never rolled over unless they ask for just that.
    typed = models.BooleanField(default=False)

    objects = DetailQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["subject", "key"], name="one_detail_a_key")]

    def __str__(self) -> str:
        return self.text


class PassageQuerySet(models.QuerySet["Passage"]):
    def visible_to(self, member: Member) -> Self:
        seen = Subject.objects.visible_to(member)
        return self.filter(models.Q(end=None) | models.Q(end__in=seen), start__in=seen)

    def touching(self, location: Subject) -> Self:
        return self.filter(models.Q(start=location) | models.Q(end=location))


class Passage(models.Model):
    """A charted route between two locations of a sector, or from one off the edge of the map."""

    start = models.ForeignKey(Subject, models.CASCADE, related_name="passages_out")
    end = models.ForeignKey(
        Subject, models.CASCADE, null=True, blank=True, related_name="passages_in"
    )
    edge = models.CharField(max_length=10, choices=words.EDGES, blank=True)

    objects = PassageQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.start} – {self.end or self.get_edge_display()}"


class WhereaboutsQuerySet(models.QuerySet["Whereabouts"]):
    def visible_to(self, member: Member) -> Self:
        return self.filter(location__in=Subject.objects.visible_to(member))


class Whereabouts(models.Model):
    """Where the crew is."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="whereabouts")
    location = models.ForeignKey(Subject, models.CASCADE, related_name="+")

    objects = WhereaboutsQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "whereabouts"

    def __str__(self) -> str:
        return str(self.location)


class JourneyQuerySet(models.QuerySet["Journey"]):
    def visible_to(self, member: Member) -> Self:
        return self.filter(destination__in=Subject.objects.visible_to(member))


class Journey(models.Model):
    """Where one move, or a whole expedition, is bound."""

    destination = models.ForeignKey(Subject, models.CASCADE, related_name="+")
    move = models.OneToOneField(MoveMade, models.CASCADE, null=True, related_name="+")
    expedition = models.OneToOneField(Track, models.CASCADE, null=True, related_name="+")

    objects = JourneyQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return str(self.destination)
