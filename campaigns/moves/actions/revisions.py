"""Changing a roll after the dice have fallen. Each change is a new revision."""

from collections.abc import Collection, Mapping
from copy import copy
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.actions.meters import reset_momentum
from campaigns.characters.sheet import Sheet
from campaigns.models import Entry
from campaigns.moves.actions.failure import follow_result
from campaigns.moves.actions.lessons import pay_reward
from campaigns.moves.actions.rolls import read_dice
from campaigns.moves.actions.waiting import wait_for_result
from campaigns.moves.held_clauses import counts_on
from campaigns.moves.models import Lesson, Roll, RollRevision
from campaigns.write_path.act import Act
from campaigns.write_path.events import announce
from forge.rules import Outcome
from forge.rules.abilities.clauses import Event
from forge.rules.abilities.dice import SIDES, counted
from forge.rules.refusal import Refusal
from forge.rules.rolls import ActionRoll

Cause = RollRevision.Cause
Die = RollRevision.Die

MOST_REVISIONS = 30
LONGEST_REASON = 200


def burn_offer(roll: Roll, sheet: Sheet) -> ActionRoll | None:
    """The roll as burning momentum would leave it, if that is allowed and an improvement."""
    result = roll.latest.result if roll.is_open and roll.may_burn else None
    burned = result.burning(sheet.character.momentum) if isinstance(result, ActionRoll) else None
    burned = burned and counted(burned, counts_on(sheet, roll))
    return burned if burned and burned.outcome.is_better_than(Outcome(roll.outcome)) else None


def burn_momentum(act: Act, roll: Roll) -> None:
    latest, character = _latest_if_open(roll), roll.character
    if not roll.may_burn:
        raise Refusal(_("Momentum can’t be burned on this roll."))
    if not burn_offer(roll, Sheet(character)):
        raise Refusal(_("Burning momentum would not improve this roll."))
    _revise(act, latest, Cause.BURNED, burned=character.momentum)
    reset_momentum(act, character)
    announce(act, Event.BURNED, character)


def reroll(act: Act, roll: Roll, dice: Collection[str], typed: Mapping[str, int]) -> None:
    latest = _latest_if_open(roll)
    _check_dice(latest, dice)
    fallen = {die: typed.get(die) or act.dice.roll(SIDES[die]) for die in dice}
    _revise(act, latest, Cause.REROLLED, typed=[die for die in dice if die in typed], **fallen)
    # A reroll that a lesson, or an undeclared ability, granted is good for one go.
    act.change(roll, boosts=[{**boost, "reroll": False} for boost in roll.boosts])


def replace_dice(act: Act, roll: Roll, values: Mapping[str, int]) -> None:
    latest = _latest_if_open(roll)
    _check_dice(latest, values)
    _revise(act, latest, Cause.REPLACED, **values)


def add(act: Act, roll: Roll, more: int, reason: str = "") -> None:
    latest = _latest_if_open(roll)
    if roll.kind != Roll.Kind.ACTION:
        raise Refusal(_("Only an action roll takes adds."))
    _check_dice(latest, [Die.ACTION])
    if not more:
        raise Refusal(_("Say how much to add."))
    _revise(act, latest, Cause.ADDED, adds=latest.adds + more, reason=reason)


def count_as(act: Act, roll: Roll, outcome: Outcome) -> None:
    latest = _latest_if_open(roll)
    if outcome == roll.outcome:
        raise Refusal(_("That is already this roll’s result."))
    _revise(act, latest, Cause.COUNTED, counted_as=outcome)


def revise(act: Act, roll: Roll, cause: RollRevision.Cause, **changes: Any) -> None:
    _revise(act, _latest_if_open(roll), cause, **changes)


def _latest_if_open(roll: Roll) -> RollRevision:
    if not roll.current:
        raise Refusal(_("That roll is closed: %s has rolled again since.") % roll.character.name)
    if roll.settled:
        raise Refusal(_("That roll is closed: one of its outcomes has been taken."))
    revisions = list(roll.revisions.all())
    if len(revisions) >= MOST_REVISIONS:
        raise Refusal(_("A roll can be changed %d times at most.") % (MOST_REVISIONS - 1))
    return revisions[-1]


def _check_dice(latest: RollRevision, dice: Collection[str]) -> None:
    if not dice:
        raise Refusal(_("Choose at least one die."))
    if any(getattr(latest, die) is None for die in dice):
        raise Refusal(_("This roll has no such die."))
    if Die.ACTION in dice and latest.burned is not None:
        raise Refusal(_("Burned momentum has replaced the score. Undo the burn to change that."))


def _revise(act: Act, latest: RollRevision, cause: RollRevision.Cause, **changes: Any) -> None:
    """New dice are a new result, so whatever the old one was counted as is forgotten."""
    roll, revision = latest.roll, copy(latest)
    fresh: dict[str, Any] = {
        "pk": None,
        "cause": cause,
        "typed": [],
        "counted_as": "",
        "reason": "",
    }
    for name, value in (fresh | changes).items():
        setattr(revision, name, value)
    read_dice(act, revision, counts_on(Sheet(roll.character), roll))
    act.log_as(Entry.Kind.FOLLOW_UP, f"{cause.label}: {roll}")
    act.create(revision)
    act.change(roll, outcome=revision.outcome)
    follow_result(act, roll, was=latest.outcome)
    wait_for_result(act, roll)
    if lesson := Lesson.objects.filter(roll=roll).first():
        pay_reward(act, lesson, roll)
