"""The effects of the moves of sites and threats."""

from django.utils.translation import gettext as _

from campaigns.characters.actions import assets, meters
from campaigns.characters.models import HeldAsset
from campaigns.characters.sheet import Sheet
from campaigns.delving.actions import oracles, threats
from campaigns.moves.actions.rolls import make_move
from campaigns.moves.outcomes.amendments import card_barring
from campaigns.moves.outcomes.handlers import story
from campaigns.moves.outcomes.handlers.base import E, Handler, handles
from campaigns.moves.outcomes.handlers.tracks import OnATrack
from campaigns.moves.outcomes.step import Step
from campaigns.tracks.models import Track
from campaigns.write_path.act import Act
from forge.rules.characters import FULL_METER, Meter
from forge.rules.delving import effects as delve
from forge.rules.delving import keys
from forge.rules.delving.threats import CONDITIONS
from forge.rules.moves.offers import Pick
from forge.rules.oracles import is_match

ORACLE_BOX = "table_1"


class AtASite(Handler[E]):
    def dice(self) -> tuple[str, ...]:
        return (ORACLE_BOX,)

    @property
    def site(self) -> Track | None:
        track = self.target.track
        return track if track and track.kind == Track.Kind.SITE else None


@handles(delve.RollDanger)
class RollDanger(AtASite[delve.RollDanger]):
    def apply(self, step: Step) -> None:
        step.heard += (oracles.roll_danger(step.act, self.site, step.typed.get(ORACLE_BOX)).text,)

    def words(self) -> str:
        return ""


@handles(delve.RollDenizen)
class RollDenizen(AtASite[delve.RollDenizen]):
    def apply(self, step: Step) -> None:
        rolled = oracles.roll_denizen(step.act, step.track, step.typed.get(ORACLE_BOX))
        step.opens = {"open": "track", "id": step.track.pk, "rolled": rolled.pk}

    def words(self) -> str:
        return _("roll a denizen")


@handles(delve.Locate)
class Locate(AtASite[delve.Locate]):
    def apply(self, step: Step) -> None:
        if self.site:
            step.act.change(self.site, located=True)
            step.act.tell(_("Located the objective in “%s”.") % self.site.name)

    def words(self) -> str:
        return ""

    def dice(self) -> tuple[str, ...]:
        return ()


@handles(delve.TableWithMatch)
class TableWithMatch(story.Table):
    def apply(self, step: Step) -> None:
        super().apply(step)
        for rolled in step.act.stored_entry().oracle_rolls.filter(key=self.effect.key):
            step.act.change(rolled, match=is_match(rolled.value))


@handles(delve.Menace)
class Menace(OnATrack[delve.Menace]):
    def apply(self, step: Step) -> None:
        threats.mark_menace(step.act, step.character, step.track, self.effect.times)

    def words(self) -> str:
        return _("mark menace") if self.effect.times == 1 else _("mark menace twice")

    def why_not_on(self, track: Track) -> str:
        return "" if track.threat else _("“%s” has no threat.") % track.name


@handles(delve.Rest)
class Rest(Handler[delve.Rest]):
    def apply(self, step: Step) -> None:
        act, character = step.act, step.character
        kept = [one for one in Meter if card_barring(self.target.situation, character, one)]
        lasting = [self.target.game.bars_recovery[meter] for meter in kept]
        for condition in (one for one in CONDITIONS if one not in lasting):
            meters.set_impact(act, character, condition, marked=False)
        for meter in (one for one in Meter if one not in kept):
            if character.meter(meter) < FULL_METER and not character.impact_barring(meter):
                meters.step_meter(act, character, meter, FULL_METER)
        for held in self.target.situation.sheet.assets:
            if held.kind.is_companion:
                self._mend(act, held)
        if character.momentum < Sheet(character).limits.reset:
            meters.reset_momentum(act, character)

    def words(self) -> str:
        return _("clear conditions, fill meters")

    def _mend(self, act: Act, companion: HeldAsset) -> None:
        if (health := companion.meter) and health.value < health.high:
            assets.step_control(act, companion, health.key, health.high)
        if box := companion.out_of_use:
            assets.switch_control(act, companion, box.key, on=False)


@handles(delve.AdvanceThreats)
class AdvanceThreats(Handler[delve.AdvanceThreats]):
    def apply(self, step: Step) -> None:
        name = step.act.campaign.move_name(keys.ADVANCE_A_THREAT)
        for vow in self._vows:
            make_move(step.act, step.character, keys.ADVANCE_A_THREAT, name, track=vow)

    def words(self) -> str:
        return _("roll for each threat") if self._vows else ""

    @property
    def _vows(self) -> list[Track]:
        """The move's maker advances those that are shared."""
        situation = self.target.situation
        return [
            vow
            for vow in situation.candidates(Pick.THREATENED_VOW)
            if isinstance(vow, Track) and (situation.is_own or not vow.shared)
        ]

    def why_barred(self) -> str:
        needs_one = self.target.situation.is_own and not self._vows
        return _("No vow of yours has a threat.") if needs_one else ""
