from campaigns.moves.models.failure import FailureMark, Lesson
from campaigns.moves.models.moves import MoveMade, OutcomeTaken, PinnedMove
from campaigns.moves.models.oracles import OracleRoll, PinnedOracle
from campaigns.moves.models.rolls import Roll, RollRevision, current_rolls

__all__ = [
    "FailureMark",
    "Lesson",
    "MoveMade",
    "OracleRoll",
    "OutcomeTaken",
    "PinnedMove",
    "PinnedOracle",
    "Roll",
    "RollRevision",
    "current_rolls",
]
