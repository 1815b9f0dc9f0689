"""Effects on stats, and on momentum's reset and max."""

from django.utils.translation import gettext as _

from campaigns.characters.actions import lives, meters
from campaigns.characters.sheet import Sheet
from campaigns.characters.words import name_of
from campaigns.moves.outcomes.handlers.base import Handler, handles
from campaigns.moves.outcomes.step import Step
from campaigns.vocabulary import signed
from forge.rules import momentum
from forge.rules.characters import HIGHEST_STAT
from forge.rules.moves import card_effects as cards


@handles(cards.RaiseStat)
class RaiseStat(Handler[cards.RaiseStat]):
    def apply(self, step: Step) -> None:
        edits = {self.effect.stat.value: self._value + 1, "custom_stats": True}
        lives.edit_character(step.act, step.character, edits)

    def words(self) -> str:
        return f"{signed(1)} {name_of(self.effect.stat)}"

    def why_barred(self) -> str:
        return _("Already full.") if self._value >= HIGHEST_STAT else ""

    @property
    def _value(self) -> int:
        return int(getattr(self.target.character, self.effect.stat))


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


@handles(cards.ResetMomentum)
class ResetMomentum(Handler[cards.ResetMomentum]):
    def apply(self, step: Step) -> None:
        meters.reset_momentum(step.act, step.character)

    def words(self) -> str:
        return _("reset momentum")


@handles(cards.RaiseLimits)
class RaiseLimits(Handler[cards.RaiseLimits]):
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
