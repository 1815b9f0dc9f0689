from typing import Any

from campaigns.moves.own_moves.actions import editable
from campaigns.moves.own_moves.forms import MoveForm
from campaigns.play.story.character_screen import CharacterScreen


def own_move(screen: CharacterScreen) -> dict[str, Any] | None:
    """A blank move to write, or with a key, one to rewrite."""
    campaign, key = screen.campaign, screen.query.get("key", "")
    move = editable(campaign, key) if key else None
    if not screen.member.takes_part or (key and move is None):
        return None
    is_own = bool(move and move.pack_id == campaign.own_pack.pk)
    return {"move": move, "is_own": is_own, "form": MoveForm(campaign, move)}
