"""The sea, and islands on a chart."""

from forge.rules.look import Look

LOOK = Look(scenery="sea", island_kind="island")
