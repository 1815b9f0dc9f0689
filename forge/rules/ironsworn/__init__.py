"""Ironsworn, the first of the three games."""

from forge.rules.game import Game
from forge.rules.ironsworn.abilities import ABILITIES
from forge.rules.ironsworn.creation import CREATION
from forge.rules.ironsworn.launch import LAUNCH
from forge.rules.ironsworn.look import LOOK
from forge.rules.ironsworn.world import WORLD

IRONSWORN = Game(
    key="ironsworn",
    name="Ironsworn",
    ruleset="classic",
    packs=("classic",),
    expansions=("delve",),
    lends_its_assets=True,
    abilities=ABILITIES,
    world=WORLD,
    creation=CREATION,
    launch=LAUNCH,
    look=LOOK,
)
