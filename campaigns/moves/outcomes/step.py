"""One option being taken, and the function that carries out each of its effects."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import singledispatch
from typing import Any

from campaigns.characters.models import Character, HeldAsset
from campaigns.moves.actions.rolls import make_move
from campaigns.moves.models import MoveMade
from campaigns.moves.outcomes.situation import Aim
from campaigns.moves.outcomes.wording import MOVE_NAMES
from campaigns.tracks.models import Track
from campaigns.write_path.act import Act
from forge.rules.moves.common import LOSSES
from forge.rules.moves.effects import Effect


@dataclass
class Step:
    act: Act
    aim: Aim
    # What the player wrote in, for an option that asks.
    answers: Mapping[str, Any] = field(default_factory=dict)
    # What any tables that it rolled said.
    heard: tuple[str, ...] = ()
    # The player's own words, if they belong on the card.
    noted: str = ""
    # The query that opens whatever the player should turn to next.
    opens: dict[str, object] | None = None

    @property
    def move(self) -> MoveMade:
        return self.aim.situation.move

    @property
    def chooser(self) -> Character:
        return self.aim.situation.character

    @property
    def character(self) -> Character:
        return self.aim.character

    @property
    def track(self) -> Track:
        assert self.aim.track, "an option with no track to act on is barred"
        return self.aim.track

    @property
    def asset(self) -> HeldAsset:
        assert self.aim.asset, "an option with no asset to act on is barred"
        return self.aim.asset

    def cannot_pay(self, move_key: str, loss: int) -> None:
        """Turn to what a suffer move says when there is nothing left to lose."""
        stage = LOSSES[min(loss, max(LOSSES))]
        make_move(self.act, self.character, move_key, str(MOVE_NAMES[move_key]), stage=stage)


@singledispatch
def carry_out(effect: Effect, step: Step) -> None:
    raise NotImplementedError(effect)
