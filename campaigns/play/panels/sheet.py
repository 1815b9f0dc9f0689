from typing import Any

from campaigns.characters.crew import plays
from campaigns.characters.forms import CharacterForm
from campaigns.play.story.character_screen import CharacterScreen


def character(screen: CharacterScreen) -> dict[str, Any]:
    member, one = screen.member, screen.character
    return {
        "form": CharacterForm(one),
        "manages": member.takes_part and (member.is_owner or plays(member, one)),
        "players": [m for m in screen.campaign.roster if m.plays and m.user_id != one.player_id],
    }


def legacies(screen: CharacterScreen) -> dict[str, Any] | None:
    return {} if screen.own_sheet else None
