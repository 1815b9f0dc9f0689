"""Which oracles are asked about each kind of person or place, and in what order."""

from collections.abc import Mapping
from enum import StrEnum

from forge.rules.prompts import NAME, Prompt

PLANET_CLASSES = (
    *("desert", "furnace", "grave", "ice", "jovian", "jungle"),
    *("ocean", "rocky", "shattered", "tainted", "vital"),
)
ENVIRONMENTS = ("space", "interior", "land", "liquid", "air")
LOCATIONS = ("planetside", "orbital", "deep_space")
ZONES = (
    *("access", "community", "engineering", "living"),
    *("medical", "operations", "production", "research"),
)
BIOMES = {"simple": 2, "diverse": 3, "complex": 4, "garden": 5}
# Answers that only point at another oracle, and the table that is then rolled.
FOLLOWED = {"starship/fleet": "starship/fleet", "starship/mission": "starship/mission/{region}"}


class Kind(StrEnum):
    PERSON = "person"
    SETTLEMENT = "settlement"
    PLANET = "planet"
    STAR = "star"
    STARSHIP = "starship"
    CREATURE = "creature"
    DERELICT = "derelict"
    VAULT = "vault"
    FACTION = "faction"
    PLACE = "place"


GENERATORS: Mapping[Kind, tuple[Prompt, ...]] = {
    Kind.PERSON: (
        Prompt(NAME, "character/name/given_name character/name/family_name"),
        Prompt("first_look", "character/first_look", times=2),
        Prompt("disposition", "character/initial_disposition"),
        Prompt("callsign", "character/name/callsign", deeper=True),
        Prompt("role", "character/role", deeper=True),
        Prompt("goal", "character/goal", deeper=True),
        Prompt("aspect", "character/revealed_aspect", deeper=True, times=2),
    ),
    Kind.SETTLEMENT: (
        Prompt(NAME, "settlement/name"),
        Prompt("location", "settlement/location", branches=LOCATIONS),
        Prompt("population", "settlement/population/{region}"),
        Prompt("first_look", "settlement/first_look", times=2),
        Prompt("contact", "settlement/initial_contact", deeper=True),
        Prompt("authority", "settlement/authority", deeper=True),
        Prompt("projects", "settlement/projects", deeper=True, times=2),
        Prompt("trouble", "settlement/trouble", deeper=True),
    ),
    Kind.PLANET: (
        Prompt("class", "planet/class", branches=PLANET_CLASSES),
        Prompt(NAME, "planet/{class}/name"),
        Prompt("atmosphere", "planet/{class}/atmosphere"),
        Prompt("from_space", "planet/{class}/observed_from_space"),
        Prompt("settlements", "planet/{class}/settlements/{region}", deeper=True),
        Prompt("feature", "planet/{class}/feature", deeper=True, times=2),
        Prompt("life", "planet/{class}/life", deeper=True),
        Prompt(
            "diversity",
            "planet/vital/diversity",
            deeper=True,
            branches=tuple(BIOMES),
            only=("class", "vital"),
        ),
        *(
            Prompt("biomes", "planet/vital/biomes", deeper=True, times=n, only=("diversity", word))
            for word, n in BIOMES.items()
        ),
    ),
    Kind.STAR: (
        Prompt(NAME, "space/sector_name/prefix"),
        Prompt("type", "space/stellar_object"),
    ),
    Kind.STARSHIP: (
        Prompt(NAME, "starship/starship_name"),
        Prompt("type", "starship/type"),
        Prompt("first_look", "starship/first_look", times=2),
        Prompt("contact", "starship/initial_contact", deeper=True),
        Prompt("mission", "starship/mission/{region}", deeper=True),
    ),
    Kind.CREATURE: (
        Prompt(NAME, "core/descriptor"),
        Prompt("environment", "creature/environment", branches=ENVIRONMENTS),
        Prompt("scale", "creature/scale"),
        Prompt("form", "creature/basic_form/{environment}"),
        Prompt("first_look", "creature/first_look", times=2),
        Prompt("behavior", "creature/encountered_behavior", deeper=True),
        Prompt("aspect", "creature/revealed_aspect", deeper=True, times=2),
    ),
    Kind.DERELICT: (
        Prompt("location", "derelict/location", branches=LOCATIONS),
        Prompt("type", "derelict/type/{location}", branches=("starship", "settlement")),
        Prompt(NAME, "starship/starship_name", only=("type", "starship")),
        Prompt(NAME, "settlement/name", only=("type", "settlement")),
        Prompt("condition", "derelict/condition"),
        Prompt("outer_look", "derelict/outer_first_look"),
        Prompt("inner_look", "derelict/inner_first_look", deeper=True, times=2),
        Prompt("zone", "derelict/zone/{type}", deeper=True, branches=ZONES),
        Prompt("area", "derelict/{zone}/area", deeper=True),
        Prompt("feature", "derelict/{zone}/feature", deeper=True),
    ),
    Kind.VAULT: (
        Prompt(NAME, "core/descriptor"),
        Prompt("location", "precursor_vault/location"),
        Prompt("scale", "precursor_vault/scale"),
        Prompt("form", "precursor_vault/form"),
        Prompt("shape", "precursor_vault/shape"),
        Prompt("material", "precursor_vault/material"),
        Prompt("outer_look", "precursor_vault/outer_first_look", times=2),
        Prompt("inner_look", "precursor_vault/interior/first_look", deeper=True, times=2),
        Prompt("feature", "precursor_vault/interior/feature", deeper=True),
        Prompt("purpose", "precursor_vault/sanctum/purpose", deeper=True),
        Prompt("sanctum", "precursor_vault/sanctum/feature", deeper=True),
    ),
    Kind.FACTION: (
        Prompt(NAME, "faction/name/template"),
        Prompt("type", "faction/type", branches=("dominion", "guild", "fringe_group")),
        Prompt("focus", "faction/{type}"),
        Prompt("influence", "faction/influence"),
        Prompt("leadership", "faction/dominion_leadership", deeper=True, only=("type", "dominion")),
        Prompt("projects", "faction/projects", deeper=True),
        Prompt("relationships", "faction/relationships", deeper=True),
        Prompt("quirks", "faction/quirks", deeper=True),
        Prompt("rumors", "faction/rumors", deeper=True),
    ),
    Kind.PLACE: (
        Prompt(NAME, "core/descriptor core/focus"),
        Prompt("theme", "location_theme/type", deeper=True),
    ),
}
