"""Prose, with `[[Name]]` linked to the person, place or track of that name."""

from django.utils.safestring import SafeString

from campaigns.models import Member
from campaigns.world.names import linkable
from campaigns.world.notation import folded, replace_links
from forge.library import markdown


def render_prose(text: str, member: Member | None) -> SafeString:
    """A hidden name reads just as an unknown one does: as plain words."""
    if "[[" not in text:
        return markdown.render(text)
    urls = _urls(member) if member else {}

    def write(name: str, shown: str) -> str:
        words, url = markdown.escape(shown), urls.get(folded(name))
        return f"[{words}]({url})" if url else words

    return markdown.render(replace_links(text, write))


def _urls(member: Member) -> dict[str, str]:
    # Kept on the member, which lasts one request, so that a page of passages asks just once.
    remembered = vars(member)
    if "link_urls" not in remembered:
        named = linkable(member)[::-1]
        former = {folded(name): one.url for one in named for name in one.former_names}
        remembered["link_urls"] = former | {folded(one.name): one.url for one in named}
    urls: dict[str, str] = remembered["link_urls"]
    return urls
