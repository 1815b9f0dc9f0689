"""Joining an ally's fight."""

from django.utils.translation import gettext as _

from campaigns.characters.actions.stakes import set_stake
from campaigns.characters.crew import character_or_404
from campaigns.characters.sheet import Sheet
from campaigns.moves.outcomes.handlers.base import Handler, handles
from campaigns.moves.outcomes.step import Step
from campaigns.tracks.models import Track
from forge.rules.moves import effects as do


@handles(do.JoinFight)
class JoinFight(Handler[do.JoinFight]):
    def apply(self, step: Step) -> None:
        for objective in self._objectives():
            # Not `share_track`, which would draw the rest of the crew in too.
            step.act.change(objective, shared=True)
            set_stake(step.act, step.chooser, objective, on=True)

    def words(self) -> str:
        return ""

    def why_barred(self) -> str:
        if self.target.situation.character.position:
            return _("You are in a fight already.")
        return "" if self._objectives() else _("That fight is over.")

    def _objectives(self) -> list[Track]:
        ally = character_or_404(self.target.campaign, self.target.situation.move.character_id)
        return [track for track in Sheet(ally).tracks if track.kind == Track.Kind.FIGHT]
