"""Abilities' effects that reach past their own card, or that write on it or roll for it."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.characters.actions import assets, legacies, meters
from campaigns.characters.models import HeldAsset
from campaigns.characters.sheet import Sheet
from campaigns.characters.words import name_of
from campaigns.moves.actions import rolls
from campaigns.moves.options import basic_options
from campaigns.moves.outcomes.handlers.assets import OnAnAsset
from campaigns.moves.outcomes.handlers.base import Handler, handler_of, handles
from campaigns.moves.outcomes.step import Step
from campaigns.vocabulary import signed
from forge.rules import momentum
from forge.rules.abilities import more_effects as also
from forge.rules.abilities.dice import SIDES
from forge.rules.dice import ORACLE_DIE
from forge.rules.moves import effects as do
from forge.rules.moves.offers import Pick


@handles(also.Each)
class Each(Handler[also.Each]):
    def apply(self, step: Step) -> None:
        for one in self._each:
            if not one.why_barred():
                one.apply(replace(step, target=one.target))

    def words(self) -> str:
        what = next((one.words() for one in self._each), "")
        words = _("%s for companions") if self.effect.pick is Pick.COMPANION else _("%s for all")
        return what and words % what

    @property
    def _each(self) -> list[Handler[Any]]:
        target = self.target
        every = target.situation.candidates(self.effect.pick, target.source)
        return [handler_of(self.effect.effect, replace(target, picked=one)) for one in every]


@handles(also.OnTheShip)
class OnTheShip(Handler[also.OnTheShip]):
    def apply(self, step: Step) -> None:
        if inner := self._inner:
            inner.apply(replace(step, target=inner.target))

    def words(self) -> str:
        return inner.words() if (inner := self._inner) else ""

    def why_barred(self) -> str:
        return inner.why_barred() if (inner := self._inner) else _("You have no ship.")

    @property
    def _inner(self) -> Handler[Any] | None:
        ship = self.target.situation.sheet.ship
        return handler_of(self.effect.effect, replace(self.target, picked=ship)) if ship else None


@handles(also.TakeBackDamage)
class TakeBackDamage(OnAnAsset[also.TakeBackDamage]):
    def apply(self, step: Step) -> None:
        integrity, spilled = self._integrity, self._spilled
        if integrity and (ship := self._ship):
            assets.step_control(step.act, ship, ship.kind.meter, integrity, even_barred=True)
        if spilled:
            meters.step_momentum(step.act, step.character, spilled)
        if noted := self.value(self.effect.spill_in):
            assets.step_control(step.act, step.asset, self.effect.spill_in, -noted)

    def words(self) -> str:
        gains = ((_("%s integrity"), self._integrity), (_("%s momentum"), self._spilled))
        return ", ".join(words % signed(by) for words, by in gains if by)

    @property
    def _ship(self) -> HeldAsset | None:
        return self.target.situation.sheet.vehicle_of(self.target.asset)

    @property
    def _integrity(self) -> int:
        return self.effect.damage - self._spilled

    @property
    def _spilled(self) -> int:
        """While the ship has integrity left, the note is of some earlier damage."""
        meter = self._ship.meter if self._ship else None
        noted = 0 if meter and meter.value else self.value(self.effect.spill_in)
        return min(self.effect.damage, noted)


@handles(also.Select)
class Select(OnAnAsset[also.Select]):
    def apply(self, step: Step) -> None:
        step.act.change(
            step.asset, values={**step.asset.values, self.effect.key: self.effect.choice}
        )
        step.act.tell(f"{step.asset.title}: {self.words()}.")

    def words(self) -> str:
        control, choice = self.control(self.effect.key), self.effect.choice
        shown = control.choices.get(choice, {}).get("label", choice) if control else choice
        return f"{shown} {self.label(self.effect.key)}"


@handles(also.RollOwnDie)
class RollOwnDie(OnAnAsset[also.RollOwnDie]):
    def apply(self, step: Step) -> None:
        if box := self.control(self.effect.key):
            assets.keep_die(step.act, step.asset, box.key, step.act.dice.roll(box.high))

    def words(self) -> str:
        return _("roll the %s") % self.label(self.effect.key)


@handles(also.RollStat)
class RollStat(Handler[also.RollStat]):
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


@handles(also.AnyTable)
class AnyTable(Handler[also.AnyTable]):
    def apply(self, step: Step) -> None:
        keys, face = self.effect.keys, step.act.dice.roll(ORACLE_DIE)
        step.act.tell(_("Rolled a %d.") % face)
        chosen = do.Table(keys[(face - 1) * len(keys) // ORACLE_DIE])
        handler_of(chosen, self.target).apply(step)

    def words(self) -> str:
        return ""


@handles(also.SpendExperience)
class SpendExperience(Handler[also.SpendExperience]):
    def apply(self, step: Step) -> None:
        legacies.spend_experience(step.act, step.character, self.effect.cost, "")

    def words(self) -> str:
        return _("spend %d experience") % self.effect.cost

    def why_barred(self) -> str:
        affordable = self.target.situation.sheet.can_afford(self.effect.cost, "")
        return "" if affordable else _("Not enough experience.")


@handles(also.Credit)
class Credit(Handler[also.Credit]):
    def apply(self, step: Step) -> None:
        costs, effect = self.target.game.experience, self.effect
        worth = effect.assets * costs.asset_cost + effect.upgrades * costs.ability_cost
        legacies.grant_windfall(step.act, step.character, worth, effect.kinds)
        step.opens = {"open": "advance"}

    def words(self) -> str:
        if count := self.effect.assets:
            return ngettext("take %d asset", "take %d assets", count) % count
        count = self.effect.upgrades
        return ngettext("take %d upgrade", "take %d upgrades", count) % count


@handles(also.RaiseLimits)
class RaiseLimits(Handler[also.RaiseLimits]):
    def apply(self, step: Step) -> None:
        character = step.character
        is_lowered = Sheet(character).limits.maximum < momentum.MAXIMUM
        step.act.change(
            character,
            reset_adjustment=min(momentum.LARGEST_ADJUSTMENT, character.reset_adjustment + 1),
            max_adjustment=min(momentum.LARGEST_ADJUSTMENT, character.max_adjustment + is_lowered),
        )
        told = _("Momentum’s reset and max +1.") if is_lowered else _("Momentum’s reset +1.")
        step.act.tell(told, about=character)

    def words(self) -> str:
        return _("+1 to momentum’s reset, and to a lowered max")
