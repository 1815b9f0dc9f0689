"""What each result of each of Ironsworn's moves does, keyed by Datasworn id."""

from forge.rules.ironsworn.abilities.moves import ON_CARDS
from forge.rules.ironsworn.common import with_initiative
from forge.rules.ironsworn.moves import adventure, combat, fate, quest, relationship, suffer
from forge.rules.moves.offers import MoveRules

MOVES: dict[str, MoveRules] = {
    **adventure.MOVES,
    **relationship.MOVES,
    **combat.MOVES,
    **suffer.MOVES,
    **quest.MOVES,
    **fate.MOVES,
    **{key: with_initiative(rules) for key, rules in ON_CARDS.items()},
}
