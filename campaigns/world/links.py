"""Prose, with `[[Name]]` linked to the person, place or track of that name."""

from django.utils.safestring import SafeString

from campaigns.models import Member
from campaigns.world.names import Addresses
from campaigns.world.notation import replace_links
from forge.library import markdown


def render_prose(text: str, member: Member | None) -> SafeString:
    """A hidden name reads just as an unknown one does: as plain words."""
    if "[[" not in text:
        return markdown.render(text)

    def write(name: str, shown: str) -> str:
        words, url = markdown.escape(shown), member and _addresses(member).of(name)
        return f"[{words}]({url})" if url else words

    # What is drawn is remembered by this text, so a rename or another reader gets their own.
    linked = replace_links(text, write)
    return markdown.render(linked) if markdown.can_draw(linked) else markdown.as_typed(text)


def _addresses(member: Member) -> Addresses:
    # Kept on the member, which lasts one request, so that a page of passages asks just once.
    remembered = vars(member)
    if "addresses" not in remembered:
        remembered["addresses"] = Addresses(member)
    addresses: Addresses = remembered["addresses"]
    return addresses
