"""An invented campaign, as Stargazer would export it."""

from base64 import b64encode

from tests.pictures.files import plain


def picture(colour="teal"):
    return f"data:image/png;base64,{b64encode(plain(colour)).decode()}"


def note(words, kind="actionroll"):
    return f'<div class="note {kind}"><b>[{words}]</b></div>'


def bare(*, sheet=(), cells=None, **parts):
    """A file of one campaign, with only these parts."""
    stats = {"edge": 3, "heart": 2, "iron": 2, "shadow": 1, "wits": 1}
    sectors = {"sectors": [{"name": "Thaw", "cells": cells}]} if cells else {}
    character = {"name": "Inès", "stats": stats, **dict(sheet)}
    return [{"name": "Bare", "character": character, **sectors, **parts}]


def track(name, difficulty, *boxes, **more):
    padded = [*boxes, *[0] * (10 - len(boxes))]
    return {"name": name, "difficulty": difficulty, "boxes": padded, "clocks": [], **more}


def legacy(*boxes, plus10=False):
    return {"plus10": plus10, "boxes": [{"ticks": ticks, "xp": xp} for ticks, xp in boxes]}


def card(title, *marked, **more):
    items = [{"text": f"<p>Ability <i>{n}</i></p>", "marked": n in marked} for n in range(3)]
    return {"title": title, "type": "Path", "items": items, **more}


def marked(*names):
    return [{"name": name, "marked": True} for name in names]


def campaign():
    character = {
        "name": "Inès Okoro",
        "callsign": "Lark",
        "pronouns": None,
        "characteristics": "Never sits",
        "gear": "A bent key",
        "location": "h-4-4",
        "stats": {"edge": "3", "heart": 2, "iron": 2, "shadow": 1, "wits": "1"},
        "tracks": {
            "health": {"value": 1},
            "spirit": {"value": 4},
            "supply": {"value": 0},
            "momentum": {"value": -2},
        },
        "legacies": {
            "quests": legacy((4, [True, False]), (1, [False, False]), plus10=True),
            "bonds": legacy((4, [False, False])),
        },
        "impacts": {
            "Misfortunes": [*marked("Unprepared"), {"name": "Wounded", "marked": False}],
            "Lasting Effects": marked("Permanently Harmed"),
            "Current Vehicle": marked("Cursed"),
        },
        "clocks": [{"name": "The thaw", "segments": "6", "filled": 5}],
        "vows": [
            track("Avenge my failure", 3, 4, 0, 2),
            track("", 1),
            track("Done", 1, complete=True),
        ],
        "assets": [
            card(
                "Starship", 0, input={"label": "Name", "text": "Wren"}, track={"max": 5, "value": 2}
            ),
            card("Sidekick", 0, 2, input={"label": "Name/Expertise", "text": "Pim / Locks"}),
            card(
                "Beekeeper",
                1,
                track={"max": 3, "value": 1},
                input={"label": "Hive", "text": "Nine"},
            ),
        ],
    }
    cell = {
        "stat": "location",
        "name": "Lark’s Rest",
        "planets": [
            {"type": "Ocean", "name": "Brine", "observed": "One storm", "description": "Wet"}
        ],
        "derelicts": [{"name": "", "location": "Orbital", "type": "Starship"}],
        "npcs": [
            {"name": "Odile", "role": "Pilot", "connection": True, "track": track("", 2, 4, 1)},
        ],
    }
    return {
        "name": "The Long Thaw",
        "character": character,
        "truths": {"ai": "The minds went quiet.", "war": "", "weather": "It *rains*."},
        "progressTracks": [track("Failure Track", 1, 4, 4, 3), track("Expedition: north", 4, 2)],
        "journal": [
            {
                "title": "Session 3 — Second",
                "content": '<img src="data:image/png;base64,AAAA"><script>x</script>2 &lt; 3',
            },
            {
                "title": "First",
                "content": 'A <b>bold</b> start<div class="note"><b>[Miss: 2 | 9]</b></div>',
            },
        ],
        "sectors": [
            {
                "name": "Thaw",
                "region": "Expanse",
                "cells": {"h-4-4": cell, "h-5-4": {"stat": "passage"}},
            }
        ],
        "factions": [{"name": "", "type": ""}, {"name": "The Wardens", "type": "Guild"}],
    }
