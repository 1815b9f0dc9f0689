"""What a move still offers, given what has been taken from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from campaigns.moves.boosts import Boost
from campaigns.moves.models import OutcomeTaken
from campaigns.moves.outcomes.buttons import Button
from campaigns.moves.outcomes.situation import Situation, Target
from forge.rules import Outcome
from forge.rules.moves import effects as do
from forge.rules.moves.offers import Offer, Option, gettext_noop, option

BOOSTS = "boosts"


@dataclass(frozen=True)
class Menu:
    """An offer with choices left in it."""

    situation: Situation
    path: str
    offer: Offer
    left: int | None
    taken: tuple[str, ...]

    @cached_property
    def buttons(self) -> list[Button]:
        options = (o for o in self.offer.options if self.offer.repeats or o.key not in self.taken)
        buttons = (button for option in options for button in self._buttons_for(option))
        return sorted(buttons, key=lambda button: bool(button.barred))

    @property
    def is_spending(self) -> bool:
        """Whether points are being spent, so that two quick clicks mean two."""
        return self.offer.repeats and self.situation.move.points > 0

    @property
    def missing_track(self) -> str:
        """Said only where nothing else can be taken, so that the card is never a dead end."""
        stuck = all(button.barred for button in self.buttons)
        return next((b.missing_track for b in self.buttons if stuck and b.missing_track), "")

    @property
    def heading(self) -> str:
        if self.left is None:
            return _("Any of these") if len(self.buttons) > 1 else _("You may")
        if self.offer.optional:
            return _("You may") if self.left == 1 else _("You may, up to %d times") % self.left
        if self.left > 1:
            return _("Choose %d") % self.left
        if len(self.buttons) == 1:
            return ""
        return _("Choose one more") if self.taken else _("Choose one")

    def _buttons_for(self, option: Option) -> list[Button]:
        """With nothing to pick there is still one, to say so."""
        picks = self.situation.candidates(option.pick) if option.pick else ()
        targets = [Target(self.situation, picked) for picked in picks] or [Target(self.situation)]
        return [Button(option, target) for target in targets]


def menus(situation: Situation) -> list[Menu]:
    move, roll, rules = situation.move, situation.roll, situation.rules
    if roll:
        offers = rules.on(Outcome(roll.outcome))
    else:
        offers = (rules.stages[move.stage] if move.stage else rules.opening) or ()
    first = [(str(n), offer) for n, offer in enumerate(offers) if applies(offer, situation)]
    if boosts := _momentum_from_boosts(situation):
        first.append((BOOSTS, boosts))
    return [menu for path, offer in first for menu in _open_menus(situation, path, offer)]


def applies(offer: Offer, situation: Situation) -> bool:
    return (
        all(map(situation.holds, offer.when))
        and not any(map(situation.holds, offer.unless))
        and (not offer.approaches or situation.move.approach in offer.approaches)
    )


def _open_menus(situation: Situation, path: str, offer: Offer) -> Iterator[Menu]:
    taken = [one for one in situation.taken if one.offer == path]
    if situation.is_own or offer.each_ally:
        yield from _what_is_left(situation, path, offer, taken)
    opened = {one.option: one.opened for one in taken}
    for chosen in offer.options:
        for n in opened.get(chosen.key, ()):
            yield from _open_menus(situation, f"{path}/{chosen.key}/{n}", chosen.then[n])


def _what_is_left(
    situation: Situation, path: str, offer: Offer, taken: list[OutcomeTaken]
) -> Iterator[Menu]:
    if offer.among_allies is not None and len(taken) >= offer.among_allies:
        return
    mine = tuple(one.option for one in taken if one.character_id == situation.character.pk)
    left = None if offer.choose is None else offer.choose - len(mine)
    if left != 0 and (offer.repeats or len(mine) < len(offer.options)):
        yield Menu(situation, path, offer, left, mine)


def _momentum_from_boosts(situation: Situation) -> Offer | None:
    if situation.roll is None:
        return None
    outcome = Outcome(situation.roll.outcome)
    gifts = (Boost.from_stored(stored).gift for stored in situation.roll.boosts)
    momentum = sum(gift.momentum_on(outcome) for gift in gifts if gift)
    if not momentum:
        return None
    return Offer(
        (option("take", do.Momentum(momentum, own=True), label=gettext_noop("For the hit")),)
    )
