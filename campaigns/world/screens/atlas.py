from django.utils.translation import gettext_lazy as _

from campaigns.world.screens.base import WorldScreen, page_of


class AtlasScreen(WorldScreen):
    title = _("Atlas")
    tab = "atlas"
    widgets = page_of("world/atlas.html")

    @property
    def region_keys(self) -> list[str]:
        return [region.key for region in self.world.regions]
