"""More effects that only cards have."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.actions import bonds, legacies, lives
from campaigns.characters.crew import character_or_404
from campaigns.characters.words import name_of
from campaigns.moves.actions.rolls import make_move
from campaigns.moves.outcomes.handlers.assets import OnAnAsset
from campaigns.moves.outcomes.handlers.base import Handler, handler_of, handles
from campaigns.moves.outcomes.situation import Target
from campaigns.moves.outcomes.step import Step
from campaigns.vocabulary import signed
from forge.rules.abilities.clauses import clause_id, name_in_clauses
from forge.rules.moves import card_effects as cards


@handles(cards.TakeExperience)
class TakeExperience(Handler[cards.TakeExperience]):
    def apply(self, step: Step) -> None:
        legacies.grant_experience(step.act, step.character, self.effect.amount)

    def words(self) -> str:
        return _("%s experience") % signed(self.effect.amount)


@handles(cards.ChangeStat)
class ChangeStat(Handler[cards.ChangeStat]):
    def apply(self, step: Step) -> None:
        if self._by:
            edits = {self.effect.stat.value: self._value + self._by, "custom_stats": True}
            lives.edit_character(step.act, step.character, edits)

    def words(self) -> str:
        return f"{signed(self._by)} {name_of(self.effect.stat)}" if self._by else ""

    def why_barred(self) -> str:
        short = self._value + self._by < 0
        return _("Not enough %s.") % name_of(self.effect.stat) if short else ""

    @property
    def _value(self) -> int:
        return int(getattr(self.target.character, self.effect.stat))

    @property
    def _by(self) -> int:
        return min(self.effect.by, max(0, self.effect.most - self._value))


@handles(cards.MarkBondAgain)
class MarkBondAgain(Handler[cards.MarkBondAgain]):
    def apply(self, step: Step) -> None:
        bonds.mark_latest_again(step.act, step.character)

    def words(self) -> str:
        return _("mark the bond twice")


@handles(cards.Prompt)
class Prompt(OnAnAsset[cards.Prompt]):
    def apply(self, step: Step) -> None:
        held = step.asset
        key = clause_id(held.asset.key, self.effect.position, self.effect.key)
        make_move(step.act, step.character, key, held.title, asset=held)

    def words(self) -> str:
        return _("a choice follows")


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
