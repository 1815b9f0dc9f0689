"""Using an ability on a roll whose dice have fallen."""

from collections.abc import Collection, Mapping
from typing import Any

from django.utils.translation import gettext as _

from campaigns.models import Entry
from campaigns.moves.abilities import wording
from campaigns.moves.abilities.after import LateUse
from campaigns.moves.abilities.joining import pay, record_of
from campaigns.moves.actions import revisions
from campaigns.moves.models import RollRevision
from campaigns.moves.outcomes.step import Step
from campaigns.moves.outcomes.taking import wait_for_rewards
from campaigns.vocabulary import signed
from campaigns.write_path.act import Act
from campaigns.write_path.events import announce
from forge.rules.abilities.clauses import Event, Special
from forge.rules.abilities.dice import SIDES
from forge.rules.dice import CHALLENGE_DIE
from forge.rules.refusal import Refusal

Cause = RollRevision.Cause


def use_late(act: Act, late: LateUse, dice: Collection[str], typed: Mapping[str, int]) -> Step:
    """With no `dice` named, a reroll is of those that give the best chance."""
    if late.barred:
        raise Refusal(f"{late.use.name}: {late.barred}")
    roll, one = late.roll, late.use
    cause, changes = _change(act, late, dice, typed) if late.changes_the_roll else (None, {})
    note = wording.summary(one.clause, late.target)
    for held, standing in late.target.situation.sheet.standing if late.adds else ():
        if standing.reroll_adds and late.added_with_reroll:
            words = {"adds": signed(standing.reroll_adds), "asset": held.title}
            note += _(", and %(adds)s from %(asset)s") % words
    record = record_of(one, late.target, note=note)
    act.change(roll, boosts=[*roll.boosts, record.stored()])
    if cause:
        revisions.revise(act, roll, cause, reason=one.name[: revisions.LONGEST_REASON], **changes)
    else:
        act.log_as(Entry.Kind.FOLLOW_UP, f"{one.name}: {roll}")
    step = pay(act, one, late.target)
    wait_for_rewards(act, roll)
    if one.clause.special in (Special.CANCELS_DIE, Special.BURNS_FOR_ALLY):
        announce(act, Event.BURNED, late.target.situation.character)
    return step


def _change(
    act: Act, late: LateUse, dice: Collection[str], typed: Mapping[str, int]
) -> tuple[Cause, dict[str, Any]]:
    latest, special = late.target.situation.revision, late.use.clause.special
    assert latest
    adds = {"adds": latest.adds + late.adds}
    if late.sets_of_dice:
        thrown = [die for die in SIDES if die in (dice or late.best_dice)]
        if tuple(thrown) not in late.sets_of_dice:
            raise Refusal(_("%s doesn’t let you reroll those dice.") % late.use.name)
        fallen = {die: typed.get(die) or act.dice.roll(SIDES[die]) for die in thrown}
        return Cause.REROLLED, {**fallen, **adds, "typed": [d for d in thrown if d in typed]}
    if special is Special.BURNS_FOR_ALLY:
        return Cause.BURNED, {"burned": late.target.situation.character.momentum}
    if special is Special.LENDS_DIE:
        return Cause.REPLACED, _lend_die(act, latest, typed.get("first"))
    if late.die:
        return Cause.REPLACED, {"die": late.die}
    return (Cause.ADDED, adds) if late.adds else (Cause.COUNTED, {"counted_as": late.outcome})


def _lend_die(act: Act, latest: RollRevision, typed: int | None) -> dict[str, int]:
    """It takes the higher die's place if that helps. A 10 must take the lower one's."""
    face = typed or act.dice.roll(CHALLENGE_DIE)
    act.tell(_("Rolled a challenge die for an ally: %d.") % face)
    lower, higher = sorted(("first", "second"), key=lambda die: getattr(latest, die))
    if face == CHALLENGE_DIE:
        return {lower: face}
    return {higher: face} if face < getattr(latest, higher) else {}
