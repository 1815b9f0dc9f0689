"""What a site's track says, read against the library."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.tracks.models import RANKS, Track
from forge.library.models import SiteCard
from forge.rules.delving.sites import DENIZEN_SLOTS, Slot


@dataclass(frozen=True)
class Denizen:
    position: int
    slot: Slot
    name: str = ""
    # 0 unless it is a known foe.
    rank: int = 0

    @property
    def frequency(self) -> str:
        return _(self.slot.frequency)

    @property
    def rank_name(self) -> str:
        return str(RANKS.get(self.rank, ""))

    @property
    def field(self) -> str:
        return f"denizen_{self.position}"


def denizen_of(site: Track, position: int) -> Denizen:
    return Denizen(position, DENIZEN_SLOTS[position], **site.denizens.get(str(position), {}))


def denizens_of(site: Track) -> list[Denizen]:
    return [denizen_of(site, position) for position in range(len(DENIZEN_SLOTS))]


def cards_of(site: Track) -> list[SiteCard]:
    """Its theme and then its domain. A site keeps them while their pack is switched off."""
    keys = [site.theme, site.domain]
    found = {card.key: card for card in SiteCard.objects.filter(key__in=keys)}
    return [found[key] for key in keys if key in found]
