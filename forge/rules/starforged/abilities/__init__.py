"""What each ability of each of Starforged's assets does, declared from its card."""

from forge.rules.starforged.abilities import (
    companions,
    deeds,
    module_rooms,
    module_systems,
    module_weapons,
    paths_a_to_b,
    paths_c_to_e,
    paths_f_to_i,
    paths_k_to_o,
    paths_s_to_w,
    vehicles,
)

_BY_KIND = {
    "command_vehicle": vehicles.COMMAND,
    "support_vehicle": vehicles.SUPPORT,
    "module": {**module_rooms.CARDS, **module_systems.CARDS, **module_weapons.CARDS},
    "companion": companions.CARDS,
    "deed": deeds.CARDS,
    "path": {
        **paths_a_to_b.CARDS,
        **paths_c_to_e.CARDS,
        **paths_f_to_i.CARDS,
        **paths_k_to_o.CARDS,
        **paths_s_to_w.CARDS,
    },
}
ABILITIES = {
    f"asset:starforged/{kind}/{name}": abilities
    for kind, cards in _BY_KIND.items()
    for name, abilities in cards.items()
}
