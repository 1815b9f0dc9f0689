"""One option being taken, and what its effects leave for the interpreter to do."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from campaigns.characters.models import Character, HeldAsset
from campaigns.moves.actions.rolls import make_move
from campaigns.moves.models import MoveMade
from campaigns.moves.outcomes.situation import Target
from campaigns.tracks.models import Track
from campaigns.write_path.act import Act
from forge.rules.abilities.clauses import Special
from forge.rules.moves.offers import SIZES


@dataclass
class Step:
    act: Act
    target: Target
    # What the player wrote in, for an option that asks.
    answers: Mapping[str, Any] = field(default_factory=dict)
    # The real dice that they typed in, by the name of each box.
    typed: Mapping[str, int] = field(default_factory=dict)
    # What any tables that it rolled said, and which printed rows those were.
    heard: tuple[str, ...] = ()
    rows: set[int] = field(default_factory=set)
    # Whether a move that it leads to is begun at once, by that move's shortcut.
    shortcut: bool = False
    # The player's own words, if they belong on the card.
    noted: str = ""
    # The query that opens whatever the player should turn to next.
    opens: dict[str, object] | None = None
    # Whether it has only opened a form, and so stays on offer until that is sent.
    is_put_off: bool = False
    # Moves that an effect has made, each with the opening option to be taken next.
    leads_to: list[tuple[MoveMade, str]] = field(default_factory=list)
    # The primary keys of those whose opening is taken for the hold.
    from_the_hold: set[int] = field(default_factory=set)

    @property
    def move(self) -> MoveMade:
        return self.target.situation.move

    @property
    def chooser(self) -> Character:
        return self.target.situation.character

    @property
    def character(self) -> Character:
        return self.target.character

    @property
    def track(self) -> Track:
        assert self.target.track, "an option with no track to act on is barred"
        return self.target.track

    @property
    def asset(self) -> HeldAsset:
        assert self.target.asset, "an option with no asset to act on is barred"
        return self.target.asset

    def note_harm(self, harm: int) -> None:
        if self.target.situation.is_special(Special.HARM_IS_POINTS):
            self.act.change(self.move, points=max(0, self.move.points + harm))

    def cannot_pay(self, move_key: str, loss: int) -> None:
        """Turn to what a suffer move says when there is nothing left to lose."""
        if not move_key:
            return
        stages = self.act.campaign.rules_of(move_key).stages
        stage = SIZES[max((n for n in SIZES if n <= loss and SIZES[n] in stages), default=1)]
        make_move(
            self.act, self.character, move_key, self.act.campaign.move_name(move_key), stage=stage
        )
