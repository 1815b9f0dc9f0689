"""Everything with a name that a member may link to or search for."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.text import capfirst

from campaigns.models import Member
from campaigns.refresh_path.screens import panel_url
from campaigns.world import words
from campaigns.world.models import Sector, Subject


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
    """Where two share a name, a link means the earlier in this list."""
    return [*people_and_places(member), *tracks(member)]


def track_url(campaign_id: int, track_id: int) -> str:
    return panel_url(reverse("play:campaign", args=[campaign_id]), "track", id=track_id)
