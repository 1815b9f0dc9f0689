"""Starforged's assets that suit the age of sail.

The pack tags them `sundered_isles.recommended`. They are named here since the library keeps no
asset's tags, and a test holds the two together.
"""

_PATHS = """
    armored augmented bannersworn blademaster bounty_hunter brawler courier demolitionist devotant
    diplomat empath fated firebrand fugitive gearhead haunted healer kinetic leader loyalist
    mercenary navigator scavenger scoundrel seer shade slayer sleuth veteran
"""
_DEEDS = "bonded homesteader oathbreaker revenant survivor vanguard"

RECOMMENDED = frozenset(
    f"asset:starforged/{kind}/{name}"
    for kind, names in (("path", _PATHS), ("deed", _DEEDS))
    for name in names.split()
)
