"""Writing in the notebook. No entry names its page, so the log has nothing to give away."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.access import Forbidden
from campaigns.models import Entry, Member
from campaigns.notebook.models import Page
from campaigns.write_path.act import Act
from campaigns.write_path.renaming import keeping_links

EVERYONE, GUIDES, WRITER = Entry.Audience.EVERYONE, Entry.Audience.GUIDES, Entry.Audience.WRITER
BY_SECRECY: list[str] = [EVERYONE, GUIDES, WRITER]


def audiences_open_to(member: Member, page: Page | None) -> list[str]:
    """From the most open to the most secret. Nobody can take another's page from the table."""
    if page is None or page.user_id == member.user_id:
        return [EVERYONE, GUIDES, WRITER] if member.keeps_secrets else [EVERYONE, WRITER]
    return [EVERYONE, GUIDES] if page.audience == GUIDES else []


def may_remove(member: Member, page: Page) -> bool:
    """Of a page that they can read."""
    is_theirs = page.user_id == member.user_id or page.is_secret
    return member.takes_part and (is_theirs or member.is_owner)


def add_page(act: Act, *, name: str, text: str = "", audience: str = EVERYONE) -> Page:
    _require_open(act, None, audience)
    page = Page(campaign=act.campaign, name=name, text=text, audience=audience, user=act.user)
    _log(act, _("Began a page"), audience)
    return act.create(page)


def edit_page(act: Act, page: Page, edits: dict[str, Any], *, is_linked_to: bool = True) -> None:
    """A secret's draft titles are forgotten, unless something links to one."""
    if "audience" in edits:
        _require_open(act, page, edits["audience"])
    _log(act, _("Edited a page"), page.audience, edits.get("audience", EVERYONE))
    act.change(
        page, **(keeping_links(page, edits) if is_linked_to or not page.is_secret else edits)
    )


def remove_page(act: Act, page: Page) -> None:
    if not may_remove(act.member, page):
        raise Forbidden(_("Only whoever began a page, or the campaign’s owner, can delete it."))
    _log(act, _("Deleted a page"), page.audience)
    act.delete(page)


def _require_open(act: Act, page: Page | None, audience: str) -> None:
    if audience not in audiences_open_to(act.member, page):
        raise Forbidden(_("You can’t give this page to those readers."))


def _log(act: Act, headline: str, *audiences: str) -> None:
    act.log_as(Entry.Kind.FOLLOW_UP, headline)
    # Its changes hold the page's words, so it is as secret as either side of them.
    act.entry.audience = max(audiences, key=BY_SECRECY.index)
