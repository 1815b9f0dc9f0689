"""Effects on companions, vehicles, modules and other assets."""

from django.utils.translation import gettext as _

from campaigns.characters.actions import assets
from campaigns.characters.actions.legacies import grant_windfall
from campaigns.characters.actions.meters import hold_momentum
from campaigns.characters.models import HeldAsset, Stake
from campaigns.moves.outcomes.on_characters import lose_momentum
from campaigns.moves.outcomes.step import Step, carry_out
from campaigns.tracks.models import Track
from forge.rules.moves import effects as do


@carry_out.register
def _step_control(effect: do.StepControl, step: Step) -> None:
    before = _value(step.asset, effect.key)
    assets.step_control(step.act, step.asset, effect.key, effect.by)
    if effect.spills:
        lose_momentum(step, _value(step.asset, effect.key) - before - effect.by)


@carry_out.register
def _set_control(effect: do.SetControl, step: Step) -> None:
    by = effect.value - _value(step.asset, effect.key)
    assets.step_control(step.act, step.asset, effect.key, by)


@carry_out.register
def _switch(effect: do.Switch, step: Step) -> None:
    if step.asset.control(effect.key):
        assets.switch_control(step.act, step.asset, effect.key, on=effect.on)


@carry_out.register
def _discard(effect: do.Discard, step: Step) -> None:
    _give_up(step, step.asset, salvage=effect.salvage)


@carry_out.register
def _wreck(effect: do.Wreck, step: Step) -> None:
    for held in step.aim.situation.sheet.assets:
        if held.asset.kind in ("command_vehicle", "module"):
            _give_up(step, held, salvage=True)


@carry_out.register
def _salvage(effect: do.Salvage, step: Step) -> None:
    grant_windfall(step.act, step.character, max(effect.at_least, step.move.points), effect.kinds)


@carry_out.register
def _inherit(effect: do.Inherit, step: Step) -> None:
    act, heir, heirloom = step.act, step.character, step.aim.target
    if isinstance(heirloom, HeldAsset):
        act.change(heirloom, character=heir)
    elif isinstance(heirloom, Track) and not heirloom.stakes.filter(character=heir).exists():
        act.create(Stake(character=heir, track=heirloom))
    act.tell(_("Inherited %s.") % heirloom, about=heir)
    hold_momentum(act)


def _give_up(step: Step, held: HeldAsset, *, salvage: bool) -> None:
    if salvage:
        step.act.change(step.move, points=step.move.points + len(held.marked))
    assets.discard_asset(step.act, held)


def _value(held: HeldAsset, key: str) -> int:
    control = held.control(key)
    return int(control.value) if control else 0
