from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.characters.models import Character
from campaigns.moves.models.moves import OutcomeTaken
from campaigns.moves.models.rolls import Roll
from forge.rules import Outcome
from forge.rules.failure import Choice, Variant


class FailureMark(models.Model):
    """One change to a failure track. A character's marks, in order, explain every tick on it."""

    class Cause(models.TextChoices):
        MISS = "miss", _("A miss")
        AIDED = "aided", _("An ally’s aid missed")
        BY_HAND = "by_hand", _("Corrected by hand")
        LESSON = "lesson", _("Cleared by a lesson")

    character = models.ForeignKey(Character, models.CASCADE, related_name="failure_marks")
    roll = models.ForeignKey(Roll, models.CASCADE, null=True, related_name="marks")
    created = models.DateTimeField(default=timezone.now)
    cause = models.CharField(max_length=20, choices=Cause)
    # What the rules called for, and how much of that the track had room for.
    due = models.SmallIntegerField()
    ticks = models.SmallIntegerField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.get_cause_display()} ({self.ticks:+})"


class LessonQuerySet(models.QuerySet["Lesson"]):
    def awaiting_choice(self) -> Self:
        return self.filter(roll__outcome=Outcome.STRONG_HIT, choice="")


class Lesson(models.Model):
    """One making of Learn from Your Failures."""

    CHOICES = {
        Choice.CHANGE_COURSE.value: _("Change course"),
        Choice.MAKE_IT_RIGHT.value: _("Make it right"),
        Choice.READY_NEXT_STEPS.value: _("Ready your next steps"),
        OutcomeTaken.TOLD: _("Told in the story"),
    }

    character = models.ForeignKey(Character, models.CASCADE, related_name="lessons")
    roll = models.OneToOneField(Roll, models.CASCADE, related_name="lesson")
    variant = models.CharField(max_length=20, choices=[(v.value, v.value) for v in Variant])
    reflection = models.TextField(blank=True)
    # What it has paid so far, which a change to the roll corrects.
    quests_ticks = models.PositiveSmallIntegerField(default=0)
    experience = models.PositiveSmallIntegerField(default=0)
    choice = models.CharField(max_length=20, choices=CHOICES, blank=True)
    wrong_path = models.TextField(blank=True)

    objects = LessonQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return str(self.roll)

    @property
    def awaits_choice(self) -> bool:
        return self.roll.outcome == Outcome.STRONG_HIT and not self.choice

    @property
    def awaits_wrong_path(self) -> bool:
        return self.roll.outcome == Outcome.MISS and not self.wrong_path
