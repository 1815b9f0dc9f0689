"""The games that a new campaign may be of, and what the site lacks for each."""

from dataclasses import dataclass

from forge.library.models import Pack
from forge.library.sources import OFFICIAL, Source
from forge.rules.game import Game
from forge.rules.games import DEFAULT_GAME, GAMES


@dataclass(frozen=True)
class GameOnSite:
    game: Game
    # The keys of its packs and its expansions that are not installed.
    missing: list[str]

    @property
    def is_stocked(self) -> bool:
        return set(self.game.packs).isdisjoint(self.missing)

    @property
    def can_be_chosen(self) -> bool:
        """A site that could fetch nothing still has the default game's stat rolls and tracks."""
        return self.is_stocked or self.game is DEFAULT_GAME

    @property
    def to_fetch(self) -> list[Source]:
        return [OFFICIAL[key] for key in self.missing if key in OFFICIAL]

    @property
    def lacking(self) -> str:
        """The game's name, or its expansions' if they are all that is missing."""
        titles = ", ".join(source.title for source in self.to_fetch)
        return titles if self.is_stocked else self.game.name


def games_on_site() -> dict[str, GameOnSite]:
    installed = set(Pack.objects.whole().values_list("key", flat=True))
    return {
        key: GameOnSite(game, [k for k in (*game.packs, *game.expansions) if k not in installed])
        for key, game in GAMES.items()
    }
