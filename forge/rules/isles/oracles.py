"""The tables that Forge itself rolls. Ask the Oracle is Starforged's."""

from dataclasses import replace

from forge.rules.starforged import STARFORGED
from forge.rules.words import gettext_noop as _


def _core(*names: str) -> tuple[str, ...]:
    return tuple(f"oracle_rollable:sundered_isles/core/{name}" for name in names)


ORACLES = replace(
    STARFORGED.oracles,
    twist=_core("action", "theme"),
    pairs={
        _("Action + Theme"): _core("action", "theme"),
        _("Descriptor + Focus"): _core("descriptor", "focus"),
    },
    moons=(_("Cinder"), _("Wraith")),
)
