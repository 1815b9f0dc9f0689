"""Every field of Stargazer's export, in small files that are quick to import.

A field is written as two values that it could have, or as `Unused` with the reason.
"""

from dataclasses import dataclass

from tests.transfer.stargazer import bare, picture


@dataclass
class Either:
    value: object
    other: object


@dataclass
class Unused(Either):
    reason: str


OFF, ON = Either(False, True), Either(True, False)
TEXT = Either("One", "Two")


def texts(keys):
    return dict.fromkeys(keys.split(), TEXT)


def track():
    return {
        **texts("name notes"),
        "difficulty": Either(2, 3),
        "boxes": [4, Either(1, 2)],
        "clocks": Either([], ["a-clock"]),
        "complete": OFF,
    }


def meter():
    return {"value": Either(3, 2), "max": Either(5, 6), "min": Either(0, 1)}


def legacy():
    return {"plus10": OFF, "boxes": [{"ticks": Either(4, 3), "xp": [ON, OFF]}]}


def clock():
    return {
        "id": Unused("a-clock", "b", "Tracks link to it, and that is reported by the track."),
        "name": TEXT,
        "segments": Either(6, 8),
        "filled": Either(1, 2),
        "advance": Either("No Roll", "Likely"),
        "roll": Unused(0, 57, "The die that was last shown beside it."),
        "complete": Unused(False, True, "Whether the journal was told. `filled` says it is full."),
    }


def asset(**face):
    line = {"label": Either("Hive", "Swarm"), "text": TEXT}
    return {
        "icon": Unused("a.svg", "b.svg", "A decoration in the card's corner."),
        "subtitle": Either("", "Only for beekeepers"),
        "items": [{"text": Either("", "<p>Keep bees</p>"), "marked": ON, "input": line}],
        "input": line,
        "track": meter(),
        "battered": OFF,
        "cursed": OFF,
        **face,
    }


def in_a_hex(**cards):
    return bare(cells={"h-4-4": {shelf: [card] for shelf, card in cards.items()}})


def person(connection):
    lines = texts("name pronouns callsign firstLook disposition role goal aspect notes")
    return {**lines, "track": track(), "bond": OFF, "connection": connection}


LOCATION = Either("Orbital", "Planetside")
VAULT_AREA = texts("feature peril opportunity")

FILES = {
    "campaign": bare(
        id=Unused("a", "b", "Forge gives each campaign its own."),
        name=TEXT,
        truths=texts("iron weather"),
        journal=[{**texts("title content"), "pinned": OFF}],
    ),
    "character": bare(
        sheet={
            **texts("name pronouns callsign characteristics gear"),
            "stats": dict.fromkeys(("edge", "heart", "iron", "shadow", "wits"), Either(1, 2)),
            "tracks": {
                **{key: meter() for key in ("health", "spirit", "supply")},
                "momentum": {
                    "value": Either(3, 4),
                    "max": Either(9, 8),
                    "min": Either(-6, -4),
                    "reset": Either(1, 0),
                },
            },
            "legacies": {key: legacy() for key in ("quests", "bonds", "discoveries")},
            "impacts": {
                "Burdens": [
                    {"name": Either("Doomed", "Hunted"), "marked": ON},
                    {"name": Either("Indebted", "Haunted"), "marked": OFF},
                ]
            },
        }
    ),
    "vow": bare(sheet={"vows": [track()]}),
    "track": bare(progressTracks=[track()]),
    "clock": bare(sheet={"clocks": [clock()]}),
    "crew's clock": bare(clocks=[clock()]),
    "own asset": bare(sheet={"assets": [asset(id="a", title=TEXT, type=Either("Path", "Ritual"))]}),
    "printed asset": bare(
        sheet={
            "assets": [
                asset(
                    id=Either("", "written-by-the-player"),
                    title=Either("Starship", "Shuttle"),
                    type=Either("Command Vehicle", "Ritual"),
                    input={"label": Unused("Name", "Nom", "The card has its own."), "text": TEXT},
                )
            ]
        }
    ),
    "sector": bare(
        sheet={"location": Either("h-4-4", "h-5-4")},
        factions=[{"id": Either("f", "g"), "name": "Wardens"}],
        sectors=[
            {
                **texts("name control notes"),
                "region": Either("Outlands", "Expanse"),
                "cells": {
                    "h-4-4": {
                        **texts("name notes"),
                        "id": Unused("h-4-4", "h-1-1", "It repeats the key."),
                        "factions": Either([], ["f"]),
                        "ships": [{"name": "Wren", "factionId": Either("f", "")}],
                    },
                    "h-5-4": {"stat": Either("empty", "passage")},
                    "h-9-9": {
                        "stat": Either("empty", "location"),
                        "name": Either("h-9-9", "Nowhere"),
                        "factions": Either([], ["f"]),
                    },
                },
            }
        ],
    ),
    "faction": bare(
        factions=[
            {
                **texts("name type influence leadership sphere projects relationships"),
                **texts("quirks rumors notes"),
                "colour": Unused("red", "blue", "The tint of its hexes on Stargazer's map."),
            }
        ]
    ),
    "connection": in_a_hex(npcs={**person(ON), "image": Either("", picture())}),
    "person": in_a_hex(npcs=person(OFF)),
    "star and sighting": in_a_hex(stars=texts("name description"), sightings=texts("name notes")),
    "planet": in_a_hex(
        planets={
            **texts("name description atmosphere settlements observed feature life"),
            **texts("diversity biomes notes"),
            "type": Either("Ice", "Vital"),
        }
    ),
    "settlement": in_a_hex(
        settlements={
            **texts("name population firstLook initialContact authority projects trouble notes"),
            "location": LOCATION,
        }
    ),
    "ship": in_a_hex(ships=texts("name class fleet initialContact firstLook mission notes")),
    "derelict": in_a_hex(
        derelicts={
            **texts("name condition outerFirstLook innerFirstLook notes"),
            "location": LOCATION,
            "type": Either("Starship", "Settlement"),
            "currentZone": Either("Access", "Living"),
            "explore": texts("area feature peril opportunity"),
        }
    ),
    "creature": in_a_hex(
        creatures={
            **texts("name scale form firstLook behaviour aspect notes"),
            "environment": Either("Land", "Air"),
        }
    ),
    "vault": in_a_hex(
        vaults={
            **texts("name scale form shape material outerFirstLook innerFirstLook purpose notes"),
            "location": LOCATION,
            "interior": VAULT_AREA,
            "sanctum": VAULT_AREA,
        }
    ),
}


def fields_of(part, path=()):
    if isinstance(part, Either):
        yield path, part
    elif isinstance(part, dict | list):
        for key, inner in part.items() if isinstance(part, dict) else enumerate(part):
            yield from fields_of(inner, (*path, key))


def as_saved(part):
    """With the first value of each field."""
    if isinstance(part, dict):
        return {key: as_saved(inner) for key, inner in part.items()}
    if isinstance(part, list):
        return [as_saved(inner) for inner in part]
    return part.value if isinstance(part, Either) else part
