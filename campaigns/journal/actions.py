"""Writing passages, and changing them afterwards."""

from django.utils.translation import gettext as _

from campaigns.access import Forbidden
from campaigns.characters.models import Character
from campaigns.models import Entry, Member
from campaigns.moves.models import Lesson
from campaigns.write_path.act import Act

# Small, so that passages written one after another don't halve the room each time.
STEP = 2**-10
NARROWEST_GAP = 2**-24


def write_passage(
    act: Act, character: Character | None, text: str, *, private: bool = False
) -> None:
    act.log_as(Entry.Kind.PASSAGE)
    act.tell(text, about=character)
    act.entry.audience = _audience(private)


def place_beside(act: Act, neighbour: Entry, *, before: bool) -> None:
    """Put this action's entry next to an earlier one, and in the same session."""
    if abs(_room_beside(neighbour, before)) < NARROWEST_GAP:
        _spread_out(act, neighbour)
        neighbour.refresh_from_db(fields=["position"])
    half = _room_beside(neighbour, before) / 2
    act.entry.position = neighbour.position + max(-STEP, min(STEP, half))


def may_change(member: Member, passage: Entry) -> bool:
    return member.takes_part and (passage.user_id == member.user_id or member.is_owner)


def edit_passage(
    act: Act, passage: Entry, *, text: str | None = None, private: bool | None = None
) -> None:
    _follow_up(act, passage, _("Edited a passage"))
    if text is not None:
        act.change(passage, text=text)
    if private is not None:
        if passage.user_id != act.user.pk:
            raise Forbidden(_("Only its writer can make a passage private."))
        act.change(passage, audience=_audience(private))
        # Whichever way it went, one side of this change is a private note.
        act.entry.audience = Entry.Audience.WRITER


def delete_passage(act: Act, passage: Entry) -> None:
    _follow_up(act, passage, _("Deleted a passage"))
    act.change(passage, deleted=True)


def lesson_in(entry: Entry) -> Lesson | None:
    """For an entry from `stream.with_cards`, this asks nothing of the database."""
    return getattr(getattr(entry, "roll", None), "lesson", None)


def edit_lesson(act: Act, lesson: Lesson, edits: dict[str, str]) -> None:
    _follow_up(act, lesson.roll.entry, _("Edited a lesson"))
    act.change(lesson, **edits)


def _follow_up(act: Act, passage: Entry, headline: str) -> None:
    if not may_change(act.member, passage):
        raise Forbidden(_("Only its writer, or the campaign’s owner, can change a passage."))
    act.log_as(Entry.Kind.FOLLOW_UP, headline)
    # Its changes hold the passage's words.
    act.entry.audience = passage.audience
    act.rely_on(passage, "audience")


def _audience(private: bool) -> str:
    return Entry.Audience.WRITER if private else Entry.Audience.EVERYONE


def _room_beside(entry: Entry, before: bool) -> float:
    """The distance to the next entry on that side, or to the edge of its revision's half."""
    edge = round(entry.position) + (-0.5 if before else 0.5)
    between = Entry.objects.filter(
        campaign=entry.campaign_id, position__range=sorted([edge, entry.position])
    )
    others = between.exclude(pk=entry.pk).values_list("position", flat=True)
    return min((position - entry.position for position in [edge, *others]), key=abs)


def _spread_out(act: Act, entry: Entry) -> None:
    """Space out evenly the passages that were inserted around a revision."""
    revision = round(entry.position)
    for side in (-0.5, 0.5):
        half = act.campaign.entries.filter(position__range=sorted([revision, revision + side]))
        inserted = list(half.exclude(position=revision).order_by("position"))
        for n, passage in enumerate(inserted, 1):
            position = min(revision, revision + side) + n / (len(inserted) + 1) / 2
            # The order stays as it was, so there is nothing to log or to undo.
            Entry.objects.filter(pk=passage.pk).update(position=position)
