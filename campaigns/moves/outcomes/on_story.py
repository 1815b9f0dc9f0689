"""Effects that lead on to a table, another move or the next session."""

from django.utils.translation import gettext as _

from campaigns.actions import sessions
from campaigns.characters.models import Character
from campaigns.moves.actions import oracles, rolls
from campaigns.moves.choices import MoveChoices
from campaigns.moves.outcomes.step import Step, carry_out
from campaigns.tracks.models import Track
from forge.library.models import Move
from forge.rules.moves import effects as do
from forge.rules.refusal import Refusal


@carry_out.register
def _points(effect: do.Points, step: Step) -> None:
    step.act.change(step.move, points=step.move.points + effect.by)


@carry_out.register
def _table(effect: do.Table, step: Step) -> None:
    for _time in range(effect.times):
        step.heard += (oracles.consult(step.act, effect.key, unlike=step.heard).text,)


@carry_out.register
def _go_on(effect: do.GoOn, step: Step) -> None:
    step.opens = {"open": "move", "key": effect.move, **effect.preset}
    if isinstance(target := step.aim.target, Character):
        step.opens["aided"] = target.pk
    elif isinstance(target, Track):
        step.opens["about"] = target.pk


@carry_out.register
def _resist(effect: do.Resist, step: Step) -> None:
    move, asset_id = _shelved(step, step.move.key), step.move.asset_id
    choices = MoveChoices(step.aim.situation.sheet, move, asset_id=asset_id)
    if len(choices.options) == 1 and not any(boost.text for boost in choices.boosts):
        rolls.roll_move(step.act, step.character, move, choices.options[0])
    else:
        step.opens = {"open": "move", "key": move.key, "step": "roll", "asset": asset_id or ""}


@carry_out.register
def _automatic_hit(effect: do.AutomaticHit, step: Step) -> None:
    move = _shelved(step, effect.move)
    rolls.automatic_hit(step.act, step.character, move, within=step.move.key)


@carry_out.register
def _advance(effect: do.Advance, step: Step) -> None:
    step.opens = {"open": "advance"}


@carry_out.register
def _begin_session(effect: do.BeginSession, step: Step) -> None:
    sessions.begin_or_take_up_session(step.act)


@carry_out.register
def _end_session(effect: do.EndSession, step: Step) -> None:
    sessions.end_session(step.act)


@carry_out.register
def _set_flag(effect: do.SetFlag, step: Step) -> None:
    sessions.set_flag(step.act, step.answers["text"])


@carry_out.register
def _note(effect: do.Note, step: Step) -> None:
    step.noted = f"“{step.answers['text']}”"
    step.act.tell(step.noted)


def _shelved(step: Step, key: str) -> Move:
    if move := step.act.campaign.shelf.move(key):
        return move
    raise Refusal(_("This campaign has no such move."))
