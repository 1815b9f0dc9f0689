from django import template

from forge.library.models import DEFAULT_PACK
from forge.library.shelf import Shelf
from forge.library.sources import OFFICIAL

register = template.Library()


@register.simple_tag(takes_context=True)
def missing_pack(context: template.Context) -> dict[str, str]:
    """The first pack that the page's campaign lacks, or outside a campaign the default one."""
    campaign = context.get("campaign")
    shelf: Shelf = campaign.shelf if campaign else Shelf()
    name = next(iter(shelf.missing_packs()), DEFAULT_PACK)
    return {"name": name, "title": OFFICIAL[name].title if name in OFFICIAL else name}
