"""Effects on the ship's hold."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.actions import assets
from campaigns.characters.models import HeldAsset
from campaigns.moves.actions.rolls import make_move
from campaigns.moves.outcomes.amendments import card_for_stowing
from campaigns.moves.outcomes.handlers.base import E, Handler, handler_of, handles
from campaigns.moves.outcomes.step import Step
from campaigns.vocabulary import signed
from forge.rules.assets import HOLD, UNEQUIPPED
from forge.rules.moves import effects as do
from forge.rules.moves import hold
from forge.rules.moves.offers import LOSSES


class OnTheHold(Handler[E]):
    """With no hold it is barred, and as part of another effect it does nothing."""

    @property
    def ship(self) -> HeldAsset | None:
        return self.target.situation.sheet.ship_with_hold

    @property
    def left(self) -> int:
        return self.target.situation.sheet.in_the_hold

    @property
    def is_unequipped(self) -> bool:
        return bool(self.ship and self.ship.box_barring(HOLD))

    def why_barred(self) -> str:
        return "" if self.ship else _("You have no ship with a hold.")


@handles(hold.RaiseHold)
class RaiseHold(OnTheHold[hold.RaiseHold]):
    def apply(self, step: Step) -> None:
        if self.ship is None or self.why_barred():
            return
        by, reward = self._by, self._reward
        if card_for_stowing(self.target.situation):
            # Several buttons of one move may fill the hold, so its points keep the count.
            step.act.change(step.move, points=step.move.points + self._stowed)
        if self._clears:
            assets.switch_control(step.act, self.ship, UNEQUIPPED, on=False)
        assets.step_control(step.act, self.ship, HOLD, by)
        if reward:
            reward.apply(step)

    def words(self) -> str:
        words = _("clear unequipped, %s hold") if self._clears else _("%s hold")
        if (card := card_for_stowing(self.target.situation)) and (reward := self._reward):
            return f"{words % signed(self._by)}, {reward.words()} ({card.name})"
        return words % signed(self._by)

    def why_barred(self) -> str:
        situation = self.target.situation
        if situation.move.approach in situation.rules.draws_on_the_hold:
            return _("You are drawing on the hold.")
        if self.is_unequipped and not self._clears:
            return _("Not while unequipped.")
        return super().why_barred()

    @property
    def _clears(self) -> bool:
        return self.is_unequipped and self.effect.if_unequipped is not None

    @property
    def _by(self) -> int:
        return (self.effect.if_unequipped or 0) if self._clears else self.effect.by

    @property
    def _stowed(self) -> int:
        """As much as there is room for."""
        meter = self.ship and self.ship.control(HOLD)
        return min(self._by, meter.high - self.left) if meter else 0

    @property
    def _reward(self) -> Handler[Any] | None:
        situation = self.target.situation
        if (card := card_for_stowing(situation)) is None:
            return None
        before, every = situation.move.points, card.clause.every
        due = (before + self._stowed) // every - before // every
        return handler_of(do.Momentum(due, whole_crew=True), self.target) if due else None


@handles(hold.LoseHold)
class LoseHold(OnTheHold[hold.LoseHold]):
    def apply(self, step: Step) -> None:
        if self.is_unequipped:
            step.cannot_pay(self.target.game.roles.lose_supply, self.effect.by)
        elif ship := self.ship:
            if self.left:
                assets.step_control(step.act, ship, HOLD, -self.effect.by)
            if not self.left and ship.control(UNEQUIPPED):
                assets.switch_control(step.act, ship, UNEQUIPPED, on=True)

    def words(self) -> str:
        return _("%s hold") % signed(-self.effect.by)

    def why_unaffordable(self) -> str:
        short = self.left < self.effect.by
        return self.why_barred() or (_("Not enough in the hold.") if short else "")


@handles(hold.MakeFromHold)
class MakeFromHold(OnTheHold[hold.MakeFromHold]):
    def apply(self, step: Step) -> None:
        if self.ship is None:
            return
        about = {"track": self.target.track, "asset": self.ship}
        made = make_move(step.act, step.character, self._key, self._name, **about)
        step.leads_to.append((made, LOSSES[self.effect.loss]))
        step.from_the_hold.add(made.pk)

    def words(self) -> str:
        words = {"move": self._name, "loss": signed(-self.effect.loss)}
        return _("%(move)s (%(loss)s hold)") % words

    @property
    def _name(self) -> str:
        return self.target.campaign.move_name(self._key)

    @property
    def _key(self) -> str:
        return self.target.game.roles.lose_supply
