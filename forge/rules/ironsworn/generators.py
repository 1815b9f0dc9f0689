"""Which oracles are asked about each kind of person or place in the Ironlands."""

from dataclasses import replace

from forge.rules.prompts import NAME, ROLE, Prompt

QUICK_NAME = "settlement/quick_name"
# Those that are names as they stand. The names of landscapes are kept for maps.
SETTLEMENT_NAMES = (
    *("manmade_edifice", "creature", "historical_event"),
    *("old_world_language", "environmental_aspect"),
)
ACTION_AND_THEME = "action_and_theme/action action_and_theme/theme"
GOAL = Prompt("goal", "character/goal", deeper=True)
TROUBLE = Prompt("trouble", "settlement/trouble", deeper=True)
HISTORY = Prompt("history", ACTION_AND_THEME, deeper=True)


def character(names: str, *other_names: str) -> tuple[Prompt, ...]:
    return (
        Prompt(NAME, names, alternatives=other_names),
        Prompt("first_look", "character/descriptor", times=2),
        Prompt(ROLE, "character/role", deeper=True),
        GOAL,
        Prompt("aspect", "character/descriptor", deeper=True),
    )


def place(locations: str) -> tuple[Prompt, ...]:
    return (
        Prompt(NAME, f"place/descriptor {locations}"),
        Prompt("first_look", "place/descriptor"),
        Prompt("nearby", locations, deeper=True),
        HISTORY,
    )


SETTLEMENT = (
    Prompt(
        NAME,
        f"{QUICK_NAME}/prefix {QUICK_NAME}/suffix",
        joined_by="",
        alternatives=tuple(f"settlement/name/{table}" for table in SETTLEMENT_NAMES),
    ),
    Prompt("first_look", "place/descriptor"),
    Prompt("nearby", "place/location"),
    Prompt("people", "character/descriptor", deeper=True),
    TROUBLE,
    HISTORY,
)
FACTION = (
    Prompt(NAME, f"{QUICK_NAME}/prefix"),
    Prompt("people", "character/descriptor"),
    replace(GOAL, deeper=False),
    TROUBLE,
    HISTORY,
)
