"""The games that a campaign can be of, by the key that it stores."""

from forge.rules.abilities.clauses import Declared
from forge.rules.game import Game
from forge.rules.ironsworn import IRONSWORN
from forge.rules.isles import SUNDERED_ISLES
from forge.rules.moves.offers import MoveRules
from forge.rules.starforged import STARFORGED

DEFAULT_GAME = STARFORGED
GAMES: dict[str, Game] = {game.key: game for game in (STARFORGED, SUNDERED_ISLES, IRONSWORN)}

# A card, with its buttons and the moves printed on it, plays in any game that takes it.
_CARDS = {key: card for game in GAMES.values() for key, card in game.abilities.items()}
_ON_CARDS = {key: rules for game in GAMES.values() for key, rules in game.moves_on_cards.items()}


def rules_of(game: Game, move_key: str) -> MoveRules:
    """A move that nobody has declared offers nothing, but it still rolls and shows its text."""
    return game.declares(move_key) or _ON_CARDS.get(move_key) or MoveRules()


def abilities_of(game: Game, asset_key: str) -> tuple[Declared, ...]:
    """Whichever game's card it is. With none, nobody has declared it."""
    adapted = game.abilities.get(asset_key) or game.lent.abilities.get(asset_key)
    return adapted or _CARDS.get(asset_key, ())
