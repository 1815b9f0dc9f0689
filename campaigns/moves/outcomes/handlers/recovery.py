"""Effects that heal several at once, or put back what was lost."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.actions import assets, meters, noting
from campaigns.characters.crew import crew
from campaigns.characters.models import HeldAsset
from campaigns.characters.words import impact_name
from campaigns.moves.asset_picks import ASSETS
from campaigns.moves.outcomes.handlers.assets import OnAnAsset
from campaigns.moves.outcomes.handlers.base import Handler, handler_of, handles
from campaigns.moves.outcomes.step import Step
from campaigns.vocabulary import signed
from forge.rules.characters import Meter
from forge.rules.moves import card_effects as cards
from forge.rules.moves import effects as do
from forge.rules.moves import resting
from forge.rules.moves.offers import Pick


@handles(resting.Recuperate)
class Recuperate(Handler[resting.Recuperate]):
    def apply(self, step: Step) -> None:
        if not self._own.why_barred():
            self._own.apply(step)
        for held in self._companions:
            assets.step_control(step.act, held, Meter.HEALTH, self.effect.by)
            if (box := held.out_of_use) and box.key == held.kind.disabled_by:
                assets.switch_control(step.act, held, box.key, on=False)

    def words(self) -> str:
        if not self._companions:
            return self._own.words()
        if self._own.why_barred():
            return _("%s health for your companions") % signed(self.effect.by)
        return _("%s health for you and your companions") % signed(self.effect.by)

    def why_barred(self) -> str:
        return "" if self._companions else self._own.why_barred()

    @property
    def _own(self) -> Handler[Any]:
        return handler_of(do.Recover(Meter.HEALTH, self.effect.by), self.target)

    @property
    def _companions(self) -> list[HeldAsset]:
        found = self.target.situation.candidates(Pick.CREATURE)
        return [held for held in found if isinstance(held, HeldAsset)]


@handles(resting.Mend)
class Mend(Handler[resting.Mend]):
    def apply(self, step: Step) -> None:
        self._recover.apply(step)

    def words(self) -> str:
        return self._recover.words() if self._is_needed else ""

    def why_barred(self) -> str:
        if self._is_needed:
            return self._recover.why_barred()
        game = self.target.game
        return _("You are not %s.") % impact_name(game, game.bars_recovery[self.effect.meter])

    @property
    def _is_needed(self) -> bool:
        return bool(self.target.character.impact_barring(self.effect.meter))

    @property
    def _recover(self) -> Handler[Any]:
        return handler_of(do.Recover(self.effect.meter, 1, if_impaired=1), self.target)


@handles(cards.FirstAid)
class FirstAid(Handler[cards.FirstAid]):
    def apply(self, step: Step) -> None:
        for character in crew(step.act.campaign):
            target = replace(self.target, picked=character)
            aid = handler_of(do.Recover(Meter.HEALTH, self.effect.by), target)
            if character.health and not aid.why_barred():
                aid.apply(replace(step, target=target))
        for held in self.target.situation.sheet.every_asset:
            if ASSETS[Pick.CREATURE](held) and (meter := held.meter) and meter.value:
                assets.step_control(step.act, held, meter.key, self.effect.by)

    def words(self) -> str:
        return _("%s health for all") % signed(self.effect.by)


@handles(cards.NoteMeters)
class NoteMeters(OnAnAsset[cards.NoteMeters]):
    def apply(self, step: Step) -> None:
        noting.note_meters(step.act, step.asset, self.target.situation.sheet.every_asset)

    def words(self) -> str:
        return _("note the crew’s meters")


@handles(cards.RestoreMeters)
class RestoreMeters(OnAnAsset[cards.RestoreMeters]):
    def apply(self, step: Step) -> None:
        noting.restore_meters(step.act, step.asset, self.target.situation.sheet.every_asset)

    def words(self) -> str:
        return _("put the meters back as noted")

    def why_not_on(self, held: HeldAsset) -> str:
        return "" if noting.NOTED in held.values else _("No meters have been noted.")


@handles(cards.TakeBackDamage)
class TakeBackDamage(OnAnAsset[cards.TakeBackDamage]):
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
