"""Everything with a name that a member may link to or search for."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import QuerySet, TextField, Value
from django.db.models.functions import Cast
from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.models import Member
from campaigns.notebook.models import Page
from campaigns.refresh_path.screens import panel_url
from campaigns.tracks.models import Track, kind_name
from campaigns.world import words
from campaigns.world.models import Sector, Subject
from campaigns.world.notation import folded
from campaigns.write_path.changes import Watches

# What decides where a `[[Name]]` leads.
NAMES: Watches = {
    Subject: ("name", "hidden"),
    Page: ("name", "audience"),
    **dict.fromkeys((Sector, Track, Character), ("name",)),
}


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
        Named(
            track.name,
            kind_name(member.campaign.game, track.kind),
            track_url(member.campaign_id, track.pk),
        )
        for track in member.campaign.tracks.only("name", "kind", "campaign").order_by("-pk")
    ]


def pages(member: Member) -> list[Named]:
    visible = Page.objects.visible_to(member).only("name", "campaign")
    return [Named(page.name, _("Page"), page.get_absolute_url()) for page in visible]


def characters(member: Member) -> list[Named]:
    crew = member.campaign.characters.only("name", "campaign")
    kind = capfirst(member.campaign.terms["crew"]) or ""
    return [Named(one.name, kind, one.get_absolute_url()) for one in crew]


def linkable(member: Member) -> list[Named]:
    return [*people_and_places(member), *tracks(member), *pages(member), *characters(member)]


class Address(NamedTuple):
    """A row that can be linked to. `panel` says what it is."""

    panel: str
    id: int

    def url(self, campaign_id: int, *, beside: str = "") -> str:
        """`beside` is the path of a story screen, to open it in the side panel there."""
        if self.panel == "character":
            return _url("play:sheet", campaign_id, self.id)
        if not beside and self.panel in ("subject", "sector"):
            return _url(f"world:{self.panel}", campaign_id, self.id)
        return panel_url(beside or _url("play:campaign", campaign_id), self.panel, id=self.id)


class Addresses:
    """Where each name leads, for one member.

    Of two with one name, the kind that is listed first wins, and then the older, or the newer
    track. Any present name wins over a former one.
    """

    def __init__(self, member: Member) -> None:
        self._campaign_id = member.campaign_id
        kinds: dict[str, QuerySet[Any]] = {
            "subject": Subject.objects.visible_to(member),
            "sector": Sector.objects.visible_to(member),
            "track": member.campaign.tracks.all(),
            "character": member.campaign.characters.all(),
            "page": Page.objects.visible_to(member),
        }
        # As text, since most have no former name, and decoding thousands of lists is slow.
        former = Cast("former_names", TextField())
        first, *others = (
            rows.order_by().values_list(Value(panel), "pk", "name", former)
            for panel, rows in kinds.items()
        )
        rank = list(kinds).index
        winners_last = sorted(
            first.union(*others, all=True),
            key=lambda row: (-rank(row[0]), row[1] if row[0] == "track" else -row[1]),
        )
        self._found = {
            folded(name): (panel, pk)
            for panel, pk, _name, was in winners_last
            if was != "[]"
            for name in json.loads(was)
        } | {folded(name): (panel, pk) for panel, pk, name, _was in winners_last}

    def find(self, name: str) -> Address | None:
        found = self._found.get(folded(name))
        return Address(*found) if found else None

    def of(self, name: str) -> str:
        address = self.find(name)
        return address.url(self._campaign_id) if address else ""


def track_url(campaign_id: int, track_id: int) -> str:
    return Address("track", track_id).url(campaign_id)


@lru_cache(maxsize=4096)
def _url(name: str, *ids: int) -> str:
    return reverse(name, args=ids)
