"""The games that a new campaign may be of, and what the site lacks for each."""

from dataclasses import dataclass

from django.utils.text import get_text_list
from django.utils.translation import gettext as _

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
    def credits(self) -> list[str]:
        return list(dict.fromkeys(str(source.credit) for source in self.to_fetch))

    @property
    def lacking(self) -> str:
        return str(get_text_list([source.title for source in self.to_fetch], _("and")))


def games_on_site() -> dict[str, GameOnSite]:
    installed = set(Pack.objects.whole().values_list("key", flat=True))
    return {
        key: GameOnSite(game, [k for k in (*game.packs, *game.expansions) if k not in installed])
        for key, game in GAMES.items()
    }
