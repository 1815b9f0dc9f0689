"""What Stargazer adds to the journal: a roll where it gives the dice, or else a quiet line."""

import re
from contextlib import suppress

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.characters.models import Character
from campaigns.transfer.past_log import QuietLine
from campaigns.transfer.past_rolls import PastRoll, Throw
from forge.rules.rolls import SCORE_CAP
from forge.rules.tracks import TICKS_PER_BOX

_OUTCOME = "(?P<outcome>Strong Hit|Weak Hit|Miss)"
_AGAINST = r"= (?P<score>-?\d{1,2}) vs (?P<first>\d{1,2}) \| (?P<second>\d{1,2})"
# The stat and the adds are boxes, which may have been cleared.
_ACTION_ROLL = re.compile(
    rf"{_OUTCOME}: (?P<die>\d) \+ ?(?P<stat>-?\d{{1,2}})? \+ ?(?P<adds>[+-]?\d{{1,2}})? {_AGAINST}"
)
_PROGRESS_ROLL = re.compile(rf"Progress Roll:(?P<track>.*):{_OUTCOME} {_AGAINST}")
_PROGRESS = re.compile(r"Mark Progress:(?P<track>.*):(?P<boxes>\d{1,2}) boxes")


def as_past(words: str, character: Character | None) -> PastRoll | QuietLine:
    found = _ACTION_ROLL.fullmatch(words) or _PROGRESS_ROLL.fullmatch(words)
    if found and character:
        # The journal can be typed over, so its dice may be impossible, or not give its result.
        with suppress(ValueError):
            read = _action_roll if found.re is _ACTION_ROLL else _progress_roll
            roll = read(found, character)
            said = (int(found["score"]), found["outcome"].lower().replace(" ", "_"))
            if (roll.result.score, roll.result.outcome) == said:
                return roll
    if marked := _PROGRESS.fullmatch(words):
        boxes = int(marked["boxes"])
        sentence = ngettext(
            "Marked progress on %(track)s: %(boxes)d full box.",
            "Marked progress on %(track)s: %(boxes)d full boxes.",
            boxes,
        )
        name = marked["track"].strip()
        return QuietLine(
            sentence % {"track": f"“{name}”" if name else _("a track"), "boxes": boxes}
        )
    return QuietLine(words)


def _action_roll(found: re.Match[str], character: Character) -> PastRoll:
    """It doesn't name the stat. A burn, or a die that was cancelled, shows only in the score."""
    die, stat, adds, score = (int(found[key] or 0) for key in ("die", "stat", "adds", "score"))
    throw = Throw(die=die, first=int(found["first"]), second=int(found["second"]), adds=adds)
    roll = PastRoll(_("stat"), stat, [throw], character=character)
    total = min(SCORE_CAP, die + stat + adds)
    if score > total:
        roll.burn(score)
    elif score < total:
        roll.momentum = -die
    return roll


def _progress_roll(found: re.Match[str], character: Character) -> PastRoll:
    throw = Throw(first=int(found["first"]), second=int(found["second"]))
    name = found["track"].strip() or _("a track")
    return PastRoll(name, int(found["score"]) * TICKS_PER_BOX, [throw], character=character)
