"""What each ability of each asset of Sundered Isles does, declared from its card."""

from forge.rules.abilities.phrases import STORY
from forge.rules.isles.abilities import (
    companions,
    deeds,
    module_hull,
    module_rooms,
    module_weapons,
    paths_c_to_j,
    paths_m_to_p,
    paths_s_to_w,
    vehicles,
)
from forge.rules.isles.abilities.common import Cards

_BY_KIND: dict[str, Cards] = {
    "command_vehicle": vehicles.COMMAND,
    "support_vehicle": vehicles.SUPPORT,
    # From version 0.2 of the pack.
    "incidental_vehicle": {"sailing_ship": (STORY,)},
    "module": {**module_hull.CARDS, **module_rooms.CARDS, **module_weapons.CARDS},
    "companion": companions.CARDS,
    "deed": deeds.CARDS,
    "path": {**paths_c_to_j.CARDS, **paths_m_to_p.CARDS, **paths_s_to_w.CARDS},
}
ABILITIES = {
    f"asset:sundered_isles/{kind}/{name}": abilities
    for kind, cards in _BY_KIND.items()
    for name, abilities in cards.items()
}
