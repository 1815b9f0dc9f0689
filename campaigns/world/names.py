"""Everything with a name that a member may link to or search for."""

import json
from dataclasses import dataclass

from django.db.models import TextField
from django.db.models.functions import Cast
from django.urls import reverse
from django.utils.text import capfirst

from campaigns.models import Member
from campaigns.refresh_path.screens import panel_url
from campaigns.tracks.models import Track
from campaigns.world import words
from campaigns.world.models import Sector, Subject
from campaigns.world.notation import folded
from campaigns.write_path.changes import Watches

# What decides where a `[[Name]]` leads.
NAMES: Watches = {Subject: ("name", "former_names", "hidden"), Sector: ("name",), Track: ("name",)}


@dataclass(frozen=True)
class Named:
    name: str
    kind: str
    url: str
    former_names: tuple[str, ...] = ()


def people_and_places(member: Member) -> list[Named]:
    subjects = Subject.objects.visible_to(member).defer("notes")
    sectors = Sector.objects.visible_to(member).only("name", "campaign")
    world = member.campaign.game.world
    a_sector = capfirst(words.map_words(world)["sector"]) or ""
    return [
        *(
            Named(
                s.name, words.kind_name(world, s.kind), s.get_absolute_url(), tuple(s.former_names)
            )
            for s in subjects
        ),
        *(Named(sector.name, a_sector, sector.get_absolute_url()) for sector in sectors),
    ]


def tracks(member: Member) -> list[Named]:
    """The newest first, since an old track's name is often used again."""
    return [
        Named(track.name, track.get_kind_display(), track_url(member.campaign_id, track.pk))
        for track in member.campaign.tracks.only("name", "kind", "campaign").order_by("-pk")
    ]


def linkable(member: Member) -> list[Named]:
    return [*people_and_places(member), *tracks(member)]


class Addresses:
    """Where each name leads, for one member. Only those that are asked for are written out.

    Of two with one name, a person or place wins, then a sector, then the newer track.
    """

    def __init__(self, member: Member) -> None:
        self._campaign_id = member.campaign_id
        # As text, since most have no former name, and decoding thousands of lists is slow.
        former = Cast("former_names", TextField())
        subjects = Subject.objects.visible_to(member).order_by("-pk")
        rows = list(subjects.values_list("name", "pk", former))
        sectors = Sector.objects.visible_to(member).order_by("-pk").values_list("name", "pk")
        all_tracks = member.campaign.tracks.order_by("pk").values_list("name", "pk")
        self._subjects = {folded(name): pk for name, pk, _former in rows}
        self._sectors = {folded(name): pk for name, pk in sectors}
        self._tracks = {folded(name): pk for name, pk in all_tracks}
        self._renamed = {
            folded(name): pk for _name, pk, was in rows if was != "[]" for name in json.loads(was)
        }
        self._written: dict[str, str] = {}

    def of(self, name: str) -> str:
        if name not in self._written:
            self._written[name] = self._find(folded(name))
        return self._written[name]

    def _find(self, name: str) -> str:
        if pk := self._subjects.get(name):
            return reverse("world:subject", args=[self._campaign_id, pk])
        if pk := self._sectors.get(name):
            return reverse("world:sector", args=[self._campaign_id, pk])
        if pk := self._tracks.get(name):
            return track_url(self._campaign_id, pk)
        if pk := self._renamed.get(name):
            return reverse("world:subject", args=[self._campaign_id, pk])
        return ""


def track_url(campaign_id: int, track_id: int) -> str:
    return panel_url(reverse("play:campaign", args=[campaign_id]), "track", id=track_id)
