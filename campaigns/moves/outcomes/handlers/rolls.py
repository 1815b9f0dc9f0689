"""Effects that make an action roll of their own."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.words import name_of
from campaigns.moves.actions import rolls
from campaigns.moves.boosts import Boost, bonus_boost
from campaigns.moves.held_clauses import for_move, names_of_made
from campaigns.moves.options import basic_options
from campaigns.moves.outcomes.handlers.base import Handler, handler_of, handles
from campaigns.moves.outcomes.step import Step
from forge.rules.abilities import Gift
from forge.rules.abilities.clauses import Before
from forge.rules.abilities.dice import SIDES
from forge.rules.moves import card_effects as cards
from forge.rules.moves import resting
from forge.rules.moves.offers import SHARED_BOND, Fact, effects_of
from forge.rules.rolls import Outcome


@handles(cards.RollStat)
class RollStat(Handler[cards.RollStat]):
    def apply(self, step: Step) -> None:
        act, character, move = step.act, step.character, step.move
        options = basic_options(self.target.situation.sheet)
        stat = next(option for option in options if option.key == self.effect.stat)
        made = rolls.make_move(act, character, move.key, move.name, asset=self.target.asset)
        typed = {die: step.typed[die] for die in SIDES if die in step.typed}
        rolls.roll(act, character, stat, rolls.Throw(typed=typed), move=made)

    def dice(self) -> tuple[str, ...]:
        return tuple(SIDES)

    def words(self) -> str:
        return _("roll +%s") % name_of(self.effect.stat)


@handles(resting.RollAgain)
class RollAgain(Handler[resting.RollAgain]):
    def apply(self, step: Step) -> None:
        situation, move = self.target.situation, step.move
        option = next(o for o in basic_options(situation.sheet) if o.key == self.effect.stat)
        throw = rolls.Throw(
            typed={die: step.typed[die] for die in SIDES if die in step.typed},
            boosts=list(self._for_a_bond()) if situation.holds(Fact.SHARES_A_BOND) else [],
        )
        name = _("%s (focus)") % move.name
        made = rolls.make_move(
            step.act, step.chooser, move.key, name, stage=self.effect.stage, within=move.key
        )
        rolls.roll(step.act, step.chooser, option, throw, move=made)

    def words(self) -> str:
        return _("roll +%s") % name_of(self.effect.stat)

    def aside(self) -> str:
        return _("(2 more on a strong hit, 1 more on a weak hit, and none of it on a miss)")

    def dice(self) -> tuple[str, ...]:
        return tuple(SIDES)

    def why_barred(self) -> str:
        return next(filter(None, (one.why_barred() for one in self._gains)), "")

    def _for_a_bond(self) -> Iterator[Boost]:
        situation = self.target.situation
        sheet = situation.sheet
        yield from (bonus_boost(one) for one in situation.rules.bonuses if one.key == SHARED_BOND)
        for one in for_move(sheet, Before, names_of_made(sheet, situation.move)):
            if one.clause.with_a_bond:
                adds = situation.circumstances(one.held).read(one.clause.adds) or 0
                yield Boost(one.name, Gift(adds=adds))

    @property
    def _gains(self) -> list[Handler[Any]]:
        offers = self.target.situation.rules.on(Outcome.STRONG_HIT, self.effect.stage)
        return [handler_of(effect, self.target) for effect in effects_of(offers)]
