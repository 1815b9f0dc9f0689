"""The notebook. Read its pages through `visible_to`, which leaves out other people's secrets."""

from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse

from campaigns.models import Campaign, Entry, Member
from campaigns.refresh_path.screens import panel_url

LONGEST_NAME = 200


class PageQuerySet(models.QuerySet["Page"]):
    def visible_to(self, member: Member) -> Self:
        allowed = models.Q(audience=Entry.Audience.EVERYONE)
        allowed |= models.Q(audience=Entry.Audience.WRITER, user=member.user_id)
        if member.keeps_secrets:
            allowed |= models.Q(audience=Entry.Audience.GUIDES)
        return self.filter(allowed, campaign=member.campaign_id)

    def public(self) -> Self:
        """What somebody with a published link may read."""
        return self.filter(audience=Entry.Audience.EVERYONE)


class Page(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pages")
    # Names can be shared, or a refusal would give a secret page away.
    name = models.CharField(max_length=LONGEST_NAME)
    # So that a new name breaks no link.
    former_names = models.JSONField(default=list)
    text = models.TextField(blank=True)
    audience = models.CharField(
        max_length=20, choices=Entry.Audience, default=Entry.Audience.EVERYONE
    )
    # Who began it. A private page is theirs alone.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")

    objects = PageQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return panel_url(reverse("play:campaign", args=[self.campaign_id]), "page", id=self.pk)

    @property
    def is_secret(self) -> bool:
        return self.audience != Entry.Audience.EVERYONE
