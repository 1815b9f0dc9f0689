from typing import Self

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.characters.models import Character
from campaigns.models import Entry
from campaigns.moves.models.moves import MoveMade
from forge.rules.rolls import ActionRoll, Outcome, ProgressRoll, Result
from forge.rules.tracks import TICKS_PER_BOX

OUTCOMES = [(outcome.value, outcome.value) for outcome in Outcome]


class RollQuerySet(models.QuerySet["Roll"]):
    def for_display(self) -> Self:
        return self.select_related("move", "lesson").prefetch_related("revisions", "marks")


class Roll(models.Model):
    """What was rolled for. The dice, and each change to them, are its revisions."""

    class Kind(models.TextChoices):
        ACTION = "action"
        PROGRESS = "progress"
        AUTOMATIC = "automatic"

    entry = models.OneToOneField(Entry, models.CASCADE, related_name="roll")
    character = models.ForeignKey(Character, models.CASCADE, related_name="rolls")
    move = models.OneToOneField(MoveMade, models.CASCADE, null=True, related_name="roll")
    kind = models.CharField(max_length=20, choices=Kind)
    # The stat and its value, or the track and its ticks.
    label = models.CharField(max_length=400, blank=True)
    value = models.SmallIntegerField(default=0)
    momentum = models.SmallIntegerField(default=0)
    bad_spot = models.BooleanField(default=False)
    may_burn = models.BooleanField(default=False)
    marks_failure = models.BooleanField(default=True)
    # What joined the roll: each as `campaigns.moves.boosts.Boost` stores it.
    boosts = models.JSONField(default=list)

    # That of its latest revision, kept here to be filtered and counted.
    outcome = models.CharField(max_length=20, choices=OUTCOMES)
    # A roll can be changed until its character rolls again, or takes one of its outcomes.
    current = models.BooleanField(default=True)
    settled = models.BooleanField(default=False)
    # Aid Your Ally missed, and the aided player has yet to say whether they mark a tick too.
    asks_aided = models.BooleanField(default=False)

    objects = RollQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        indexes = [
            models.Index(fields=["id"], condition=models.Q(asks_aided=True), name="roll_asks_aided")
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["character"], condition=models.Q(current=True), name="one_current_roll"
            )
        ]

    def __str__(self) -> str:
        joint = " · " if self.kind == self.Kind.PROGRESS else " "
        return joint.join(filter(None, (self.name, self.rolled_with)))

    def get_absolute_url(self) -> str:
        return reverse("moves:roll", args=[self.character.campaign_id, self.pk])

    @property
    def name(self) -> str:
        return self.move.name if self.move else ""

    @property
    def rolled_with(self) -> str:
        return f"+{self.label}" if self.kind == self.Kind.ACTION else self.label

    @property
    def is_open(self) -> bool:
        return self.current and not self.settled

    @property
    def is_miss(self) -> bool:
        """Only a miss has marked failure: the ticks are taken back when it becomes a hit."""
        return self.outcome == Outcome.MISS

    @property
    def latest(self) -> "RollRevision":
        return list(self.revisions.all())[-1]


def current_rolls(character_id: int) -> models.QuerySet[Roll]:
    """One, or before their first roll, none."""
    return Roll.objects.filter(character=character_id, current=True).order_by()


class RollRevision(models.Model):
    """The whole roll as it stood after one change."""

    class Cause(models.TextChoices):
        ROLLED = "rolled", _("Rolled")
        BURNED = "burned", _("Burned momentum")
        REROLLED = "rerolled", _("Rerolled")
        REPLACED = "replaced", _("Replaced a die")
        ADDED = "added", _("Added")
        COUNTED = "counted", _("Counted as another result")

    class Die(models.TextChoices):
        ACTION = "die"
        FIRST = "first"
        SECOND = "second"

    roll = models.ForeignKey(Roll, models.CASCADE, related_name="revisions")
    cause = models.CharField(max_length=20, choices=Cause)
    # The ability behind it, or the player's own few words.
    reason = models.CharField(max_length=200, blank=True)
    die = models.PositiveSmallIntegerField(null=True)
    first = models.PositiveSmallIntegerField(null=True)
    second = models.PositiveSmallIntegerField(null=True)
    # Which dice the player typed in at this step, in place of Forge rolling them.
    typed = models.JSONField(default=list)
    adds = models.SmallIntegerField(default=0)
    burned = models.SmallIntegerField(null=True)
    counted_as = models.CharField(max_length=20, choices=OUTCOMES, blank=True)
    outcome = models.CharField(max_length=20, choices=OUTCOMES)
    # The words of the Action and Theme oracles, on a match.
    twist = models.JSONField(default=list)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.roll}: {self.get_cause_display()}"

    @property
    def result(self) -> Result | None:
        """None for an automatic hit, which has no dice."""
        if self.first is None or self.second is None:
            return None
        roll, challenge = self.roll, (self.first, self.second)
        counted_as = Outcome(self.counted_as) if self.counted_as else None
        if self.die is None:
            # Only an ability adds to a progress score, and then in whole boxes.
            ticks = max(0, roll.value + self.adds * TICKS_PER_BOX)
            return ProgressRoll(
                ticks=ticks, challenge=challenge, bad_spot=roll.bad_spot, counted_as=counted_as
            )
        return ActionRoll(
            die=self.die,
            challenge=challenge,
            bonus=roll.value + self.adds,
            momentum=roll.momentum,
            burned=self.burned,
            counted_as=counted_as,
        )
