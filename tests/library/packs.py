"""Small invented packs, written as sparely as a person would write them."""

import json

from forge.library import install


def pack(key="drift", **sections):
    return {"_id": key, "datasworn_version": "0.1.0", "type": "expansion", **sections}


def rulebook(**sections):
    return pack("starforged", type="ruleset", **sections)


def group(name, /, **contents):
    return {name: {"contents": contents}}


def row(low, high, text, **more):
    return {"roll": {"min": low, "max": high}, "text": text, **more}


def table(*rows, **more):
    """A row a face of the die, each given as its text or as all but its range."""
    rows = [{"text": each} if isinstance(each, str) else each for each in rows]
    numbered = [{"roll": {"min": n, "max": n}, **each} for n, each in enumerate(rows, start=1)]
    return {"dice": f"1d{len(rows)}", "rows": numbered, **more}


def asset(*abilities, **more):
    return {"abilities": [{"text": text} for text in abilities or ["Do a thing."]], **more}


def as_file(document):
    return json.dumps(document, ensure_ascii=False).encode()


def load(document, report=lambda line: None):
    return install.load(as_file(document), report)


class LoadedDice:
    """Dice that fall as they are told to, and remember how many sides they were asked for."""

    def __init__(self, *faces):
        self.faces = list(faces)
        self.sides = []

    def roll(self, sides):
        self.sides.append(sides)
        return self.faces.pop(0)
