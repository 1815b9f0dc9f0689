"""Rest, a second roll within a move, a companion's death, and starting a track over."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.actions import assets
from campaigns.characters.actions.legacies import grant_experience
from campaigns.characters.models import HeldAsset
from campaigns.characters.words import impact_name, name_of
from campaigns.moves.actions import rolls
from campaigns.moves.boosts import Boost, bonus_boost
from campaigns.moves.held_clauses import for_move, names_of_made
from campaigns.moves.options import basic_options
from campaigns.moves.outcomes.handlers.assets import OnAnAsset
from campaigns.moves.outcomes.handlers.base import Handler, handler_of, handles
from campaigns.moves.outcomes.handlers.tracks import OnATrack
from campaigns.moves.outcomes.step import Step
from campaigns.tracks.actions import edit_track, mark_ticks
from campaigns.vocabulary import signed
from forge.rules.abilities import Gift
from forge.rules.abilities.clauses import Before
from forge.rules.abilities.dice import SIDES
from forge.rules.characters import Meter
from forge.rules.moves import effects as do
from forge.rules.moves import resting
from forge.rules.moves.offers import SHARED_BOND, Fact, Pick, effects_of
from forge.rules.rolls import Outcome
from forge.rules.tracks import TICKS_PER_BOX, Rank


@handles(resting.Recuperate)
class Recuperate(Handler[resting.Recuperate]):
    def apply(self, step: Step) -> None:
        if not self._own.why_barred():
            self._own.apply(step)
        for held in self._companions:
            assets.step_control(step.act, held, Meter.HEALTH, self.effect.by)
            if (box := held.out_of_use) and box.key == held.kind.disabled_by:
                assets.switch_control(step.act, held, box.key, on=False)

    def words(self) -> str:
        if not self._companions:
            return self._own.words()
        if self._own.why_barred():
            return _("%s health for your companions") % signed(self.effect.by)
        return _("%s health for you and your companions") % signed(self.effect.by)

    def why_barred(self) -> str:
        return "" if self._companions else self._own.why_barred()

    @property
    def _own(self) -> Handler[Any]:
        return handler_of(do.Recover(Meter.HEALTH, self.effect.by), self.target)

    @property
    def _companions(self) -> list[HeldAsset]:
        found = self.target.situation.candidates(Pick.CREATURE)
        return [held for held in found if isinstance(held, HeldAsset)]


@handles(resting.Mend)
class Mend(Handler[resting.Mend]):
    def apply(self, step: Step) -> None:
        self._recover.apply(step)

    def words(self) -> str:
        return self._recover.words() if self._is_needed else ""

    def why_barred(self) -> str:
        if self._is_needed:
            return self._recover.why_barred()
        game = self.target.game
        return _("You are not %s.") % impact_name(game, game.bars_recovery[self.effect.meter])

    @property
    def _is_needed(self) -> bool:
        return bool(self.target.character.impact_barring(self.effect.meter))

    @property
    def _recover(self) -> Handler[Any]:
        return handler_of(do.Recover(self.effect.meter, 1, if_impaired=1), self.target)


@handles(resting.RollAgain)
class RollAgain(Handler[resting.RollAgain]):
    def apply(self, step: Step) -> None:
        situation, move = self.target.situation, step.move
        option = next(o for o in basic_options(situation.sheet) if o.key == self.effect.stat)
        throw = rolls.Throw(
            typed={die: step.typed[die] for die in SIDES if die in step.typed},
            boosts=list(self._for_a_bond()) if situation.holds(Fact.SHARES_A_BOND) else [],
        )
        name = _("%s (focus)") % move.name
        made = rolls.make_move(
            step.act, step.chooser, move.key, name, stage=self.effect.stage, within=move.key
        )
        rolls.roll(step.act, step.chooser, option, throw, move=made)

    def words(self) -> str:
        return _("roll +%s") % name_of(self.effect.stat)

    def dice(self) -> tuple[str, ...]:
        return tuple(SIDES)

    def why_barred(self) -> str:
        return next(filter(None, (one.why_barred() for one in self._gains)), "")

    def _for_a_bond(self) -> Iterator[Boost]:
        situation = self.target.situation
        sheet = situation.sheet
        yield from (bonus_boost(one) for one in situation.rules.bonuses if one.key == SHARED_BOND)
        for one in for_move(sheet, Before, names_of_made(sheet, situation.move)):
            if one.clause.with_a_bond:
                adds = situation.circumstances(one.held).read(one.clause.adds) or 0
                yield Boost(one.name, Gift(adds=adds))

    @property
    def _gains(self) -> list[Handler[Any]]:
        offers = self.target.situation.rules.on(Outcome.STRONG_HIT, self.effect.stage)
        return [handler_of(effect, self.target) for effect in effects_of(offers)]


@handles(resting.LoseCompanion)
class LoseCompanion(OnAnAsset[resting.LoseCompanion]):
    def apply(self, step: Step) -> None:
        grant_experience(step.act, step.character, len(step.asset.marked))
        assets.discard_asset(step.act, step.asset)

    def words(self) -> str:
        held = self.target.asset
        return _("discard, %d experience") % len(held.marked) if held else _("discard")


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
