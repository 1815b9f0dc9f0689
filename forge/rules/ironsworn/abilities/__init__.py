"""What each ability of each asset of Ironsworn does, declared from its card."""

from forge.rules.ironsworn.abilities import (
    alchemist,
    combat_talents,
    companions,
    paths_a_to_e,
    paths_f_to_l,
    paths_m_to_r,
    paths_s_to_w,
    rituals,
)

_BY_KIND = {
    "companion": companions.CARDS,
    "combat_talent": combat_talents.CARDS,
    "ritual": rituals.CARDS,
    "path": {
        **alchemist.CARDS,
        **paths_a_to_e.CARDS,
        **paths_f_to_l.CARDS,
        **paths_m_to_r.CARDS,
        **paths_s_to_w.CARDS,
    },
}
ABILITIES = {
    f"asset:classic/{kind}/{name}": abilities
    for kind, cards in _BY_KIND.items()
    for name, abilities in cards.items()
}
