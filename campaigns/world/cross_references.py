"""Where a region, a foe or a truth that a pack's text names is described in the world's pages."""

from functools import cached_property
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.text import slugify

from campaigns.models import Campaign


class CrossReferences:
    """Each kind is read once, and only if a text names one."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def url(self, key: str) -> str | None:
        """None for anything that the campaign's packs don't have."""
        match key.partition(":")[0]:
            case "atlas_entry":
                return self._regions.get(key)
            case "npc" | "npc_collection":
                return self._foes.get(key)
            case "truth":
                return self._truths.get(key)
        return None

    @cached_property
    def _regions(self) -> dict[str, str]:
        page = self._page("world:atlas")
        return {one.key: f"{page}#{slugify(one.key)}" for one in self._campaign.shelf.atlas()}

    @cached_property
    def _truths(self) -> dict[str, str]:
        page = self._page("world:truths")
        return {one.key: f"{page}#{slugify(one.key)}" for one in self._campaign.shelf.truths()}

    @cached_property
    def _foes(self) -> dict[str, str]:
        """A collection, such as the beasts, leads to the list of its members' nature."""
        page, urls = self._page("world:encounters"), {}
        for one in self._campaign.shelf.encounters():
            collection = one.key.replace("npc:", "npc_collection:", 1).rpartition("/")[0]
            urls[one.key] = f"{page}#{slugify(one.key)}"
            urls[collection] = f"{page}?{urlencode({'nature': one.nature})}"
        return urls

    def _page(self, name: str) -> str:
        return reverse(name, args=[self._campaign.pk])
