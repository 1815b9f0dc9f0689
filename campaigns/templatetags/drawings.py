from django import template

from campaigns.drawings import emblem, globe, island, scenery
from campaigns.drawings.shapes import seeded
from forge.rules.look import Look

register = template.Library()
register.simple_tag(emblem.emblem, name="emblem_of")
register.simple_tag(scenery.map_scenery, name="map_scenery_of")
register.filter("island", island.island)


@register.simple_tag
def scenery_of(look: Look, name: str, width: int, height: int) -> scenery.Scenery | None:
    return scenery.scenery(look.scenery, name, width, height) if look.scenery else None


@register.simple_tag
def any_globe(look: Look, name: str) -> globe.Globe | None:
    """For something that is no planet, such as a campaign."""
    surfaces = list(look.surfaces.values())
    return globe.globe(name, seeded("surface", name).choice(surfaces)) if surfaces else None


@register.simple_tag
def cover_of(look: Look, name: str) -> scenery.Scenery | None:
    """Only a scenery with a ground has outlines to print."""
    return scenery_of(look, name, 480, 150) if look.scenery in scenery.MAPS else None
