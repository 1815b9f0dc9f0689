"""Harm to a foe and from one, initiative, and what lasts for a fight."""

from django.utils.translation import gettext as _

from campaigns.characters.actions import meters
from campaigns.characters.actions.reminders import set_reminder
from campaigns.characters.models import Character
from campaigns.moves.held_clauses import joined
from campaigns.moves.outcomes.handlers.base import Handler, handler_of, handles
from campaigns.moves.outcomes.handlers.tracks import OnATrack
from campaigns.moves.outcomes.step import Step
from campaigns.tracks.actions import mark_progress
from campaigns.vocabulary import signed
from forge.rules import reminders
from forge.rules.characters import Meter
from forge.rules.dice import ACTION_DIE
from forge.rules.moves import effects as do
from forge.rules.moves import harm
from forge.rules.moves.offers import SIZES
from forge.rules.refusal import Refusal


@handles(harm.Inflict)
class Inflict(OnATrack[harm.Inflict]):
    def apply(self, step: Step) -> None:
        amount = self._amount
        step.act.tell(_("Inflicted %d harm.") % amount)
        mark_progress(step.act, step.track, amount)
        step.note_harm(amount)

    def words(self) -> str:
        return _("inflict %d harm") % self._amount

    @property
    def _amount(self) -> int:
        if self.effect.harm is None:
            return self._own_harm + self.effect.extra
        return (self.target.circumstances.read(self.effect.harm) or 0) + self.effect.extra

    @property
    def _own_harm(self) -> int:
        """Of two abilities that set it, the better stands."""
        situation = self.target.situation
        set_to = [
            situation.circumstances(one.use.held).read(effect.harm) or 0
            for one in (joined(situation.sheet, situation.roll) if situation.roll else ())
            for effect in one.use.clause.at_once
            if isinstance(effect, harm.YourHarm)
        ]
        return max(set_to) if set_to else reminders.weapon_harm(situation.character.reminders)


@handles(harm.MoreHarm)
class MoreHarm(OnATrack[harm.MoreHarm]):
    def apply(self, step: Step) -> None:
        more = step.act.dice.roll(ACTION_DIE) if self.effect.by is None else self._by
        step.act.tell(_("Inflicted %s harm.") % signed(more))
        mark_progress(step.act, step.track, more)
        step.note_harm(more)

    def words(self) -> str:
        if self.effect.by is None:
            return _("roll a die for more harm")
        return _("%s harm") % signed(self._by)

    def dice(self) -> tuple[str, ...]:
        return super().dice() if self.effect.by is None else ()

    @property
    def _by(self) -> int:
        return self.target.circumstances.read(self.effect.by or 0) or 0


@handles(harm.YourHarm)
class YourHarm(Handler[harm.YourHarm]):
    def apply(self, step: Step) -> None:
        """`Inflict` finds it among the abilities that joined the roll."""

    def words(self) -> str:
        amount = self.target.circumstances.read(self.effect.harm) or 0
        return _("your harm is %d") % amount


@handles(harm.SufferByRank)
class SufferByRank(OnATrack[harm.SufferByRank]):
    def apply(self, step: Step) -> None:
        handler_of(self._loss(step.track.rank), self.target).apply(step)

    def words(self) -> str:
        if (foe := self.target.track) is None:
            return _("by your foe’s rank")
        return handler_of(self._loss(foe.rank), self.target).words()

    def _loss(self, rank: int) -> do.Lose:
        more = reminders.more_harm_suffered(self.target.character.reminders)
        meter = self.effect.meter
        return do.Lose(meter, rank + (more if meter is Meter.HEALTH else 0))


@handles(harm.MakeByRank)
class MakeByRank(Handler[harm.MakeByRank]):
    def apply(self, step: Step) -> None:
        handler_of(self._make, self.target).apply(step)

    def words(self) -> str:
        return handler_of(self._make, self.target).words()

    @property
    def _make(self) -> do.Make:
        track = self.target.track
        return do.Make(self.effect.move, SIZES[track.rank] if track else "")


@handles(harm.Initiative)
class Initiative(Handler[harm.Initiative]):
    def apply(self, step: Step) -> None:
        for character in self._changing:
            meters.set_position(step.act, character, self._position)

    def words(self) -> str:
        changes = self._changing
        return changes[0].name_of_position(self._position).lower() if changes else ""

    @property
    def _position(self) -> Character.Position:
        return Character.Position.IN_CONTROL if self.effect.has else Character.Position.BAD_SPOT

    @property
    def _changing(self) -> list[Character]:
        situation = self.target.situation
        both = [situation.character, *([situation.beneficiary] if self.effect.has else [])]
        return [one for one in dict.fromkeys(both) if one.position not in ("", self._position)]


@handles(harm.Remind)
class Remind(Handler[harm.Remind]):
    def apply(self, step: Step) -> None:
        if reason := self.why_barred():
            raise Refusal(reason)
        set_reminder(step.act, step.character, self.effect.key, on=True)

    def words(self) -> str:
        reminder = reminders.REMINDERS[self.effect.key]
        if reminder.waits_for:
            return _("%s when you set out") % signed(reminder.adds)
        if reminder.adds:
            words = {"adds": signed(reminder.adds), "gain": signed(reminder.momentum_on_a_hit)}
            return _("%(adds)s on the next move, %(gain)s momentum if it hits") % words
        if reminder.more_harm_suffered:
            return _("your foe inflicts %s harm") % signed(reminder.more_harm_suffered)
        return _("your harm is %d") % reminders.SIMPLE_HARM if reminder.disarms else ""

    def why_barred(self) -> str:
        if not self.effect.once_a_fight:
            return ""
        if self.effect.key in self.target.character.reminders:
            return _("You have done that in this fight already.")
        return "" if self.target.situation.sheet.is_in_a_fight else _("You are not in a fight.")
