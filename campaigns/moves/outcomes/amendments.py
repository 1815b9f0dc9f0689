"""What a character's cards change in a move's own options, however the move came about."""

from campaigns.characters.models import Character, HeldAsset
from campaigns.characters.sheet import Sheet
from campaigns.moves.held_clauses import HeldClause, names_of_made, usable
from campaigns.moves.outcomes.situation import Situation
from forge.rules.abilities.clauses import Amendment, ForStowing, OnlyRecovery, name_in_clauses
from forge.rules.characters import Meter


def amendments(situation: Situation) -> list[HeldClause[Amendment]]:
    sheet = situation.sheet
    return [
        one
        for one in usable(sheet, Amendment, names_of_made(sheet, situation.move))
        if one.clause.even_broken or not one.held.out_of_use
        if situation.circumstances(one.held).hold(one.clause.when)
    ]


def card_for_stowing(situation: Situation) -> HeldClause[ForStowing] | None:
    cards = usable(situation.sheet, ForStowing, names_of_made(situation.sheet, situation.move))
    return next((one for one in cards if not one.held.out_of_use), None)


def card_barring(situation: Situation, character: Character, meter: Meter) -> HeldAsset | None:
    """The character's card that keeps this move from raising the meter, if there is one."""
    # In a game without Repair, the card would leave no way to recover.
    if not character.campaign.game.roles.repair:
        return None
    move = name_in_clauses(situation.move.key)
    for one in usable(Sheet(character, situation.sheet.every_asset), OnlyRecovery):
        if one.clause.meter is meter and move not in one.clause.moves:
            return one.held
    return None
