"""Keeping note of the moves that still call for something."""

from django.utils.translation import gettext as _

from campaigns.models import Entry
from campaigns.moves.models import Lesson, MoveMade, OutcomeTaken, Roll
from campaigns.write_path.act import Act
from forge.rules import Outcome
from forge.rules.failure import LEARN_FROM_YOUR_FAILURES
from forge.rules.moves.harm import HAS_A_POSITION
from forge.rules.moves.offers import MoveRules, is_owed
from forge.rules.refusal import Refusal


def may_wait(rules: MoveRules, stage: str) -> bool:
    """Of a move that is just being made. A roll's result then says for certain."""
    if stage:
        return is_owed(rules.stages.get(stage))
    return any(map(is_owed, (rules.opening, *map(rules.on, Outcome))))


def wait_for_result(act: Act, roll: Roll) -> None:
    if move := roll.move:
        asks = move.key == LEARN_FROM_YOUR_FAILURES and roll.outcome != Outcome.WEAK_HIT
        offers = act.campaign.rules_of(move.key).on(Outcome(roll.outcome), move.stage)
        # Initiative can change hands only for someone who is in a fight.
        offers = tuple(o for o in offers if o.when != HAS_A_POSITION or roll.character.position)
        act.change(move, waiting=asks or is_owed(offers))


def tell_in_the_story(act: Act, move: MoveMade) -> None:
    """Give up whatever is left of it."""
    if not move.waiting:
        raise Refusal(_("Nothing of that move is waiting any more."))
    told = _("Told in the story")
    act.log_as(Entry.Kind.FOLLOW_UP, f"{move.name}: {told}")
    act.tell(f"{move.name}: {told}.", about=move.character)
    act.change(move, waiting=False)
    if roll := Roll.objects.filter(move=move).first():
        act.change(roll, settled=True)
    lesson = Lesson.objects.filter(roll=roll).first() if roll else None
    if lesson and lesson.awaits_choice:
        act.change(lesson, choice=OutcomeTaken.TOLD)
    elif lesson:
        act.change(lesson, wrong_path=told)
    else:
        way = dict.fromkeys(("offer", "option"), OutcomeTaken.TOLD)
        act.create(OutcomeTaken(move=move, character_id=move.character_id, label=told, **way))
