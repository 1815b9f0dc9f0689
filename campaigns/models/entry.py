from typing import Self

from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.utils import timezone

from campaigns.models.campaign import Campaign
from campaigns.models.member import Member


class EntryQuerySet(models.QuerySet["Entry"]):
    def standing(self) -> Self:
        """Entries whose changes are in force: neither undone, nor themselves an undo."""
        return self.filter(undone=False, deleted=False).exclude(kind=Entry.Kind.UNDO)

    def passages(self) -> Self:
        return self.standing().filter(kind=Entry.Kind.PASSAGE)

    def visible_to(self, member: Member) -> Self:
        return self.readable_by(member.user_id, member.keeps_secrets)

    def readable_by(self, user_id: int, keeps_secrets: bool) -> Self:
        allowed = models.Q(audience=Entry.Audience.EVERYONE)
        allowed |= models.Q(audience=Entry.Audience.WRITER, user=user_id)
        if keeps_secrets:
            allowed |= models.Q(audience=Entry.Audience.GUIDES)
        return self.filter(allowed, deleted=False)

    def public(self) -> Self:
        """What somebody with a published link may read."""
        return self.filter(audience=Entry.Audience.EVERYONE, deleted=False)

    def in_stream(self) -> Self:
        """A follow-up shows on its card, and an undo on the entry that it struck out."""
        return self.exclude(kind=Entry.Kind.UNDO).exclude(kind=Entry.Kind.FOLLOW_UP, text="")


class Entry(models.Model):
    """One action, in the words and numbers that it was made with."""

    class Kind(models.TextChoices):
        BOOKKEEPING = "bookkeeping"
        PASSAGE = "passage"
        ROLL = "roll"
        # A change to an earlier roll, or one of a move's outcomes being taken.
        FOLLOW_UP = "follow_up"
        MOVE = "move"
        ORACLE = "oracle"
        UNDO = "undo"

    class Audience(models.TextChoices):
        EVERYONE = "everyone"
        WRITER = "writer"
        GUIDES = "guides"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    revision = models.PositiveBigIntegerField()
    # Its place in the story: its revision, or for a passage that was inserted, a number less than
    # a half away from the revision of the entry that it was put beside.
    position = models.FloatField(default=0)
    created = models.DateTimeField(default=timezone.now)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="entries", db_index=False
    )
    kind = models.CharField(max_length=20, choices=Kind, default=Kind.BOOKKEEPING)
    audience = models.CharField(max_length=20, choices=Audience, default=Audience.EVERYONE)
    # Not a foreign key: characters are built on this app, and the entry outlives them.
    character_id = models.PositiveBigIntegerField(null=True, blank=True)
    speaker = models.CharField(max_length=150)
    # What was done, where `text` holds only the bookkeeping that came of it.
    headline = models.TextField(blank=True)
    text = models.TextField(blank=True)
    changes = models.JSONField(default=list, encoder=DjangoJSONEncoder)
    relied_on = models.JSONField(default=list)
    token = models.CharField(max_length=32, blank=True)
    # What the request with that token was shown next, for when it is sent again.
    answer = models.JSONField(default=dict)
    undoable = models.BooleanField(default=True)
    undone = models.BooleanField(default=False)
    # A deleted passage keeps its row, so that undo can bring it back.
    deleted = models.BooleanField(default=False)

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "entries"
        ordering = ["revision"]
        indexes = [
            models.Index(fields=["user", "campaign", "revision"], name="entry_by_user"),
            models.Index(fields=["campaign", "token"], name="entry_by_token"),
            models.Index(fields=["campaign", "position"], name="entry_by_position"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "revision"], name="one_entry_a_revision")
        ]

    def __str__(self) -> str:
        return self.headline or self.text

    @property
    def is_private(self) -> bool:
        return self.audience == self.Audience.WRITER

    @property
    def is_play(self) -> bool:
        """Whether it moves the story on for everyone, and so belongs in an open session."""
        kinds = (self.Kind.PASSAGE, self.Kind.ROLL, self.Kind.MOVE, self.Kind.ORACLE)
        is_inserted = self.position != self.revision
        return self.kind in kinds and self.audience == self.Audience.EVERYONE and not is_inserted
