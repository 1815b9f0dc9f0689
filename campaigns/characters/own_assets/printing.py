"""Turns what a player writes into the fields that a printed asset has."""

import re
from collections.abc import Sequence
from typing import Any

from forge.library.models import Move
from forge.rules.assets import HOLD, OWN_METER, UNEQUIPPED, AssetKind
from forge.rules.characters import FULL_METER

NAME_LINE = {"name": {"field_type": "text", "label": "name", "value": None}}

_MOVE_LINK = re.compile(r"\[([^\]]*)\]\(datasworn:move:[^)]*\)")
_ANY_LINK = r"\[[^\]]*\]\([^)]*\)"


def meter(label: str, highest: int, **more: Any) -> dict[str, Any]:
    limits = {"min": 0, "max": highest, "value": highest}
    return {"field_type": "condition_meter", "label": label, "rollable": True, **limits, **more}


def controls(kind: AssetKind, label: str, highest: int, *, recovered_by: str) -> dict[str, Any]:
    """A kind's own meter keeps its name, since moves look for it."""
    if kind.is_companion:
        out = {"out_of_action": _box("out of action", disables_asset=True)}
        moves = {"recover": [recovered_by]}
        return {kind.meter: meter(kind.meter, highest, controls=out, moves=moves)}
    if kind.meter:
        boxes = {trouble: _box(trouble, is_impact=True) for trouble in kind.troubles}
        return {kind.meter: meter(kind.meter, highest, controls=boxes)}
    return {OWN_METER: meter(label, highest)} if label else {}


def hold() -> dict[str, Any]:
    boxes = {UNEQUIPPED: _box(UNEQUIPPED, is_impact=True)}
    return {HOLD: meter("hold", FULL_METER, controls=boxes)}


def ability(text: str, moves: Sequence[Move]) -> dict[str, Any]:
    """Each move that it names becomes a link, and a move that the ability enhances."""
    # Of two moves with one name, the link is to the first, and both are enhanced.
    by_name = {move.name: move.key for move in reversed(moves) if move.name}
    names = "|".join(map(re.escape, sorted(by_name, key=len, reverse=True)))
    named = set()

    def link(found: re.Match[str]) -> str:
        if found[0] not in by_name:
            return found[0]
        named.add(found[0])
        return f"[{found[0]}](datasworn:{by_name[found[0]]})"

    linked = re.sub(rf"{_ANY_LINK}|\b(?:{names})\b", link, as_written(text))
    enhancements: list[dict[str, Any]] = []
    if named:
        enhancements.append({"enhances": [move.key for move in moves if move.name in named]})
    if "make a move" in text:
        enhancements.append({"enhances": None, "roll_type": Move.RollType.ACTION.value})
    return {"text": linked, "enhance_moves": enhancements}


def as_written(text: str) -> str:
    return _MOVE_LINK.sub(r"\1", text)


def _box(label: str, **more: bool) -> dict[str, Any]:
    return {"field_type": "checkbox", "label": label, "value": False, **more}
