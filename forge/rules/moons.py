"""Moons, whose phases are rolled together: 1 is new, and 10 is full."""

from forge.rules.words import gettext_noop as _

MOON_DIE = 10
# By the highest face of each.
PHASES = {1: _("New"), 4: _("Crescent"), 6: _("Half"), 9: _("Gibbous"), MOON_DIE: _("Full")}


def phase(face: int) -> str:
    return next(name for highest, name in PHASES.items() if face <= highest)


def lit(face: int) -> float:
    """How much of it shines, from 0 to 1."""
    return (face - 1) / (MOON_DIE - 1)
