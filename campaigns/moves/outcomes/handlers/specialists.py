"""Effects on connections who have joined the crew."""

from django.utils.translation import gettext as _

from campaigns.characters.actions.stakes import share_track
from campaigns.moves.outcomes.handlers.base import handles
from campaigns.moves.outcomes.handlers.tracks import OnATrack
from campaigns.moves.outcomes.step import Step
from campaigns.tracks.models import Track
from forge.rules.connections import OUT_OF_ACTION, SPECIALIST
from forge.rules.moves import card_effects as cards


@handles(cards.Enlist)
class Enlist(OnATrack[cards.Enlist]):
    def apply(self, step: Step) -> None:
        step.act.change(step.track, dedicated_to=[*step.track.dedicated_to, SPECIALIST])
        step.act.tell(_("%s joined the crew as a specialist.") % step.track.name)
        share_track(step.act, step.track)

    def words(self) -> str:
        return _("make a specialist")

    def why_not_on(self, track: Track) -> str:
        return _("Already a specialist.") if SPECIALIST in track.dedicated_to else ""


@handles(cards.PutOutOfAction)
class PutOutOfAction(OnATrack[cards.PutOutOfAction]):
    def apply(self, step: Step) -> None:
        marks = [mark for mark in step.track.dedicated_to if mark != OUT_OF_ACTION]
        step.act.change(step.track, dedicated_to=marks + [OUT_OF_ACTION] * self.effect.out)
        told = _("%s is out of action.") if self.effect.out else _("%s is back on duty.")
        step.act.tell(told % step.track.name)

    def words(self) -> str:
        return _("out of action") if self.effect.out else _("back on duty")
