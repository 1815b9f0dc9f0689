"""Starforged's generators, under their released names. Any game's are in its `world`."""

from collections.abc import Mapping

from forge.rules.prompts import NAME, Prompt
from forge.rules.starforged.generators import (
    BIOMES,
    ENVIRONMENTS,
    FOLLOWED,
    GENERATORS,
    LOCATIONS,
    PLANET_CLASSES,
    ZONES,
    Kind,
)
from forge.rules.starforged.world import WORLD

__all__ = [
    "BIOMES",
    "ENVIRONMENTS",
    "FOLLOWED",
    "GENERATORS",
    "LOCATIONS",
    "NAME",
    "PLANET_CLASSES",
    "ZONES",
    "Kind",
    "Prompt",
    "keys_of",
    "prompt_for",
]


def prompt_for(kind: Kind, key: str, branches: Mapping[str, str]) -> Prompt | None:
    return WORLD.kind(kind).prompt(key, branches)


def keys_of(kind: Kind) -> list[str]:
    return WORLD.kind(kind).prompt_keys
