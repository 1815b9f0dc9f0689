"""The odds that a roll would have, shown before it is made."""

from dataclasses import dataclass

from campaigns.characters.models import Character
from campaigns.moves.actions.rolls import is_in_a_bad_spot_for
from campaigns.moves.options import RollOption
from forge.rules import action_roll, progress_roll, reminders
from forge.rules.abilities.dice import Known, odds_of
from forge.rules.odds import Odds
from forge.rules.rolls import Result
from forge.rules.tracks import full_boxes

NOTHING_KNOWN = Known()


@dataclass(frozen=True)
class OptionOdds:
    option: RollOption
    odds: Odds

    @property
    def score(self) -> int:
        return full_boxes(self.option.value) if self.option.progress else self.option.value


def option_odds(
    character: Character,
    option: RollOption,
    *,
    adds: int = 0,
    move_key: str = "",
    known: Known = NOTHING_KNOWN,
    momentum_paid: int = 0,
) -> OptionOdds:
    roll: Result
    if option.progress:
        bad_spot = is_in_a_bad_spot_for(character, move_key)
        roll = progress_roll(ticks=option.value, challenge=(1, 1), bad_spot=bad_spot)
    else:
        waiting = reminders.known(character.reminders).values()
        adds += character.next_move_adds + sum(one.adds for one in waiting if one.joins(move_key))
        bonus = option.value + adds
        # Only negative momentum changes the odds, so the rest can share one cached answer.
        momentum = min(0, character.momentum - momentum_paid)
        roll = action_roll(die=1, challenge=(1, 1), bonus=bonus, momentum=momentum)
    return OptionOdds(option, odds_of(roll, known))
