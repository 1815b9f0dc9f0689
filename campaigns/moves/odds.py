"""The odds that a roll would have, shown before it is made."""

from dataclasses import dataclass

from campaigns.characters.models import Character
from campaigns.moves.actions.rolls import is_in_a_bad_spot_for
from campaigns.moves.options import RollOption
from forge.rules import action_odds, progress_odds
from forge.rules.odds import Odds
from forge.rules.tracks import full_boxes


@dataclass(frozen=True)
class OptionOdds:
    option: RollOption
    odds: Odds

    @property
    def score(self) -> int:
        return full_boxes(self.option.value) if self.option.progress else self.option.value


def option_odds(
    character: Character, option: RollOption, *, adds: int = 0, move_key: str = ""
) -> OptionOdds:
    if option.progress:
        bad_spot = is_in_a_bad_spot_for(character, move_key)
        return OptionOdds(option, progress_odds(ticks=option.value, bad_spot=bad_spot))
    bonus = option.value + adds + character.next_move_adds
    # Only negative momentum changes the odds, so the rest can share one cached answer.
    return OptionOdds(option, action_odds(bonus=bonus, momentum=min(0, character.momentum)))
