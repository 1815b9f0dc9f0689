"""What a move still offers, given what has been taken from it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from campaigns.characters.models import HeldAsset
from campaigns.moves.boosts import Boost
from campaigns.moves.held_clauses import HeldClause, for_move, joined, names_of_made
from campaigns.moves.models import OutcomeTaken
from campaigns.moves.outcomes.amendments import amendments
from campaigns.moves.outcomes.buttons import Button
from campaigns.moves.outcomes.situation import Situation, Target
from forge.rules import Outcome
from forge.rules.abilities.clauses import Amendment, Opening, Special
from forge.rules.moves import effects as do
from forge.rules.moves.hold import for_the_hold
from forge.rules.moves.offers import Offer, Option, gettext_noop, option

BOOSTS = "boosts"
# How the path of an ability's offer begins: one beside the move's own, or one in their place.
WITH, INSTEAD = "with", "instead"
# One whose choices count among those of the move's own first offer.
AMONG = "with-among"


@dataclass(frozen=True)
class Menu:
    """An offer with choices left in it."""

    situation: Situation
    path: str
    offer: Offer
    left: int | None
    taken: tuple[str, ...]
    # The card whose ability offers it.
    source: HeldAsset | None = None

    @property
    def comes_by_itself(self) -> bool:
        """With nothing to choose, it is taken with the move's first outcome."""
        certain = len(self.offer.options) == 1 and not self.offer.optional
        return self.path == BOOSTS or (self.path.startswith(WITH) and certain)

    @property
    def is_decided(self) -> bool:
        """An earlier choice has ruled out all but one of its options."""
        narrowed = any(one.not_after for one in self.offer.options) and len(self.buttons) == 1
        return narrowed and not (self.offer.optional or self.buttons[0].barred)

    @cached_property
    def buttons(self) -> list[Button]:
        chooser = self.situation.character.pk
        before = {one.option for one in self.situation.taken if one.character_id == chooser}
        options = (
            option
            for option in self.offer.options
            if self.offer.repeats or option.key not in self.taken
            if before.isdisjoint(option.not_after)
        )
        buttons = [button for option in options for button in self._buttons_for(option)]
        for one in amendments(self.situation):
            buttons = self._amended(buttons, one)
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
        if self.offer.instead and self.offer.optional:
            return _("Or instead")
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
        picks = self.situation.candidates(option.pick, self.source) if option.pick else ()
        target = Target(self.situation, source=self.source)
        targets = [replace(target, picked=picked) for picked in picks] or [target]
        buttons = [Button(option, one) for one in targets]
        sheet = self.situation.sheet
        other = for_the_hold(option, self.offer, sheet.game.roles.lose_supply)
        if other and sheet.ship_with_hold:
            buttons += [Button(other, one, is_for_the_hold=True) for one in targets]
        return buttons

    def _amended(self, buttons: list[Button], one: HeldClause[Amendment]) -> list[Button]:
        clause = one.clause
        if any(listed.key == clause.beside for listed in self.offer.options):
            added = option(clause.key, *clause.effects, label=clause.label)
            return [*buttons, Button(added, Target(self.situation, picked=one.held))]
        return [_with_effects(b, one) if _is_amended(b, one) else b for b in buttons]


def _is_amended(button: Button, one: HeldClause[Amendment]) -> bool:
    clause, on = one.clause, button.on
    if button.option.key != clause.key:
        return False
    cards = on.situation.candidates(clause.for_each) if clause.for_each else [one.held]
    return on.picked in cards


def _with_effects(button: Button, one: HeldClause[Amendment]) -> Button:
    """Its label names the card, either as what was picked or as its source."""
    on = button.on if button.on.picked == one.held else replace(button.on, source=one.held)
    return replace(button, option=replace(button.option, effects=one.clause.effects), on=on)


class Offered(NamedTuple):
    path: str
    offer: Offer
    source: HeldAsset | None


def menus(situation: Situation) -> list[Menu]:
    if situation.move.imported or situation.is_told:
        return []
    own, abilities = _own_offers(situation), ability_offers(situation)
    taken = [one.offer for one in situation.taken]
    replaced = any(path.startswith(INSTEAD) for path in taken)
    if replaced or any(path.isdigit() for path in taken):
        # The one that was taken stays, for what follows from it.
        abilities = [one for one in abilities if not one.offer.instead or one.path in taken]
    if replaced or any(one.offer.instead and not one.offer.optional for one in abilities):
        own = []
    if boosts := _momentum_from_boosts(situation):
        abilities.append(Offered(BOOSTS, boosts, None))
    return [menu for one in (*own, *abilities) for menu in _open_menus(situation, one)]


def is_choice_owed(left: Iterable[Menu]) -> bool:
    return any(not menu.offer.optional for menu in left)


