"""A place in the world and the site that is delved there, which share a name, or once did."""

from campaigns.models import Member
from campaigns.tracks.models import Track
from campaigns.world.models import Subject
from campaigns.world.notation import folded


def site_at(place: Subject) -> Track | None:
    """Of two, the newer."""
    if not place.campaign.game.world.kind(place.kind).can_be_site:
        return None
    sites = place.campaign.tracks.filter(kind=Track.Kind.SITE).order_by("-pk")
    return next((site for site in sites if _names(site) & _names(place)), None)


def place_of(site: Track, member: Member) -> Subject | None:
    kinds = [kind.key for kind in member.campaign.game.world.stored_kinds if kind.can_be_site]
    places = Subject.objects.visible_to(member).filter(kind__in=kinds).defer("notes")
    return next((place for place in places if _names(place) & _names(site)), None)


def _names(row: Subject | Track) -> set[str]:
    return set(map(folded, (row.name, *row.former_names)))
