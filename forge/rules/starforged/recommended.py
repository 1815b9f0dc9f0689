"""The assets of Sundered Isles that suit the Forge.

The pack tags them `starforged.recommended`. They are named here since the library keeps no asset's
tags, and a test holds the two together.
"""

_DEEDS = "cohort damned fleet_commander undead"
_MODULES = "gilded_adornments improved_armory improved_galley map_room trophy_vault"
_PATHS = """
    construct crew_commander cutthroat duelist jinx necromancer overlander pirate_captain
    shapechanger socialite sorcerer swashbuckler urchin
"""

RECOMMENDED = frozenset(
    f"asset:sundered_isles/{kind}/{name}"
    for kind, names in (("deed", _DEEDS), ("module", _MODULES), ("path", _PATHS))
    for name in names.split()
)
