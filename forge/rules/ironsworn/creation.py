"""A new character: any three assets, a backstory, a vow and up to three bonds."""

from forge.rules.creation import (
    AssetSlot,
    ChooseAssets,
    Creation,
    NameBonds,
    SwearBackgroundVow,
    WriteNotes,
)
from forge.rules.tracks import Rank
from forge.rules.words import gettext_noop as _

ANY_KIND = ("path", "companion", "combat_talent", "ritual")
# Each asks for something first: a deed, a debility, a certain bond or a horse.
_EARNED = """
    banner_sworn battle_scarred blade_bound masked oathbreaker revenant rider ritualist shadow_kin
    weaponmaster
"""

CREATION = Creation(
    steps=(
        ChooseAssets(
            key="assets",
            title=_("Three assets"),
            hint=_(
                "Any mix of paths, companions, combat talents and rituals. "
                "A companion begins with one ability of your choice."
            ),
            slots=(
                AssetSlot("first_asset", _("First asset"), ANY_KIND),
                AssetSlot("second_asset", _("Second asset"), ANY_KIND),
                AssetSlot("third_asset", _("Third asset"), ANY_KIND),
            ),
            earned=frozenset(f"asset:classic/path/{name}" for name in _EARNED.split()),
        ),
        WriteNotes(
            key="backstory",
            title=_("Backstory"),
            hint=_("Who were you before you swore on iron? A sentence is enough."),
            tables="character/descriptor character/role",
            field="notes",
            label=_("Backstory"),
        ),
        SwearBackgroundVow(
            key="vow",
            title=_("Background vow"),
            hint=_("An extreme or epic vow, sworn long before the story starts."),
            tables="character/goal",
            ranks=(Rank.EXTREME, Rank.EPIC),
        ),
        NameBonds(
            key="bonds",
            title=_("Bonds"),
            hint=_("Up to three people or communities. Each is a tick on your bonds track."),
            tables="settlement/name/manmade_edifice name/ironlander/a name/ironlander/b",
            labels=(_("First bond"), _("Second bond"), _("Third bond")),
        ),
    ),
    name_tables="name/ironlander/a",
    callsign="",
    campaign_name_tables="place/descriptor place/location",
    repeated_asset=_("Choose three different assets."),
)
