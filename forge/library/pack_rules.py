"""What packs add to a character's sheet, and what of theirs Forge has already."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from .models import Move, Pack


@dataclass(frozen=True)
class PackRules:
    # By name, the meters that each stops from being raised. A sheet stores the name, as it does
    # for an impact that a player has made up, so one that is marked outlasts its pack.
    impacts: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # By key, their names.
    special_tracks: Mapping[str, str] = field(default_factory=dict)
    # Those of `parts.FOR_ANY_GAME` that the campaign plays with.
    optional: frozenset[str] = frozenset()

    @classmethod
    def of(cls, packs: Iterable[Pack], optional: Iterable[str] = ()) -> Self:
        impacts: dict[str, Sequence[str]] = {}
        tracks: dict[str, str] = {}
        for pack in packs:
            impacts |= {each["name"]: each["prevents_recovery"] for each in pack.impacts}
            tracks |= {each["key"]: each["name"] for each in pack.special_tracks}
        return cls(impacts, tracks, frozenset(optional))


def is_failure_track(key: str) -> bool:
    return key.removesuffix("_track") in ("failure", "failures")


def is_forges_own(move: Move) -> bool:
    """Whether it is one of the two failure moves, which Forge lists by itself."""
    return marks_failure(move) or learns_from_failure(move)


def marks_failure(move: Move) -> bool:
    """Whether it is a pack's Mark Your Failure."""
    return move.key.endswith("/mark_your_failure")


def learns_from_failure(move: Move) -> bool:
    """Whether it is a pack's Learn from Your Failures, under whatever name."""
    rolled = (option["using"] for each in move.conditions for option in each["roll_options"])
    return move.key.endswith("/learn_from_your_failures") or any(map(is_failure_track, rolled))
