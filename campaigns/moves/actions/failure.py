"""Mark Your Failure. Only these functions change a failure track."""

from django.utils.translation import gettext as _

from campaigns.characters.actions.meters import moved
from campaigns.characters.crew import character_or_404
from campaigns.characters.models import Character
from campaigns.models import Campaign, Entry
from campaigns.moves.models import FailureMark, Roll
from campaigns.write_path.act import Act
from forge.rules import Outcome, failure
from forge.rules.refusal import Refusal
from forge.rules.tracks import FULL_TRACK, add_ticks

Cause = FailureMark.Cause


def follow_result(act: Act, roll: Roll, *, was: str = "") -> None:
    """Keep the track true to a roll's result, which `was` something else if it is a revision."""
    if roll.outcome == Outcome.MISS and was != Outcome.MISS:
        _mark_miss(act, roll)
    elif was == Outcome.MISS and roll.outcome != Outcome.MISS:
        act.change(roll, asks_aided=False)
        for mark in FailureMark.objects.filter(roll=roll, cause__in=[Cause.MISS, Cause.AIDED]):
            _take_back(act, mark)


def answer_aided_miss(act: Act, character: Character, roll: Roll, *, marks: bool) -> None:
    if not roll.asks_aided:
        raise Refusal(_("That question has been answered, or the roll is no longer a miss."))
    act.change(roll, asks_aided=False)
    if marks:
        require_track(act)
        _mark(act, character, Cause.AIDED, failure.ACTION_MISS_TICKS, roll)
    # The roll's own card tells of the tick, and stops doing so if it is taken back.
    answer = _("Shared in the failure") if marks else _("Marked no tick for it")
    act.log_as(Entry.Kind.FOLLOW_UP, answer)


def correct_by_hand(act: Act, character: Character, by: int) -> None:
    require_track(act)
    before = character.failure_ticks
    if room := add_ticks(before, by) - before:
        _mark(act, character, Cause.BY_HAND, room)
    act.tell(moved(_("failure ticks, by hand:"), before, character.failure_ticks), about=character)


def clear_track(act: Act, character: Character, roll: Roll) -> None:
    # A whole track's worth, so that it still ends at 0 if an earlier tick is taken back.
    _mark(act, character, Cause.LESSON, -FULL_TRACK, roll)


def require_track(act: Act) -> None:
    if not act.campaign.failure_track:
        raise Refusal(_("This campaign has the failure track switched off."))


def _mark_miss(act: Act, roll: Roll) -> None:
    campaign = act.campaign
    if not (campaign.failure_track and roll.marks_failure):
        return
    progress = roll.kind == Roll.Kind.PROGRESS
    due = failure.ticks_for(Outcome.MISS, progress=progress, variant=campaign.variant)
    _mark(act, roll.character, Cause.MISS, due, roll)
    if roll.move and roll.move.aided_id:
        if campaign.aided_miss == Campaign.AidedMiss.BOTH:
            aided = character_or_404(campaign, roll.move.aided_id)
            _mark(act, aided, Cause.AIDED, failure.ACTION_MISS_TICKS, roll)
        elif campaign.aided_miss == Campaign.AidedMiss.ASK:
            act.change(roll, asks_aided=True)


def _mark(act: Act, character: Character, cause: str, due: int, roll: Roll | None = None) -> None:
    after = add_ticks(character.failure_ticks, due)
    ticks = after - character.failure_ticks
    act.create(FailureMark(character=character, roll=roll, cause=cause, due=due, ticks=ticks))
    act.change(character, failure_ticks=after)


def _take_back(act: Act, mark: FailureMark) -> None:
    """Count again as if it had never been made, since later marks may have met the track's ends."""
    character = character_or_404(act.campaign, mark.character_id)
    later_marks = list(character.failure_marks.filter(pk__gt=mark.pk))
    track = character.failure_ticks - mark.ticks - sum(later.ticks for later in later_marks)
    act.delete(mark)
    for later in later_marks:
        act.change(later, ticks=add_ticks(track, later.due) - track)
        track += later.ticks
    act.change(character, failure_ticks=track)
