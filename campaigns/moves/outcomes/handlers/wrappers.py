"""Effects that apply another: by an amount, on a condition, or to something else."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.crew import character_or_404
from campaigns.moves.outcomes.handlers.base import Handler, handler_of, handles
from campaigns.moves.outcomes.situation import Picked, Target
from campaigns.moves.outcomes.step import Step
from campaigns.tracks.models import Track
from forge.rules.abilities.clauses import name_in_clauses
from forge.rules.conditions import Rolled
from forge.rules.dice import ACTION_DIE
from forge.rules.moves import card_effects as cards
from forge.rules.moves import resting
from forge.rules.moves.offers import Pick


@handles(cards.By)
class By(Handler[cards.By]):
    def apply(self, step: Step) -> None:
        if inner := self._inner:
            inner.apply(step)

    def words(self) -> str:
        return inner.words() if (inner := self._inner) else ""

    @property
    def _inner(self) -> Handler[Any] | None:
        size = self.target.circumstances.read(self.effect.value)
        if size is None and isinstance(self.effect.value, Rolled):
            return None
        effect = self.effect.make(size or 0)
        return handler_of(effect, self.target) if effect else None


@handles(cards.For)
class For(Handler[cards.For]):
    def apply(self, step: Step) -> None:
        for picked in self._each():
            target = replace(self.target, picked=picked)
            handler_of(self.effect.effect, target).apply(replace(step, target=target))

    def words(self) -> str:
        objective = self.target.campaign.terms["objective"]
        words = {
            cards.Who.ALLIES: _("%s for each ally"),
            cards.Who.AIDED: _("%s for your ally"),
            cards.Who.OBJECTIVES: _("%%s on each %s") % objective,
        }
        return words[self.effect.who] % handler_of(self.effect.effect, self.target).words()

    def _each(self) -> list[Picked]:
        situation = self.target.situation
        if self.effect.who is cards.Who.ALLIES:
            return list(situation.candidates(Pick.ALLY))
        if self.effect.who is cards.Who.AIDED:
            aided = situation.move.aided_id
            return [character_or_404(self.target.campaign, aided)] if aided else []
        return [track for track in situation.sheet.tracks if track.kind == Track.Kind.FIGHT]


@handles(cards.If)
class If(Handler[cards.If]):
    def apply(self, step: Step) -> None:
        if self.target.circumstances.hold(self.effect.when):
            handler_of(self.effect.effect, self.target).apply(step)

    def words(self) -> str:
        when = (_(one.words) for one in self.effect.when if one.words)
        return " ".join([handler_of(self.effect.effect, self.target).words(), *when])


@handles(cards.RollDie)
class RollDie(Handler[cards.RollDie]):
    def apply(self, step: Step) -> None:
        face = step.act.dice.roll(ACTION_DIE)
        step.act.tell(_("Rolled a %d.") % face)
        if effect := self.effect.then if face <= self._limit else self.effect.otherwise:
            handler_of(effect, self.target).apply(step)

    def words(self) -> str:
        sides = (
            (_("%(what)s on %(n)d or less"), self.effect.then, self._limit),
            (_("%(what)s on %(n)d or more"), self.effect.otherwise, self._limit + 1),
        )
        results = (
            words % {"what": what, "n": n}
            for words, effect, n in sides
            if effect and (what := handler_of(effect, self.target).words())
        )
        return _("roll a die (%s)") % "; ".join(results)

    @property
    def _limit(self) -> int:
        return self.target.circumstances.read(self.effect.at_most) or 0


@handles(cards.Each)
class Each(Handler[cards.Each]):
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


@handles(cards.OnTheShip)
class OnTheShip(Handler[cards.OnTheShip]):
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


@handles(cards.IfAble)
class IfAble(Handler[cards.IfAble]):
    def apply(self, step: Step) -> None:
        if not self._inner.why_barred():
            self._inner.apply(step)

    def words(self) -> str:
        return self._inner.words()

    @property
    def _inner(self) -> Handler[Any]:
        return handler_of(self.effect.effect, self.target)


@handles(cards.ForHolder)
class ForHolder(Handler[cards.ForHolder]):
    def apply(self, step: Step) -> None:
        target = self._holder
        handler_of(self.effect.effect, target).apply(replace(step, target=target))

    def words(self) -> str:
        target = self._holder
        words = {"what": handler_of(self.effect.effect, target).words(), "who": target.character}
        return _("%(what)s for %(who)s") % words

    @property
    def _holder(self) -> Target:
        assert self.target.source, "only an ability has a holder"
        holder = character_or_404(self.target.campaign, self.target.source.character_id)
        return replace(self.target, picked=holder)


@handles(cards.OnOtherCard)
class OnOtherCard(Handler[cards.OnOtherCard]):
    def apply(self, step: Step) -> None:
        if target := self._other:
            handler_of(self.effect.effect, target).apply(replace(step, target=target))

    def words(self) -> str:
        return handler_of(self.effect.effect, self._other or self.target).words()

    def why_barred(self) -> str:
        return "" if self._other else _("The asset that this is for is not on your sheet.")

    @property
    def _other(self) -> Target | None:
        assets = self.target.situation.sheet.assets
        named = (held for held in assets if name_in_clauses(held.asset.key) == self.effect.name)
        return next((replace(self.target, picked=held) for held in named), None)


@handles(resting.Foretell)
class Foretell(Handler[resting.Foretell]):
    def apply(self, step: Step) -> None:
        """The option that follows applies it."""

    def words(self) -> str:
        return ""

    def aside(self) -> str:
        return f"({handler_of(self.effect.effect, self.target).words()})"

    def why_barred(self) -> str:
        return handler_of(self.effect.effect, self.target).why_barred()
