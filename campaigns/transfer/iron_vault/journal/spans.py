"""An `iv-` code span, as the mechanics that a block would have for the same thing."""

import re

from kdl import Node

from forge.library import ids

SPAN = re.compile(r"(?<!`)(`++) ?iv-(?P<kind>[\w-]++):(?P<values>[^\n]{0,4000}?)(?<!`)\1(?!`)")

# By a span's kind: the mechanic, and the names of its values in order. "_" is one that isn't used.
_PLAIN = {
    "noroll": ("move", "name id"),
    "meter": ("meter", "name from to"),
    "burn": ("burn", "from to"),
    "initiative": ("initiative", "label from to"),
    "dice": ("dice-expr", "expr result"),
    "track-advance": ("track", "name _ from to"),
    "reroll": ("reroll", "die old new _ stat"),
}
_STATUSES = {
    "track-create": "added",
    "track-complete": "completed",
    "track-reopen": "reopened",
    "clock-create": "added",
    "clock-resolve": "resolved",
}
_ROLL = "stat-name action stat adds vs1 vs2"
_OPTION = re.compile(r"(burn|adds|cursed|odds)=(.*)")
_ADD = re.compile(r"(?<![0-9])(-?[0-9]++)(?:\((.{0,400}?)\)(?=,|$))?")


def parts_of(span: re.Match[str]) -> list[str]:
    # In a table, the bars are escaped. A link's own bar divides nothing.
    values = span["values"].replace("\\|", "|")
    return [part.strip() for part in re.split(r"\|(?![^\[\]|]*+\]\])", values)]


def mechanics_of(kind: str, parts: list[str]) -> list[Node]:
    """A kind that isn't known, or too few values, raises ValueError."""
    options = {found[1]: found[2] for found in map(_OPTION.fullmatch, parts[3:]) if found}
    key = next((part for part in reversed(parts[1:]) if ":" in part and ids.from_link(part)), "")
    if kind in _STATUSES:
        return [_node(kind.partition("-")[0], "name status", [parts[0], _STATUSES[kind]])]
    if kind in _PLAIN:
        return [_node(*_PLAIN[kind], parts)]
    match kind, parts:
        case "move", [name, *rest]:
            return [Node("move", props={"name": name, "id": key}, nodes=_roll(rest, options))]
        case "action-roll", _:
            return _roll(parts, options)
        case "progress", [name, *rest]:
            roll = _node("progress-roll", "name score vs1 vs2", rest)
            return [Node("move", props={"name": name, "id": key}, nodes=[roll])]
        case "oracle", [name, roll, *rest] if rest:
            # An answer may have bars of its own.
            said = [rest[0], *(p for p in rest[1:] if not (":" in p or _OPTION.fullmatch(p)))]
            values = [name, roll, " | ".join(filter(None, said)), key, options.get("cursed", "")]
            return [_node("oracle", "name roll result id cursed", values)]
        case "clock-advance", _:
            sized = [part for part in parts if not part.startswith("odds=")]
            odds = options.get("odds", "").split(":")
            asked = [_node("oracle", "name roll result", odds)] if len(odds) == 3 else []
            return [*asked, _node("clock", "name _ from to _ out-of", sized)]
    raise ValueError(f"{kind} is not known.")


def _roll(parts: list[str], options: dict[str, str]) -> list[Node]:
    adds = [Node("add", args=list(add)) for add in _ADD.findall(options.get("adds", ""))]
    burns = [_node("burn", "from to", options["burn"].split(":"))] if "burn" in options else []
    return [*adds, _node("roll", _ROLL, parts), *burns]


def _node(name: str, names: str, parts: list[str]) -> Node:
    named = zip(names.split(), parts, strict=False)
    return Node(name, props={key: part for key, part in named if key != "_"})
