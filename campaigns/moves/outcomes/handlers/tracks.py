"""Effects on vows, expeditions, fights, connections and scenes."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.characters.actions.legacies import grant_experience, mark_legacy
from campaigns.characters.actions.stakes import take_on_track
from campaigns.characters.crew import allies_on
from campaigns.characters.models import Character
from campaigns.moves.actions.forsaking import share_the_cost
from campaigns.moves.held_clauses import joined
from campaigns.moves.outcomes.handlers.base import E, Handler, handles
from campaigns.moves.outcomes.handlers.characters import ticks_on
from campaigns.moves.outcomes.step import Step
from campaigns.tracks import actions
from campaigns.tracks.actions import edit_track, mark_ticks
from campaigns.tracks.models import RANKS, Track
from forge.rules import legacies, tracks
from forge.rules.abilities.clauses import Special
from forge.rules.dice import CHALLENGE_DIE
from forge.rules.moves import card_effects as cards
from forge.rules.moves import effects as do
from forge.rules.moves import resting
from forge.rules.refusal import Refusal
from forge.rules.rolls import Outcome
from forge.rules.tracks import TICKS_PER_BOX, Rank


class OnATrack(Handler[E]):
    def why_barred(self) -> str:
        track = self.target.track
        if track is None:
            return _("This move was made without a track.")
        return self.why_not_on(track) if track.is_open else _("“%s” is closed.") % track.name

    def why_not_on(self, track: Track) -> str:
        return ""


@handles(do.Progress)
class Progress(OnATrack[do.Progress]):
    def apply(self, step: Step) -> None:
        milestone = self.target.source is None
        actions.mark_progress(step.act, step.track, self.effect.times, milestone=milestone)
        step.note_harm(self.effect.times)

    def words(self) -> str:
        times = self.effect.times
        words = {-1: _("clear progress"), 1: _("mark progress"), 2: _("mark progress twice")}
        return words.get(times) or _("mark progress %d times") % times


@handles(do.Segments)
class Segments(OnATrack[do.Segments]):
    def apply(self, step: Step) -> None:
        actions.advance_clock(step.act, step.track.clock, self.effect.count)

    def words(self) -> str:
        count = self.effect.count
        return ngettext("fill %d segment", "fill %d segments", count) % count


@handles(do.Reward)
class Reward(OnATrack[do.Reward]):
    def apply(self, step: Step) -> None:
        for character in _rewarded(step):
            if ticks := self._ticks(step.track, character):
                mark_legacy(step.act, character, self.effect.legacy, ticks)

    def words(self) -> str:
        track = self.target.track
        return (
            ticks_on(self.effect.legacy, self._ticks(track, self.target.character)) if track else ""
        )

    def _ticks(self, track: Track, character: Character) -> int:
        """An ability raises the reward of the one who has it."""
        situation, roll = self.target.situation, self.target.situation.roll
        uses = joined(situation.sheet, roll) if roll and character == situation.character else []
        specials = [one.use.clause.special for one in uses]
        higher = specials.count(Special.RAISES_REWARD)
        if roll and roll.outcome == Outcome.STRONG_HIT:
            higher += specials.count(Special.RAISES_STRONG_REWARD)
        lower = self.effect.one_rank_lower
        return legacies.reward(Rank(track.rank), one_rank_lower=lower, ranks_higher=higher)


@handles(do.EarnExperience)
class EarnExperience(OnATrack[do.EarnExperience]):
    def apply(self, step: Step) -> None:
        for character in _rewarded(step):
            grant_experience(step.act, character, self._amount(step.track))

    def words(self) -> str:
        track = self.target.track
        return _("%d experience") % self._amount(track) if track else ""

    def _amount(self, track: Track) -> int:
        return self.effect.by_rank[track.rank - 1]


@handles(do.Close)
class Close(OnATrack[do.Close]):
    def apply(self, step: Step) -> None:
        status = Track.Status.FORSAKEN if self.effect.forsaken else Track.Status.FINISHED
        actions.set_status(step.act, step.track, status)

    def words(self) -> str:
        return ""


@handles(do.ShareTheCost)
class ShareTheCost(Handler[do.ShareTheCost]):
    def apply(self, step: Step) -> None:
        share_the_cost(step.act, step.track, but=step.character)

    def words(self) -> str:
        return ""


@handles(do.Recommit)
class Recommit(OnATrack[do.Recommit]):
    def apply(self, step: Step) -> None:
        act, track = step.act, step.track
        first, second = act.dice.roll(CHALLENGE_DIE), act.dice.roll(CHALLENGE_DIE)
        words = {"first": first, "second": second}
        act.tell(_("Recommitted, rolling %(first)d and %(second)d.") % words)
        actions.mark_ticks(act, track, tracks.recommit(track.ticks, (first, second)) - track.ticks)
        _raise_rank(step)

    def words(self) -> str:
        return _("recommit: lose boxes to the dice, and raise the rank")


@handles(do.RaiseRank)
class RaiseRank(OnATrack[do.RaiseRank]):
    def apply(self, step: Step) -> None:
        if reason := self.why_barred():
            raise Refusal(reason)
        _raise_rank(step)

    def why_unaffordable(self) -> str:
        """In a move's form, the track may still be waiting for its name."""
        return ""

    def words(self) -> str:
        track = self.target.track
        is_a_person = track is not None and track.kind == Track.Kind.CONNECTION
        return _("raise their rank") if is_a_person else _("raise its rank")

    def why_not_on(self, track: Track) -> str:
        return _("Already epic.") if track.rank == Rank.EPIC else ""


