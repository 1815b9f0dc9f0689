"""What the interface calls the things on a sheet."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from forge.rules.characters import Meter, Stat
from forge.rules.game import Game
from forge.rules.legacies import Legacy

NAMES: dict[str, StrOrPromise] = {
    Stat.EDGE: _("edge"),
    Stat.HEART: _("heart"),
    Stat.IRON: _("iron"),
    Stat.SHADOW: _("shadow"),
    Stat.WITS: _("wits"),
    Meter.HEALTH: _("health"),
    Meter.SPIRIT: _("spirit"),
    Meter.SUPPLY: _("supply"),
    Legacy.QUESTS: _("quests"),
    Legacy.BONDS: _("bonds"),
    Legacy.DISCOVERIES: _("discoveries"),
}


def name_of(key: str) -> str:
    return str(NAMES.get(key, key))


def impact_name(game: Game, key: str) -> str:
    """An impact that the player named is its own name."""
    return gettext(game.impacts[key]) if key in game.impacts else key
