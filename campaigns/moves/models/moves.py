from django.db import models

from campaigns.characters.models import Character, HeldAsset
from campaigns.models import Entry
from campaigns.tracks.models import Track
from forge.rules.moves.offers import UNLISTED


class MoveMade(models.Model):
    """One making of a move, with or without a roll, and what it is about."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="moves")
    character = models.ForeignKey(Character, models.CASCADE, related_name="moves")
    key = models.CharField(max_length=255)
    name = models.CharField(max_length=255)

    track = models.ForeignKey(Track, models.SET_NULL, null=True, related_name="+")
    asset = models.ForeignKey(HeldAsset, models.SET_NULL, null=True, related_name="+")
    aided = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    # Continue a Legacy: the character whose legacy was rolled.
    former = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")

    # Which of the move's listed ways of rolling was used.
    approach = models.SmallIntegerField(default=UNLISTED)
    stage = models.CharField(max_length=40, blank=True)
    # The id of the move that granted this one.
    within = models.CharField(max_length=255, blank=True)
    # The opening option that another move called for, while an ability may yet take its place.
    owed = models.CharField(max_length=40, blank=True)
    # Those left to spend or, where a card pays for filling the hold, how much has gone in.
    points = models.PositiveSmallIntegerField(default=0)
    # Its maker has yet to take something that it calls for. Kept here to be found, however old.
    waiting = models.BooleanField(default=False)
    # It was made in another tool, which paid its outcomes.
    imported = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        indexes = [
            models.Index(fields=["character"], condition=models.Q(waiting=True), name="move_waits")
        ]
        verbose_name_plural = "moves made"

    def __str__(self) -> str:
        return self.name


class OutcomeTaken(models.Model):
    # In place of an offer and an option: the rest of the move was told in the story.
    TOLD = "told"

    move = models.ForeignKey(MoveMade, models.CASCADE, related_name="taken")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    # The way to the offer: "0" is the move's first, "0/accept/1" the second that "accept" opened.
    offer = models.CharField(max_length=200)
    option = models.CharField(max_length=40)
    label = models.TextField()
    # Which of the option's own offers applied when it was taken. Later changes don't alter that.
    opened = models.JSONField(default=list)

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "outcomes taken"

    def __str__(self) -> str:
        return self.label


class PinnedMove(models.Model):
    """A move that heads a character's list. Being a key, it follows whatever replaces the move."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="pinned_moves")
    key = models.CharField(max_length=255)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["character", "key"], name="move_pinned_once"),
        ]

    def __str__(self) -> str:
        return self.key
