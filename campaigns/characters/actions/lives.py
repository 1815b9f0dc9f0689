"""A character's beginning, their details, and their leaving."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.actions.meters import hold_momentum, moved, take_own_supply
from campaigns.characters.actions.supply import pool_supply
from campaigns.characters.crew import crew, everyone
from campaigns.characters.models import Character, Stake
from campaigns.characters.words import name_of
from campaigns.models import Member
from campaigns.write_path.act import Act
from campaigns.write_path.renaming import keeping_links
from forge.rules.characters import Stat
from forge.rules.refusal import Refusal

MOST_CHARACTERS = 100


def create_character(act: Act, **details: Any) -> Character:
    if len(everyone(act.campaign)) >= MOST_CHARACTERS:
        raise Refusal(_("A campaign holds %d characters at most.") % MOST_CHARACTERS)
    character = act.create(Character(campaign=act.campaign, player=act.user, **details))
    act.campaign.refresh_from_db(fields=["characters"])
    for track in act.campaign.tracks.open().filter(shared=True):
        act.create(Stake(character=character, track=track))
    # Undoing this would pull the sheet out from under the player. They can retire instead.
    act.forbid_undo()
    act.tell(_("Joined the story."), about=character)
    return next(one for one in everyone(act.campaign) if one == character)


def edit_character(act: Act, character: Character, edits: dict[str, Any]) -> None:
    for stat in Stat:
        if stat in edits:
            act.tell(moved(name_of(stat), getattr(character, stat), edits[stat]), about=character)
    if set(edits) - set(Stat):
        act.tell(_("Edited the sheet."), about=character)
    if edits.get("apart") and character.shares_supply:
        take_own_supply(act, character)
    if edits.get("apart") is False and character.apart and act.campaign.shared_supply:
        # With nobody left in the group, the crew's supply is only what it once was.
        group = any(ally.shares_supply for ally in crew(act.campaign))
        pool_supply(act, [character, act.campaign] if group else [character])
    act.change(character, **keeping_links(character, edits))
    hold_momentum(act)


def set_retired(act: Act, character: Character, *, retired: bool) -> None:
    act.change(character, retired=retired, aboard=None, position="")
    act.tell(_("Retired.") if retired else _("Came out of retirement."), about=character)
    hold_momentum(act)


def hand_over_character(act: Act, character: Character, member: Member) -> None:
    if not member.plays:
        raise Refusal(_("%s needs to be a player to have a character.") % member)
    act.change(character, player=member.user)
    act.forbid_undo()
    act.tell(_("Now played by %s.") % member, about=character)
