"""Making one session of two, and removing one in which nothing was played."""

from django.utils.translation import gettext as _

from campaigns.forms import LONGEST_TEXT
from campaigns.journal.chapters import Chapter, chapter_numbered
from campaigns.models import Campaign, Entry, Publication, Session
from campaigns.write_path.act import Act
from forge.library import markdown
from forge.rules.refusal import Refusal

STORY = (Entry.Kind.PASSAGE, Entry.Kind.ROLL, Entry.Kind.MOVE, Entry.Kind.ORACLE)


def merge_with_previous(act: Act, later: Session) -> Session:
    earlier = act.campaign.sessions.filter(number__lt=later.number).last()
    if earlier is None:
        raise Refusal(_("%s is the first, so there is none to merge it with.") % later)
    _require_unpublished(earlier, later)
    # There is room for one title, and the other is not to be lost.
    spare = later.title if earlier.title not in ("", later.title) else ""
    parts = (earlier.recap, spare and f"**{markdown.escape(spare)}**", later.recap)
    recap = "\n\n".join(filter(None, parts))
    if len(recap) > LONGEST_TEXT or not markdown.can_draw(recap):
        raise Refusal(_("Together, the two recaps would be too long. Shorten one first."))
    act.log_as(
        Entry.Kind.FOLLOW_UP,
        _("Merged %(later)s into %(earlier)s") % {"later": later, "earlier": earlier},
    )
    title, date = earlier.title or later.title, earlier.date or later.date
    act.change(earlier, title=title, date=date, recap=recap, ended=later.ended)
    _take_out(act, later)
    return earlier


def is_empty(campaign: Campaign, chapter: Chapter) -> bool:
    """Secrets don't count, or the answer would give them away. They pass to a neighbour."""
    return not campaign.entries.public().standing().filter(chapter.entries, kind__in=STORY).exists()


def remove_empty(act: Act, session: Session) -> None:
    chapter = chapter_numbered(act.campaign, session.number)
    if not (chapter and is_empty(act.campaign, chapter)):
        raise Refusal(_("Something was played in %s. Merge it with another instead.") % session)
    _require_unpublished(session)
    act.log_as(Entry.Kind.FOLLOW_UP, _("Removed %s") % session)
    _take_out(act, session)


def _require_unpublished(*sessions: Session) -> None:
    """A link must not come to show more than its owner published, or end without them."""
    if publication := Publication.objects.filter(session__in=sessions).first():
        raise Refusal(_("%s is published. The owner must revoke its link first.") % publication)


def _take_out(act: Act, session: Session) -> None:
    after = list(act.campaign.sessions.filter(number__gt=session.number))
    act.delete(session)
    for one in after:
        act.change(one, number=one.number - 1)
