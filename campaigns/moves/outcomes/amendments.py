"""What a character's cards change in a move's own options, however the move came about."""

from campaigns.characters.models import Character, HeldAsset
from campaigns.characters.sheet import Sheet
from campaigns.models import Campaign
from campaigns.moves.held_clauses import HeldClause, names_of_made, usable
from campaigns.moves.outcomes.situation import Situation
from forge.rules.abilities.clauses import Amendment, Clause, OnlyRecovery, name_in_clauses
from forge.rules.characters import Meter


def amendments(situation: Situation) -> list[HeldClause[Amendment]]:
    sheet = situation.sheet
    if not _may_hold(sheet.character.campaign, Amendment):
        return []
    return [
        one
        for one in usable(sheet, Amendment, names_of_made(sheet, situation.move))
        if one.clause.even_broken or not one.held.out_of_use
        if situation.circumstances(one.held).hold(one.clause.when)
    ]


def card_barring(situation: Situation, character: Character, meter: Meter) -> HeldAsset | None:
    """The character's card that keeps this move from raising the meter, if there is one."""
    campaign = character.campaign
    # In a game without Repair, the card would leave no way to recover.
    if not (campaign.game.roles.repair and _may_hold(campaign, OnlyRecovery)):
        return None
    move = name_in_clauses(situation.move.key)
    for one in usable(Sheet(character, situation.sheet.every_asset), OnlyRecovery):
        if one.clause.meter is meter and move not in one.clause.moves:
            return one.held
    return None


def _may_hold(campaign: Campaign, kind: type[Clause]) -> bool:
    """Only where there can be such a card is it worth reading the assets."""
    cards = campaign.game.abilities.values()
    return campaign.shelf.has_added_packs or any(
        isinstance(one, kind) for card in cards for ability in card for one in ability
    )
