"""Starforged's sectors, under their released names. Any game's regions are in its `world`."""

from enum import StrEnum

from forge.rules.dice import Dice
from forge.rules.hexes import COLUMNS, HEXES, ROWS, SPACING, Edge, Hex, Layout, lay_out
from forge.rules.starforged.world import WORLD

__all__ = [
    "COLUMNS",
    "ELBOW_ROOM",
    "HEXES",
    "ROWS",
    "STARTING_PASSAGES",
    "STARTING_SETTLEMENTS",
    "Edge",
    "Hex",
    "Layout",
    "Region",
    "starting_layout",
]

ELBOW_ROOM = SPACING


class Region(StrEnum):
    TERMINUS = "terminus"
    OUTLANDS = "outlands"
    EXPANSE = "expanse"


STARTING_SETTLEMENTS = {region: WORLD.region(region).settlements for region in Region}
STARTING_PASSAGES = {region: WORLD.region(region).passages for region in Region}


def starting_layout(region: Region, dice: Dice) -> Layout:
    return lay_out(STARTING_SETTLEMENTS[region], STARTING_PASSAGES[region], dice)
