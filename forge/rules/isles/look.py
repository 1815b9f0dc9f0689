"""The sea, and islands on a chart."""

from forge.rules.look import Look

LOOK = Look(scenery="sea", masthead=("#efe6cf", "#10212d"), island_kind="island")
