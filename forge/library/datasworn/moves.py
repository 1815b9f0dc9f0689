from typing import Any

from forge.library.models import Move

from . import schema, tree
from .contents import Contents
from .oracles import read_printed_tables
from .tree import Found


def read_moves(contents: Contents, raws: schema.Children) -> None:
    for category in tree.collections(raws, "move_category", contents.pack.key):
        for found in tree.contents(category, schema.Move, "move"):
            read_move(contents, found, category=category.name, kind=tree.slug(category))


def read_move(contents: Contents, found: Found[schema.Move], **place: Any) -> None:
    node = found.node
    burn = node.allow_momentum_burn
    contents.moves.append(
        Move(
            **found.entry,
            **place,
            roll_type=node.roll_type,
            trigger=node.trigger.text,
            text=node.text,
            outcomes=_outcomes(node.outcomes) if node.outcomes else {},
            conditions=[_condition(node, condition) for condition in node.trigger.conditions or ()],
            track_category=node.tracks.category if node.tracks else "",
            allow_burn=node.roll_type == "action_roll" if burn is None else burn,
        )
    )
    read_printed_tables(contents, found)


def _outcomes(outcomes: schema.Outcomes) -> dict[str, str]:
    return {
        "strong_hit": outcomes.strong_hit.text,
        "weak_hit": outcomes.weak_hit.text,
        "miss": outcomes.miss.text,
    }


def _condition(move: schema.Move, condition: schema.Condition) -> dict[str, Any]:
    usual = "progress_roll" if move.roll_type == "progress_roll" else "player_choice"
    return {
        "method": condition.method or usual,
        "text": condition.text or "",
        "roll_options": [_roll_option(option) for option in condition.roll_options or ()],
    }


def _roll_option(option: dict[str, Any]) -> dict[str, Any]:
    if option["using"] in ("asset_control", "asset_option"):
        return {"assets": None} | option
    if option["using"] == "custom":
        return {"label": str(option["value"])} | option
    return option
