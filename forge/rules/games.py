"""The games that a campaign can be of, by the key that it stores."""

from forge.rules.game import SISTERS, Game
from forge.rules.ironsworn import IRONSWORN
from forge.rules.isles import SUNDERED_ISLES
from forge.rules.starforged import STARFORGED

DEFAULT_GAME = STARFORGED
GAMES: dict[str, Game] = {game.key: game for game in (STARFORGED, SUNDERED_ISLES, IRONSWORN)}
SISTERS.extend(GAMES.values())