def ability_offers(situation: Situation) -> list[Offered]:
    """Those of the abilities that joined the roll or, with none, that bear on the opening."""
    sheet, move, roll = situation.sheet, situation.move, situation.roll
    found: list[tuple[str, Offer, HeldAsset]] = []
    taken = {one.offer for one in situation.taken}
    if roll:
        for one in joined(sheet, roll):
            for n, offer in enumerate(one.use.clause.gives):
                # All but the dice was settled when it joined.
                on_the_dice = tuple(c for c in offer.when if getattr(c, "is_on_the_dice", True))
                if n not in one.skipped:
                    found.append(
                        (f"{one.place}-{n}", replace(offer, when=on_the_dice), one.use.held)
                    )
    elif situation.is_own and not move.stage:
        about = situation.asset if situation.rules.concerns else None
        for opening in for_move(sheet, Opening, names_of_made(sheet, move), about):
            card = opening.held.asset.key.rpartition("/")[2]
            for n, offer in enumerate(opening.clause.offers):
                name = f"{card}-{opening.position}-{n}"
                if not opening.held.out_of_use or f"{INSTEAD}-{name}" in taken:
                    found.append((name, offer, opening.held))
    return [
        Offered(
            f"{INSTEAD if offer.instead else AMONG if offer.forgoes else WITH}-{name}", offer, held
        )
        for name, offer, held in found
        # Taking it may have spent what it needed, and something may follow from it.
        if applies(offer, situation, held) or (offer.instead and f"{INSTEAD}-{name}" in taken)
    ]


def applies(offer: Offer, situation: Situation, source: HeldAsset | None = None) -> bool:
    return (
        all(situation.holds(one, source) for one in offer.when)
        and not any(map(situation.holds, offer.unless))
        and (not offer.approaches or situation.move.approach in offer.approaches)
    )


def _own_offers(situation: Situation) -> list[Offered]:
    move, roll, rules = situation.move, situation.roll, situation.rules
    if roll:
        offers = rules.on(Outcome(roll.outcome), move.stage)
    else:
        offers = (rules.stages[move.stage] if move.stage else rules.opening) or ()
    if move.owed and not roll:
        offers = tuple(
            replace(offer, options=tuple(one for one in offer.options if one.key == move.owed))
            for offer in offers
        )
    return [
        Offered(str(n), offer, situation.source)
        for n, offer in enumerate(offers)
        if applies(offer, situation)
    ]


def _open_menus(situation: Situation, offered: Offered) -> Iterator[Menu]:
    path, offer, source = offered
    taken = [one for one in situation.taken if _counted_in(one.offer) == _counted_in(path)]
    if not offer.only_allies if situation.is_own else offer.each_ally:
        yield from _what_is_left(situation, offered, taken)
    # Where allies each choose, what follows from a choice is for the one who made it.
    chooser = situation.character.pk
    opened = {t.option: t.opened for t in taken if not offer.each_ally or t.character_id == chooser}
    for chosen in offer.options:
        then = [replace(o, each_ally=True) for o in chosen.then] if offer.each_ally else chosen.then
        following = [
            Offered(f"{path}/{chosen.key}/{n}", then[n], source) for n in opened.get(chosen.key, ())
        ]
        for one in _rows_first(situation, following):
            yield from _open_menus(situation, one)


def _counted_in(path: str) -> str:
    return "0" if path.startswith(AMONG) and "/" not in path else path


def _rows_first(situation: Situation, following: list[Offered]) -> list[Offered]:
    """A cost is paid once: as the table's rows ask, or else in the way that stands in for them."""
    paths = {one.offer for one in situation.taken}
    taken = [one.offer for one in following if one.path in paths]
    if any(offer.instead_of_rows for offer in taken):
        following = [one for one in following if not one.offer.rows]
    elif any(offer.rows for offer in taken):
        following = [one for one in following if not one.offer.instead_of_rows]
    return sorted(following, key=lambda one: not one.offer.rows)


def _what_is_left(
    situation: Situation, offered: Offered, taken: list[OutcomeTaken]
) -> Iterator[Menu]:
    path, offer, source = offered
    if offer.among_allies is not None and len(taken) >= offer.among_allies:
        return
    mine = tuple(one.option for one in taken if one.character_id == situation.character.pk)
    one_more = bool(offer.one_more_if and situation.holds(offer.one_more_if))
    more = one_more + (path == "0" and situation.is_special(Special.ONE_MORE_CHOICE))
    left = None if offer.choose is None else offer.choose + more - len(mine)
    if left != 0 and (offer.repeats or len(mine) < len(offer.options)):
        menu = Menu(situation, path, offer, left, mine, source)
        if not (offer.if_possible and all(button.barred for button in menu.buttons)):
            yield menu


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
