"""Its scenery."""

from forge.rules.look import Look

LOOK = Look()
