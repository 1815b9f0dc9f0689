from typing import Any

from campaigns.moves.models import FailureMark
from campaigns.play.story.character_screen import CharacterScreen
from forge.library import pack_rules
from forge.library.models import Move
from forge.rules import Outcome, failure, progress_odds
from forge.rules.tracks import full_boxes

MARKS_SHOWN = 100


def marks(screen: CharacterScreen) -> dict[str, Any] | None:
    """Where each tick since the last lesson came from."""
    if not screen.campaign.failure_track:
        return None
    every = screen.character.failure_marks.all()
    cleared = every.filter(cause=FailureMark.Cause.LESSON).last()
    since = every.filter(pk__gt=cleared.pk if cleared else 0).exclude(ticks=0)
    return {
        "marks": since.select_related("roll__move").order_by("-pk")[:MARKS_SHOWN],
        "progress_ticks": screen.campaign.variant.progress_miss_ticks,
    }


def learn(screen: CharacterScreen) -> dict[str, Any] | None:
    if not screen.campaign.failure_track:
        return None
    ticks = screen.character.failure_ticks
    odds = progress_odds(ticks=ticks)
    return {
        "score": full_boxes(ticks),
        "results": [(o, odds[o], failure.reward(o, screen.campaign.variant)) for o in Outcome],
    }


def in_place_of(screen: CharacterScreen, move: Move) -> dict[str, Any] | None:
    """A pack's failure moves open Forge's own, so that there is only one track to keep."""
    if pack_rules.marks_failure(move) and (data := marks(screen)):
        return {**data, "template": "play/panels/failure.html"}
    if pack_rules.learns_from_failure(move) and (data := learn(screen)):
        return {**data, "template": "play/panels/learn.html"}
    return None
