"""Ironsworn, the first of the three games."""

from forge.rules.characters import BARS_RECOVERY
from forge.rules.game import Game
from forge.rules.ironsworn import expansions, sheet
from forge.rules.ironsworn.abilities import ABILITIES
from forge.rules.ironsworn.creation import CREATION
from forge.rules.ironsworn.launch import LAUNCH
from forge.rules.ironsworn.look import LOOK
from forge.rules.ironsworn.moves import MOVES
from forge.rules.ironsworn.suggestions import SUGGESTIONS
from forge.rules.ironsworn.world import WORLD

IRONSWORN = Game(
    key="ironsworn",
    name="Ironsworn",
    ruleset="classic",
    packs=("classic",),
    expansions=("delve",),
    lends_its_assets=True,
    impacts=sheet.DEBILITIES,
    bars_recovery=BARS_RECOVERY,
    named_bonds=True,
    weapons=True,
    any_roll_settles_initiative=True,
    terms=sheet.TERMS,
    asset_kinds=sheet.ASSET_KINDS,
    tracks=sheet.TRACKS,
    tracks_of_expansions=expansions.TRACKS,
    moves={**MOVES, **expansions.MOVES},
    abilities=ABILITIES,
    roles=sheet.ROLES,
    oracles=sheet.ORACLES,
    suggestions=SUGGESTIONS,
    world=WORLD,
    creation=CREATION,
    launch=LAUNCH,
    look=LOOK,
)
