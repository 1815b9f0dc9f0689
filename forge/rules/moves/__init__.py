"""What each result of each of Starforged's moves does, keyed by Datasworn id."""

from forge.rules.moves import (
    adventure,
    assets,
    combat,
    connection,
    exploration,
    fate,
    legacy,
    quest,
    recover,
    scene_challenge,
    session,
    suffer,
    sundered_isles,
    threshold,
)
from forge.rules.moves.offers import MoveRules

DECLARED: dict[str, MoveRules] = {
    **session.MOVES,
    **adventure.MOVES,
    **quest.MOVES,
    **connection.MOVES,
    **exploration.MOVES,
    **combat.MOVES,
    **suffer.MOVES,
    **recover.MOVES,
    **threshold.MOVES,
    **legacy.MOVES,
    **fate.MOVES,
    **scene_challenge.MOVES,
    **assets.MOVES,
    **sundered_isles.MOVES,
}
UNDECLARED = MoveRules()


def rules_of(move_key: str) -> MoveRules:
    """A move from another pack offers nothing, but it still rolls and shows its text."""
    return DECLARED.get(move_key, UNDECLARED)
