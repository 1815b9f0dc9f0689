"""The rules of Ironsworn: Starforged, as plain values and functions."""

from forge.rules.odds import action_odds, progress_odds
from forge.rules.rolls import Outcome, action_roll, progress_roll

__all__ = ["Outcome", "action_odds", "action_roll", "progress_odds", "progress_roll"]
