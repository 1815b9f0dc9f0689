"""Each ability of a vehicle, a module or a companion has a case, unless it is only story."""

import re

from forge.rules.games import DEFAULT_GAME as GAME
from tests.abilities.starforged.gear_and_companions import (
    test_companions,
    test_module_rooms,
    test_module_systems,
    test_modules,
    test_vehicles,
)
from tests.abilities.starforged.gear_and_companions.cases import KINDS

FILES = (test_companions, test_modules, test_module_rooms, test_module_systems, test_vehicles)


def test_each_that_changes_a_number_has_a_case():
    tabled = {case.name for file in FILES for case in getattr(file, "CASES", ())}
    named = (re.match(r"test_(\D+)_(\d)_", name) for file in FILES for name in vars(file))
    declared = {
        f"{key.rpartition('/')[2]} {number}"
        for key, abilities in GAME.abilities.items()
        for number, clauses in enumerate(abilities, 1)
        if clauses and key.split("/")[1] in KINDS
    }

    assert tabled | {" ".join(found.groups()) for found in named if found} == declared
