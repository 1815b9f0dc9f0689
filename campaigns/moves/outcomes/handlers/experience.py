"""Effects that give or spend experience, or what it buys."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.characters.actions import assets, legacies
from campaigns.moves.outcomes.handlers.assets import OnAnAsset
from campaigns.moves.outcomes.handlers.base import Handler, handles
from campaigns.moves.outcomes.step import Step
from campaigns.vocabulary import signed
from forge.rules.moves import card_effects as cards


@handles(cards.TakeExperience)
class TakeExperience(Handler[cards.TakeExperience]):
    def apply(self, step: Step) -> None:
        legacies.grant_experience(step.act, step.character, self.effect.amount)

    def words(self) -> str:
        return _("%s experience") % signed(self.effect.amount)


@handles(cards.SpendExperience)
class SpendExperience(Handler[cards.SpendExperience]):
    def apply(self, step: Step) -> None:
        legacies.spend_experience(step.act, step.character, self.effect.cost, "")

    def words(self) -> str:
        return _("spend %d experience") % self.effect.cost

    def why_barred(self) -> str:
        affordable = self.target.situation.sheet.can_afford(self.effect.cost, "")
        return "" if affordable else _("Not enough experience.")


@handles(cards.Credit)
class Credit(Handler[cards.Credit]):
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


@handles(cards.MarkAbility)
class MarkAbility(OnAnAsset[cards.MarkAbility]):
    def apply(self, step: Step) -> None:
        if self.effect.position not in step.asset.marked:
            assets.set_ability(step.act, step.asset, self.effect.position, marked=True)

    def words(self) -> str:
        return _("mark ability %d for free") % (self.effect.position + 1)


@handles(cards.Exchange)
class Exchange(OnAnAsset[cards.Exchange]):
    def apply(self, step: Step) -> None:
        costs = self.target.game.experience
        # The ability that allows this is marked with it, whichever is taken first.
        upgrades = len({*step.asset.marked, self.effect.position}) - 1
        assets.discard_asset(step.act, step.asset)
        worth = costs.asset_cost + costs.ability_cost * upgrades
        legacies.grant_windfall(step.act, step.character, worth)
        step.opens = {"open": "advance"}

    def words(self) -> str:
        return _("exchange it for another asset")
