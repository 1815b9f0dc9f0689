"""Prose, with `[[Name]]` linked to the person, place, page or track of that name."""

from django.urls import reverse
from django.utils.safestring import SafeString

from campaigns.models import Member
from campaigns.refresh_path.screens import panel_url
from campaigns.world.names import Addresses
from campaigns.world.notation import replace_links
from forge.library import markdown


def render_prose(
    text: str, member: Member | None, *, offers: bool = False, beside: str = ""
) -> SafeString:
    """A hidden name reads just as an unknown one does: as plain words, or an offer to create it.

    `beside` is the path of a story screen, in whose side panel links then open.
    """
    if "[[" not in text:
        return markdown.render(text)

    def write(name: str, shown: str) -> str:
        words, url = markdown.escape(shown), member and _url(member, name, offers, beside)
        return f"[{words}]({url})" if url else words

    # What is drawn is remembered by this text, so a rename or another reader gets their own.
    linked = replace_links(text, write)
    if markdown.can_draw(linked):
        return markdown.render(linked)
    return render_prose(text, member, beside=beside) if offers else markdown.as_typed(text)


def _url(member: Member, name: str, offers: bool, beside: str) -> str:
    if address := _addresses(member).find(name):
        return address.url(member.campaign_id, beside=beside)
    if offers and member.takes_part and name.strip():
        path = beside or reverse("play:campaign", args=[member.campaign_id])
        return panel_url(path, "name", key=name.strip())
    return ""


def _addresses(member: Member) -> Addresses:
    # Kept on the member, which lasts one request, so that a page of passages asks just once.
    remembered = vars(member)
    if "addresses" not in remembered:
        remembered["addresses"] = Addresses(member)
    addresses: Addresses = remembered["addresses"]
    return addresses
