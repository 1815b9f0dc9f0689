"""The abilities that a roll's card offers once the dice have fallen, if they could help."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.translation import gettext as _

from campaigns.characters.sheet import Sheet
from campaigns.moves.abilities import wording
from campaigns.moves.abilities.joining import why_barred, why_out_of_use
from campaigns.moves.held_clauses import (
    FROM_THE_HOLD,
    HeldClause,
    counts_on,
    for_move,
    joined,
    names_of_made,
    ways_to_pay,
)
from campaigns.moves.models import Roll
from campaigns.moves.outcomes.menus import applies
from campaigns.moves.outcomes.situation import Situation, Target
from forge.rules import Outcome
from forge.rules.abilities import dice
from forge.rules.abilities.clauses import After, Before, Reroll, Special, Use, clause_id
from forge.rules.dice import ACTION_DIE
from forge.rules.rolls import ActionRoll, ProgressRoll, Result
from forge.rules.tracks import TICKS_PER_BOX

ONLY_FOR_ALLIES = (Special.BURNS_FOR_ALLY, Special.LENDS_DIE)


@dataclass(frozen=True)
class LateUse:
    use: HeldClause[Use]
    target: Target
    roll: Roll

    @property
    def changes_the_roll(self) -> bool:
        return isinstance(self.use.clause, After) and self.use.clause.changes_the_roll

    @cached_property
    def adds(self) -> int:
        clause, read = self.use.clause, self.target.circumstances.read
        if clause.special is Special.LOWERS_SCORE:
            return -1
        if not isinstance(self._result, ActionRoll) or self._result.burned is not None:
            return 0
        instead = (
            max((read(value) or 0) - self.roll.value for value in clause.rolls)
            if clause.rolls
            else 0
        )
        return (read(clause.adds) or 0) + instead + self.added_with_reroll

    @property
    def added_with_reroll(self) -> int:
        if not (self._reroll and self.target.situation.is_own):
            return 0
        return sum(one.reroll_adds for _held, one in self.target.situation.sheet.standing)

    @property
    def die(self) -> int | None:
        value = self.use.clause.die
        return (
            None if value is None else min(ACTION_DIE, self.target.circumstances.read(value) or 1)
        )

    @cached_property
    def best_dice(self) -> tuple[str, ...]:
        """Those that one click rerolls."""
        if not (self._reroll and self._changed):
            return ()
        return dice.best_reroll(
            self._changed, self._reroll, self._counts, Outcome(self.roll.outcome)
        )

    @property
    def sets_of_dice(self) -> list[tuple[str, ...]]:
        return dice.rerollable(self._result, self._reroll) if self._reroll and self._result else []

    @property
    def dice_to_choose(self) -> list[tuple[str, int]]:
        allowed = {die for some in self.sets_of_dice for die in some}
        return [(die, self._face(die)) for die in dice.SIDES if die in allowed]

    @cached_property
    def outcome(self) -> Outcome | None:
        """What it makes of the roll, where no die is thrown."""
        clause, result = self.use.clause, self._changed
        momentum = self.target.situation.character.momentum
        if clause.automatic or result is None:
            return clause.automatic
        if self._reroll or clause.special is Special.LENDS_DIE:
            return None
        if clause.special is Special.CANCELS_DIE:
            return dice.with_a_die_cancelled(result, momentum)
        if clause.special is Special.BURNS_FOR_ALLY and isinstance(result, ActionRoll):
            result = (self.roll.may_burn and result.burning(momentum)) or result
        return dice.counted(result, self._counts).outcome

    @property
    def could_help(self) -> bool:
        if not self.changes_the_roll:
            return True
        if self.use.clause.special is Special.LENDS_DIE:
            return self.roll.outcome != Outcome.STRONG_HIT
        better = self.outcome and self.outcome.is_better_than(Outcome(self.roll.outcome))
        return self._result is not None and bool(better or self.best_dice)

    @property
    def summary(self) -> str:
        faces = ", ".join(str(self._face(die)) for die in self.best_dice)
        return wording.summary(
            self.use.clause, self.target, reroll=faces and _("reroll %s") % faces
        )

    @cached_property
    def barred(self) -> str:
        return why_barred(self.use, self.target)

    @property
    def _reroll(self) -> Reroll | None:
        return self.use.clause.reroll if isinstance(self.use.clause, After) else None

    @property
    def _result(self) -> Result | None:
        revision = self.target.situation.revision
        return revision.result if revision else None

    @cached_property
    def _changed(self) -> Result | None:
        result = self._result and replace(self._result, counted_as=None)
        if isinstance(result, ActionRoll):
            return replace(result, bonus=result.bonus + self.adds, die=self.die or result.die)
        if isinstance(result, ProgressRoll):
            return replace(result, ticks=max(0, result.ticks + self.adds * TICKS_PER_BOX))
        return result

    @property
    def _counts(self) -> dice.Counts:
        return (*self.use.clause.counts, *counts_on(self.target.situation.sheet, self.roll))

    def _face(self, die: str) -> int:
        return int(getattr(self.target.situation.revision, die))


def late_uses(situation: Situation) -> list[LateUse]:
    """For whoever's sheet it is: the roller, or an ally."""
    roll = situation.roll
    if roll is None or situation.is_told or not (roll.current or _is_still_paying(situation)):
        return []
    used = {boost.get("use") for boost in roll.boosts}
    late = (
        LateUse(one, Target(situation, source=one.held), roll)
        for one in _candidates(situation, roll)
        if used.isdisjoint(_same_use(one)) and not why_out_of_use(one)
    )
    return [
        one
        for one in late
        if one.target.circumstances.hold(one.use.clause.when, if_unknown=False)
        if roll.is_open or not one.changes_the_roll
        if one.could_help
    ]


