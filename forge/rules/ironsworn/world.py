"""Its people, places and regions."""

from forge.rules.world import World

WORLD = World(pack="classic")
