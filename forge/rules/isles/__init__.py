"""Sundered Isles, which is Starforged under sail."""

from dataclasses import replace

from forge.rules.isles.abilities import ABILITIES
from forge.rules.isles.abilities.moves import MOVES as ON_CARDS
from forge.rules.isles.borrowed import RECOMMENDED
from forge.rules.isles.creation import CREATION
from forge.rules.isles.launch import LAUNCH
from forge.rules.isles.look import LOOK
from forge.rules.isles.oracles import ORACLES
from forge.rules.isles.world import WORLD
from forge.rules.starforged import STARFORGED
from forge.rules.words import gettext_noop as _

SUNDERED_ISLES = replace(
    STARFORGED,
    key="sundered_isles",
    name="Sundered Isles",
    packs=("starforged", "sundered_isles"),
    borrows={"starforged": RECOMMENDED},
    recommended_assets=RECOMMENDED,
    converts_from=(STARFORGED.key,),
    plain_ship=_("Sailing ship"),
    keeps_a_ledger=True,
    moves={**STARFORGED.moves, **ON_CARDS},
    abilities={**STARFORGED.abilities, **ABILITIES},
    oracles=ORACLES,
    world=replace(WORLD, former=STARFORGED.world),
    creation=CREATION,
    launch=LAUNCH,
    look=LOOK,
)