@handles(do.Bond)
class Bond(OnATrack[do.Bond]):
    def apply(self, step: Step) -> None:
        bolstered = self.effect.bolstered
        benefit = {"bolstered": True} if bolstered else {"second_role": step.answers["role"]}
        step.act.change(step.track, bonded=True, **benefit)
        step.act.tell(_("Forged a bond with %s.") % step.track.name)

    def words(self) -> str:
        return ""

    def why_not_on(self, track: Track) -> str:
        return _("You already share a bond.") if track.bonded else ""


@handles(do.Develop)
class Develop(OnATrack[do.Develop]):
    def apply(self, step: Step) -> None:
        if step.track.bonded:
            step.opens = {"open": "move", "key": self.target.game.roles.develop_a_relationship}
        else:
            actions.mark_progress(step.act, step.track)

    def words(self) -> str:
        return self.target.campaign.move_name(self.target.game.roles.develop_a_relationship)


@handles(do.BeginTrack)
class BeginTrack(Handler[do.BeginTrack]):
    def apply(self, step: Step) -> None:
        kind = self.effect.kind.value
        track = take_on_track(step.act, step.character, kind=kind, **step.answers)
        # Whatever an ability goes on to give is about the new track.
        if step.move.track_id is None:
            step.act.change(step.move, track=track)

    def words(self) -> str:
        return ""


@handles(do.TakeUpVow)
class TakeUpVow(OnATrack[do.TakeUpVow]):
    def apply(self, step: Step) -> None:
        old = step.track
        actions.set_status(step.act, old, Track.Status.FORSAKEN)
        details = {"kind": old.kind, "name": old.name, "rank": old.rank, "ticks": old.ticks // 2}
        take_on_track(step.act, step.character, **details)

    def words(self) -> str:
        return _("take up the vow")


@handles(resting.StartOver)
class StartOver(OnATrack[resting.StartOver]):
    def apply(self, step: Step) -> None:
        track = step.track
        if track.ticks > TICKS_PER_BOX:
            mark_ticks(step.act, track, TICKS_PER_BOX - track.ticks)
        if track.rank != Rank.EPIC:
            edit_track(step.act, track, {"rank": Rank(track.rank).raised.value})

    def words(self) -> str:
        return _("keep one box, and raise the rank")


@handles(cards.CapRank)
class CapRank(Handler[cards.CapRank]):
    def apply(self, step: Step) -> None:
        if (track := self.target.track) and track.rank > self.effect.rank:
            edit_track(step.act, track, {"rank": self.effect.rank.value})

    def words(self) -> str:
        return _("%s at most") % RANKS[self.effect.rank].lower()


def _rewarded(step: Step) -> list[Character]:
    return list(dict.fromkeys([step.character, *allies_on(step.track)]))


def _raise_rank(step: Step) -> None:
    if step.track.rank != Rank.EPIC:
        actions.edit_track(step.act, step.track, {"rank": Rank(step.track.rank).raised.value})
