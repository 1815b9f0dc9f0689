from django import template
from django.template import Context
from django.utils.safestring import SafeString

from campaigns.drawings.globe import Globe
from campaigns.models import Campaign, Member
from campaigns.pictures.html import Served, with_pictures
from campaigns.world import words
from campaigns.world.globes import globe_of
from campaigns.world.links import render_prose
from campaigns.world.mentions import paragraphs_about
from campaigns.world.models import Passage, Sector, Subject
from campaigns.world.screens.base import WorldScreen
from campaigns.world.screens.sector import SectorScreen
from forge.library import markdown
from forge.rules.game import Game

register = template.Library()


@register.filter
def globe_in(subject: Subject, campaign: Campaign) -> Globe | None:
    return globe_of(subject, campaign.game)


@register.filter
def linked(text: str, member: Member | None) -> SafeString:
    return _drawn(text, member or None, offers=True)


@register.simple_tag(takes_context=True)
def linked_here(context: Context, text: str) -> SafeString:
    """Links open in the side panel of a screen that has one. Paper offers to create nothing."""
    screen = context.get("screen")
    beside = screen.path if screen and hasattr(screen, "panels") else ""
    return _drawn(text, context.get("member") or None, offers=bool(screen), beside=beside)


def _drawn(text: str, member: Member | None, *, offers: bool, beside: str = "") -> SafeString:
    html = render_prose(text, member, offers=offers, beside=beside)
    if member and "data-picture" in html:
        return with_pictures(html, Served.to_members(member.campaign_id))
    return html


@register.filter
def cross_referenced(text: str, screen: WorldScreen) -> SafeString:
    return markdown.render(text, link=screen.references.url)


@register.filter
def around(text: str, names: list[str]) -> str:
    return paragraphs_about(text, names)


@register.filter
def kind_in(subject: Subject, campaign: Campaign) -> str:
    return words.kind_name(campaign.game.world, subject.kind)


@register.filter
def region_in(place: Sector | Subject, campaign: Campaign) -> str:
    return words.region_name(campaign.game.world, place.region)


@register.filter
def map_word(game: Game) -> str:
    return words.map_words(game.world)["map"]


@register.filter
def course_along(screen: SectorScreen, passage: Passage) -> str:
    return screen.course_url(passage)