def granted_reroll(roll: Roll, thrown: Collection[str]) -> LateUse | None:
    """A reroll made by hand uses up one that an ability granted, if that has no strings."""
    if not (roll.move and any(boost.get("use") for boost in roll.boosts)):
        return None
    situation = Situation(Sheet(roll.character), roll.move, roll)
    granted = [one.id for earlier in joined(situation.sheet, roll) for one in earlier.use.unlocked]
    for late in late_uses(situation):
        fits = set(thrown) in map(set, late.sets_of_dice)
        if (
            fits
            and late.use.id in granted
            and not (late.use.clause.at_once or late.use.clause.adds)
        ):
            return late
    return None


def _is_still_paying(situation: Situation) -> bool:
    """The automatic hits that a Sojourn grants are rolls too, and must not end its rewards."""
    move = situation.move
    if move.key != situation.sheet.game.roles.sojourn:
        return False
    later = Roll.objects.filter(character=move.character_id, move__gt=move.pk)
    return later.filter(current=True).exists() and not later.exclude(move__within=move.key).exists()


def _same_use(one: HeldClause[Use]) -> set[str]:
    other = one.clause.instead_of if isinstance(one.clause, After) else None
    same = {one.id} if other is None else {one.id, clause_id(one.held.asset.key, other, "")}
    from_supply = {key.removesuffix(FROM_THE_HOLD) for key in same}
    return from_supply | {key + FROM_THE_HOLD for key in from_supply}


def _candidates(situation: Situation, roll: Roll) -> Iterator[HeldClause[Use]]:
    sheet, is_own = situation.sheet, situation.is_own
    names = names_of_made(sheet, situation.move, roll)
    about = situation.asset if situation.rules.concerns else None
    for one in for_move(sheet, After, names, about):
        if one.clause.special not in ONLY_FOR_ALLIES if is_own else one.clause.for_allies:
            yield one
    if not is_own:
        return
    for earlier in joined(sheet, roll):
        for later in earlier.use.unlocked:
            yield from ways_to_pay(sheet, later)
    # A roll that was stored before its ability was declared has that momentum among its boosts.
    paying = {boost["name"] for boost in roll.boosts if boost["momentum"]}
    # A roll made from the sheet had no form in which to ask for these.
    for reward in for_move(sheet, Before, names, about) if roll.is_open else ():
        if (
            reward.clause.only_rewards
            and reward.name not in paying
            and _would_pay(reward, situation, roll)
        ):
            yield reward


def _would_pay(one: HeldClause[Before], situation: Situation, roll: Roll) -> bool:
    raises = one.clause.special is Special.RAISES_REWARD and roll.outcome != Outcome.MISS
    return raises or any(applies(offer, situation, one.held) for offer in one.clause.gives)
