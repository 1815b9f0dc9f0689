"""Effects on momentum, meters, impacts, position and legacies."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.characters.actions import assets, legacies, lives, meters
from campaigns.characters.actions.reminders import forget_the_fight
from campaigns.characters.crew import crew
from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.characters.words import impact_name, name_of
from campaigns.moves.outcomes.amendments import card_barring
from campaigns.moves.outcomes.handlers.base import Handler, handles
from campaigns.moves.outcomes.step import Step
from campaigns.tracks.models import Track
from campaigns.vocabulary import signed
from forge.rules import momentum
from forge.rules.characters import Impact, Meter
from forge.rules.moves import effects as do


@handles(do.Momentum)
class Momentum(Handler[do.Momentum]):
    def apply(self, step: Step) -> None:
        effect = self.effect
        if effect.by < 0:
            lose_momentum(step, -effect.by)
            return
        one = step.chooser if effect.own else step.character
        for character in crew(step.act.campaign) if effect.whole_crew else [one]:
            meters.step_momentum(step.act, character, effect.by)

    def words(self) -> str:
        words = _("%s momentum for all") if self.effect.whole_crew else _("%s momentum")
        return words % signed(self.effect.by)

    def why_unaffordable(self) -> str:
        left = self.target.character.momentum + self.effect.by
        return _("Not enough momentum.") if left < momentum.MINIMUM else ""


@handles(do.Recover)
class Recover(Handler[do.Recover]):
    def apply(self, step: Step) -> None:
        # As part of another effect, it has not been asked whether it is barred.
        if reason := self._why_a_card_bars_it():
            step.act.tell(reason, about=step.character)
            return
        by = self._by
        if self._clears:
            meters.set_impact(step.act, step.character, self._impact, marked=False)
        meters.step_meter(step.act, step.character, self.effect.meter, by)

    def words(self) -> str:
        gain = f"{signed(self._by)} {name_of(self.effect.meter)}"
        return f"{_('clear %s') % self._impact_name}, {gain}" if self._clears else gain

    def why_barred(self) -> str:
        if self._impact and not self._clears:
            return _("Not while %s.") % self._impact_name
        return self._why_a_card_bars_it()

    def _why_a_card_bars_it(self) -> str:
        meter, target = self.effect.meter, self.target
        if card := card_barring(target.situation, target.character, meter):
            words = {"card": card.title, "meter": name_of(meter)}
            return _("%(card)s doesn’t regain %(meter)s in this way.") % words
        return ""

    @property
    def _impact(self) -> str:
        return self.target.character.impact_barring(self.effect.meter)

    @property
    def _impact_name(self) -> str:
        return impact_name(self.target.game, self._impact)

    @property
    def _clears(self) -> bool:
        return self._impact in self.target.game.impacts and self.effect.if_impaired is not None

    @property
    def _by(self) -> int:
        return (self.effect.if_impaired or 0) if self._clears else self.effect.by


@handles(do.Lose)
class Lose(Handler[do.Lose]):
    def apply(self, step: Step) -> None:
        act, character, effect = step.act, step.character, self.effect
        if effect.meter is Meter.SUPPLY and character.supply_holder.unprepared:
            step.cannot_pay(self.target.game.roles.lose_supply, effect.by)
            return
        paid = min(effect.by, character.meter(effect.meter))
        if paid:
            meters.step_meter(act, character, effect.meter, -paid)
        if effect.meter is Meter.HEALTH:
            self._note_spill(step, effect.by - paid)
        if effect.meter is not Meter.SUPPLY:
            lose_momentum(step, effect.by - paid)
        elif character.meter(Meter.SUPPLY) == 0:
            self._run_out(step, effect.by - paid)

    def words(self) -> str:
        return f"{signed(-self.effect.by)} {name_of(self.effect.meter)}"

    def why_unaffordable(self) -> str:
        short = self.target.character.meter(self.effect.meter) < self.effect.by
        return _("Not enough %s.") % name_of(self.effect.meter) if short else ""

    def _run_out(self, step: Step, unpaid: int) -> None:
        sheet = self.target.situation.sheet
        standing = sheet.standing if sheet.character == step.character else ()
        if move := next((one.scrapes_by for _held, one in standing if one.scrapes_by), ""):
            lose_momentum(step, unpaid)
            step.opens = {"open": "move", "key": move}
        else:
            meters.set_impact(step.act, step.character, Impact.UNPREPARED, marked=True)

    def _note_spill(self, step: Step, spilled: int) -> None:
        sheet = self.target.situation.sheet
        for held, standing in sheet.standing if sheet.character == step.character else ():
            if (box := held.control(standing.notes_spill_in)) and box.value != spilled:
                assets.step_control(step.act, held, box.key, spilled - box.value)


@handles(do.Mark)
class Mark(Handler[do.Mark]):
    def apply(self, step: Step) -> None:
        meters.set_impact(step.act, step.character, self.effect.impact, marked=True)

    def words(self) -> str:
        return _("mark %s") % impact_name(self.target.game, self.effect.impact)

    def why_barred(self) -> str:
        if self.effect.impact in self.target.character.marked_impacts and not self.effect.anyway:
            return _("Already %s.") % impact_name(self.target.game, self.effect.impact)
        return ""


@handles(do.Clear)
class Clear(Handler[do.Clear]):
    def apply(self, step: Step) -> None:
        meters.set_impact(step.act, step.character, self.effect.impact, marked=False)

    def words(self) -> str:
        return _("clear %s") % impact_name(self.target.game, self.effect.impact)


@handles(do.NextMove)
class NextMove(Handler[do.NextMove]):
    def apply(self, step: Step) -> None:
        meters.step_next_move(step.act, step.character, self.effect.adds)

    def words(self) -> str:
        return _("%s on the next move") % signed(self.effect.adds)


@handles(do.Position)
class Position(Handler[do.Position]):
    def apply(self, step: Step) -> None:
        _place(step, step.character, self.effect.in_control)
        if step.character != step.chooser and self.effect.helper_in_control is not None:
            _place(step, step.chooser, self.effect.helper_in_control)

    def words(self) -> str:
        position = _position(self.effect.in_control)
        character = self.target.character
        return (
            "" if character.position == position else character.name_of_position(position).lower()
        )


@handles(do.FightOn)
class FightOn(Handler[do.FightOn]):
    def apply(self, step: Step) -> None:
        """An ally who has no objective left either is out of the fight too."""
        for character in crew(step.act.campaign):
            if not any(track.kind == Track.Kind.FIGHT for track in Sheet(character).tracks):
                if character.position:
                    meters.set_position(step.act, character, "")
                elif character == step.character:
                    forget_the_fight(step.act, character)
            elif character == step.character:
                _place(step, character, self.effect.in_control)

    def words(self) -> str:
        return ""


@handles(do.MarkLegacy)
class MarkLegacy(Handler[do.MarkLegacy]):
    def apply(self, step: Step) -> None:
        for character in crew(step.act.campaign) if self.effect.whole_crew else [step.character]:
            legacies.mark_legacy(step.act, character, self.effect.legacy, self.effect.ticks)

    def words(self) -> str:
        return ticks_on(self.effect.legacy, self.effect.ticks)


@handles(do.Retire)
class Retire(Handler[do.Retire]):
    def apply(self, step: Step) -> None:
        lives.set_retired(step.act, step.character, retired=True)

    def words(self) -> str:
        return _("retire this character")


def lose_momentum(step: Step, loss: int) -> None:
    paid = min(loss, step.character.momentum - momentum.MINIMUM)
    if paid:
        meters.step_momentum(step.act, step.character, -paid)
    if loss > paid:
        step.cannot_pay(step.target.game.roles.lose_momentum, loss - paid)


def ticks_on(legacy: str, ticks: int) -> str:
    if not ticks:
        return _("no reward")
    words = ngettext("%(n)d tick on %(legacy)s", "%(n)d ticks on %(legacy)s", ticks)
    return words % {"n": ticks, "legacy": name_of(legacy)}


def _position(in_control: bool) -> Character.Position:
    return Character.Position.IN_CONTROL if in_control else Character.Position.BAD_SPOT


def _place(step: Step, character: Character, in_control: bool) -> None:
    if character.position != _position(in_control):
        meters.set_position(step.act, character, _position(in_control))
