from typing import TYPE_CHECKING, Any

from campaigns.characters.crew import plays
from campaigns.characters.forms import CharacterForm

if TYPE_CHECKING:
    from campaigns.play.screens.play import PlayScreen


def character(screen: "PlayScreen") -> dict[str, Any]:
    member, one = screen.member, screen.character
    return {
        "form": CharacterForm(one),
        "manages": member.takes_part and (member.is_owner or plays(member, one)),
        "players": [m for m in screen.campaign.roster if m.plays and m.user_id != one.player_id],
    }


def legacies(screen: "PlayScreen") -> dict[str, Any] | None:
    return {} if screen.own_sheet else None
