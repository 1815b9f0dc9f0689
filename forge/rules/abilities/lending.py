"""Another game's cards, put into this game's terms."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from typing import Any, TypeVar

from forge.rules.abilities.clauses import Declared
from forge.rules.moves.card_effects import By
from forge.rules.moves.offers import MoveRules

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Lent:
    # By the last word of its id, the moves of this game that play the part of one of the other's.
    # A link leads to the first. A move that isn't listed is its namesake.
    by_role: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The cards, and the moves that are printed on them, by id.
    abilities: Mapping[str, tuple[Declared, ...]] = field(default_factory=dict)
    moves: Mapping[str, MoveRules] = field(default_factory=dict)


def rewritten(value: T, rewrite: Callable[[Any], Any]) -> T:
    """`rewrite` is given each dataclass in a declaration, the innermost first."""
    result: Any = value
    if isinstance(value, tuple):
        result = tuple(rewritten(part, rewrite) for part in value)
    elif isinstance(value, By):
        result = By(value.value, lambda size: rewritten(value.make(size), rewrite))
    elif is_dataclass(value) and not isinstance(value, type):
        parts = {one.name: rewritten(getattr(value, one.name), rewrite) for one in fields(value)}
        result = rewrite(replace(value, **parts))
    return result  # type: ignore[no-any-return]
