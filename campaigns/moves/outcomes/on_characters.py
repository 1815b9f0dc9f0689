"""Effects on momentum, meters, impacts, position and legacies."""

from campaigns.characters.actions import legacies, lives, meters
from campaigns.characters.crew import crew
from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.moves.outcomes.step import Step, carry_out
from campaigns.tracks.models import Track
from forge.rules import momentum
from forge.rules.characters import BARS_RECOVERY, Impact, Meter
from forge.rules.moves import effects as do
from forge.rules.moves import keys


def lose_momentum(step: Step, loss: int) -> None:
    paid = min(loss, step.character.momentum - momentum.MINIMUM)
    if paid:
        meters.step_momentum(step.act, step.character, -paid)
    if loss > paid:
        step.cannot_pay(keys.LOSE_MOMENTUM, loss - paid)


@carry_out.register
def _momentum(effect: do.Momentum, step: Step) -> None:
    if effect.by < 0:
        lose_momentum(step, -effect.by)
        return
    one = step.chooser if effect.own else step.character
    for character in crew(step.act.campaign) if effect.whole_crew else [one]:
        meters.step_momentum(step.act, character, effect.by)


@carry_out.register
def _recover(effect: do.Recover, step: Step) -> None:
    impact, by = BARS_RECOVERY[effect.meter], effect.by
    if effect.if_impaired is not None and impact in step.character.marked_impacts:
        meters.set_impact(step.act, step.character, impact, marked=False)
        by = effect.if_impaired
    meters.step_meter(step.act, step.character, effect.meter, by)


@carry_out.register
def _lose(effect: do.Lose, step: Step) -> None:
    act, character = step.act, step.character
    if effect.meter is Meter.SUPPLY and Impact.UNPREPARED in character.marked_impacts:
        step.cannot_pay(keys.SACRIFICE_RESOURCES, effect.by)
        return
    paid = min(effect.by, character.meter(effect.meter))
    if paid:
        meters.step_meter(act, character, effect.meter, -paid)
    if effect.meter is not Meter.SUPPLY:
        lose_momentum(step, effect.by - paid)
    elif character.meter(Meter.SUPPLY) == 0:
        meters.set_impact(act, character, Impact.UNPREPARED, marked=True)


@carry_out.register
def _mark(effect: do.Mark, step: Step) -> None:
    meters.set_impact(step.act, step.character, effect.impact, marked=True)


@carry_out.register
def _clear(effect: do.Clear, step: Step) -> None:
    meters.set_impact(step.act, step.character, effect.impact, marked=False)


@carry_out.register
def _next_move(effect: do.NextMove, step: Step) -> None:
    meters.step_next_move(step.act, step.character, effect.adds)


@carry_out.register
def _position(effect: do.Position, step: Step) -> None:
    _place(step, step.character, effect.in_control)
    if step.character != step.chooser and effect.helper_in_control is not None:
        _place(step, step.chooser, effect.helper_in_control)


@carry_out.register
def _fight_on(effect: do.FightOn, step: Step) -> None:
    """An ally who has no objective left either is out of the fight too."""
    for character in crew(step.act.campaign):
        if not any(track.kind == Track.Kind.FIGHT for track in Sheet(character).tracks):
            if character.position:
                meters.set_position(step.act, character, "")
        elif character == step.character:
            _place(step, character, effect.in_control)


@carry_out.register
def _mark_legacy(effect: do.MarkLegacy, step: Step) -> None:
    for character in crew(step.act.campaign) if effect.whole_crew else [step.character]:
        legacies.mark_legacy(step.act, character, effect.legacy, effect.ticks)


@carry_out.register
def _retire(effect: do.Retire, step: Step) -> None:
    lives.set_retired(step.act, step.character, retired=True)


def _place(step: Step, character: Character, in_control: bool) -> None:
    position = Character.Position.IN_CONTROL if in_control else Character.Position.BAD_SPOT
    if character.position != position:
        meters.set_position(step.act, character, position)
