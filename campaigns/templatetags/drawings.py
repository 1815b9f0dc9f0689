from django import template

from campaigns.drawings import emblem, globe, scenery
from campaigns.drawings.shapes import seeded
from forge.rules.look import Look

register = template.Library()
register.filter("emblem", emblem.emblem)


@register.simple_tag
def scenery_of(look: Look, name: str, width: int, height: int) -> scenery.Scenery | None:
    return scenery.scenery(look.scenery, name, width, height) if look.scenery else None


@register.simple_tag
def any_globe(look: Look, name: str) -> globe.Globe | None:
    """For something that is no planet, such as a campaign."""
    surfaces = list(look.surfaces.values())
    return globe.globe(name, seeded("surface", name).choice(surfaces)) if surfaces else None
