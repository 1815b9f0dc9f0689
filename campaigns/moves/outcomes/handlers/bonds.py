"""Effects on named bonds."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.characters.actions.bonds import clear_bond, mark_bond, mark_latest_again
from campaigns.characters.actions.legacies import mark_legacy
from campaigns.characters.models import Bond
from campaigns.moves.outcomes.handlers.base import Handler, handles
from campaigns.moves.outcomes.handlers.characters import ticks_on
from campaigns.moves.outcomes.step import Step
from forge.rules.legacies import Legacy
from forge.rules.moves import bonds
from forge.rules.moves import card_effects as cards


@handles(bonds.MarkBond)
class MarkBond(Handler[bonds.MarkBond]):
    """In a game with no named bonds, its ticks go on the bonds legacy."""

    def apply(self, step: Step) -> None:
        if not self.target.game.named_bonds:
            mark_legacy(step.act, step.character, Legacy.BONDS, self.effect.ticks)
            return
        name = step.answers.get("name") or step.asset.values.get("name") or step.asset.title
        mark_bond(step.act, step.character, name, self.effect.ticks)
        step.noted = f"“{name}”"

    def words(self) -> str:
        ticks = self.effect.ticks
        if not self.target.game.named_bonds:
            return ticks_on(Legacy.BONDS, ticks)
        return ngettext("mark a bond", "mark a bond, for %(n)d ticks", ticks) % {"n": ticks}


@handles(bonds.ClearBond)
class ClearBond(Handler[bonds.ClearBond]):
    def apply(self, step: Step) -> None:
        if isinstance(self.target.picked, Bond):
            clear_bond(step.act, self.target.picked)

    def words(self) -> str:
        return _("clear the bond")


@handles(bonds.HaveABond)
class HaveABond(Handler[bonds.HaveABond]):
    def apply(self, step: Step) -> None:
        """Taking its option is all that there is to it."""

    def words(self) -> str:
        return ""

    def why_barred(self) -> str:
        return "" if self.target.situation.sheet.bonds else _("You have no bond.")


@handles(cards.MarkBondAgain)
class MarkBondAgain(Handler[cards.MarkBondAgain]):
    def apply(self, step: Step) -> None:
        mark_latest_again(step.act, step.character)

    def words(self) -> str:
        return _("mark the bond twice")
