"""A new character."""

from forge.rules.creation import Creation

CREATION = Creation()
