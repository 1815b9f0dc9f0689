"""A vow's threat, and its menace."""

from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.moves.actions.forsaking import share_the_cost
from campaigns.moves.actions.rolls import make_move
from campaigns.moves.outcomes.taking import Chosen, take_outcome
from campaigns.tracks import actions as tracks
from campaigns.tracks.models import Track
from campaigns.write_path.act import Act
from forge.library.parts import Section
from forge.rules.delving import threats
from forge.rules.refusal import Refusal
from forge.rules.tracks import FULL_TRACK, Rank


def write_threat(act: Act, vow: Track, edits: dict[str, str]) -> None:
    if vow.kind != Track.Kind.VOW:
        raise Refusal(_("Only a vow can have a threat."))
    if not (vow.threat or Section.THREATS in act.campaign.shelf.rules.optional):
        raise Refusal(_("This campaign doesn’t play with threats."))
    if not edits.get("threat", vow.threat):
        raise Refusal(_("The threat to “%s” was ended while you were editing.") % vow.name)
    if edits:
        act.change(vow, **edits)
        act.tell(_("“%(threat)s” threatens “%(vow)s”.") % {"threat": vow.threat, "vow": vow.name})
    if edits.get("threat_goal"):
        act.tell(_("Its goal: “%s”.") % vow.threat_goal)


def end_threat(act: Act, vow: Track) -> None:
    _require_threat(vow)
    act.tell(_("“%s” is a threat no more.") % vow.threat)
    act.change(vow, threat="", threat_goal="", menace=0)


def mark_menace(act: Act, character: Character | None, vow: Track, times: int) -> None:
    """`character` forsakes the vow if the track fills. With none, it is closed for all on it."""
    _require_threat(vow)
    tracks.require_open(act, vow)
    before, whole_boxes = vow.menace, act.campaign.menace_by_the_box
    after = threats.mark_menace(before, Rank(vow.rank), times, whole_boxes=whole_boxes)
    act.change(vow, menace=after)
    words = {"threat": vow.threat, "before": before, "after": after}
    act.tell(_("The menace of “%(threat)s”: %(before)d → %(after)d ticks.") % words)
    if after == FULL_TRACK and times > 0:
        act.tell(_("The threat has reached its goal."))
        _forsake(act, character, vow)


def _forsake(act: Act, character: Character | None, vow: Track) -> None:
    move = act.campaign.shelf.move(vow.rules.given_up_by)
    if character and move and act.campaign.rules_of(move.key).opening:
        made = make_move(act, character, move.key, move.name, track=vow)
        take_outcome(act, character, made, Chosen("0", "take"))
    else:
        tracks.set_status(act, vow, Track.Status.FORSAKEN)
        share_the_cost(act, vow)


def _require_threat(vow: Track) -> None:
    if not vow.threat:
        raise Refusal(_("“%s” has no threat.") % vow.name)
