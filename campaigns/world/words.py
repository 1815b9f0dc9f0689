"""What the interface calls the parts of a game's world."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from forge.rules.hexes import Edge
from forge.rules.prompts import NAME
from forge.rules.world import World

EDGES = {
    Edge.TOP.value: _("the top edge"),
    Edge.RIGHT.value: _("the right edge"),
    Edge.BOTTOM.value: _("the bottom edge"),
    Edge.LEFT.value: _("the left edge"),
}
# Those that can be rolled.
SECTOR_FIELDS = {NAME: _("Name"), "trouble": _("Trouble"), "incident": _("Inciting incident")}


def kind_name(world: World, key: str) -> str:
    return gettext(world.kind(key).name)


def region_name(world: World, key: str) -> str:
    return gettext(world.region(key).name)


def detail_name(world: World, key: str) -> str:
    return gettext("Name") if key == NAME else gettext(world.label(key))


def map_words(world: World) -> dict[str, str]:
    """The game's nouns for a map and its passages, to put into a sentence."""
    nouns = ("sector", "sectors", "passage", "passages", "map", "maps", "trouble")
    return {noun: gettext(getattr(world.maps, noun)) for noun in nouns}
