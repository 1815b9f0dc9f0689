"""Effects on vows, expeditions, fights, connections and scenes."""

from django.utils.translation import gettext as _

from campaigns.characters.actions.legacies import mark_legacy
from campaigns.characters.actions.stakes import take_on_track
from campaigns.characters.crew import allies_on
from campaigns.moves.outcomes.step import Step, carry_out
from campaigns.tracks import actions
from campaigns.tracks.models import Track
from forge.rules import legacies, tracks
from forge.rules.dice import CHALLENGE_DIE
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.tracks import Rank


@carry_out.register
def _progress(effect: do.Progress, step: Step) -> None:
    actions.mark_progress(step.act, step.track, effect.times)


@carry_out.register
def _segments(effect: do.Segments, step: Step) -> None:
    actions.advance_clock(step.act, step.track.clock, effect.count)


@carry_out.register
def _reward(effect: do.Reward, step: Step) -> None:
    step.act.rely_on(step.track, "rank")
    ticks = legacies.reward(Rank(step.track.rank), one_rank_lower=effect.one_rank_lower)
    for character in dict.fromkeys([step.character, *allies_on(step.track)]):
        if ticks:
            mark_legacy(step.act, character, effect.legacy, ticks)


@carry_out.register
def _close(effect: do.Close, step: Step) -> None:
    status = Track.Status.FORSAKEN if effect.forsaken else Track.Status.FINISHED
    actions.set_status(step.act, step.track, status)


@carry_out.register
def _recommit(effect: do.Recommit, step: Step) -> None:
    act, track = step.act, step.track
    dice = act.dice.roll(CHALLENGE_DIE), act.dice.roll(CHALLENGE_DIE)
    act.tell(
        _("Recommitted, rolling %(first)d and %(second)d.") % {"first": dice[0], "second": dice[1]}
    )
    actions.mark_ticks(act, track, tracks.recommit(track.ticks, dice) - track.ticks)
    _raise_rank(do.RaiseRank(), step)


@carry_out.register
def _raise_rank(effect: do.RaiseRank, step: Step) -> None:
    if step.track.rank != Rank.EPIC:
        actions.edit_track(step.act, step.track, {"rank": Rank(step.track.rank).raised.value})


@carry_out.register
def _bond(effect: do.Bond, step: Step) -> None:
    benefit = {"bolstered": True} if effect.bolstered else {"second_role": step.answers["role"]}
    step.act.change(step.track, bonded=True, **benefit)
    step.act.tell(_("Forged a bond with %s.") % step.track.name)


@carry_out.register
def _develop(effect: do.Develop, step: Step) -> None:
    if step.track.bonded:
        step.opens = {"open": "move", "key": keys.DEVELOP_YOUR_RELATIONSHIP}
    else:
        actions.mark_progress(step.act, step.track)


@carry_out.register
def _begin_track(effect: do.BeginTrack, step: Step) -> None:
    take_on_track(step.act, step.character, kind=effect.kind.value, **step.answers)


@carry_out.register
def _take_up_vow(effect: do.TakeUpVow, step: Step) -> None:
    old = step.track
    actions.set_status(step.act, old, Track.Status.FORSAKEN)
    take_on_track(
        step.act, step.character, kind=old.kind, name=old.name, rank=old.rank, ticks=old.ticks // 2
    )
