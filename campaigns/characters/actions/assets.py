"""Taking, improving, using and discarding assets."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.actions.legacies import spend_experience
from campaigns.characters.actions.meters import hold_momentum, moved, step_meter
from campaigns.characters.controls import Control
from campaigns.characters.crew import character_or_404, crew
from campaigns.characters.models import Character, HeldAsset
from campaigns.characters.sheet import Sheet
from campaigns.write_path.act import Act
from forge.library.models import Asset
from forge.rules.abilities.clauses import Grant, Standing
from forge.rules.assets import DISCOUNTED
from forge.rules.refusal import Refusal

MOST_ASSETS = 100


def gain_asset(act: Act, character: Character, asset: Asset, **values: Any) -> HeldAsset:
    holding, kind = Sheet(character).assets, act.campaign.game.asset_kind(asset.kind)
    if not kind.is_borrowed and any(held.asset == asset for held in holding):
        raise Refusal(_("You already have %s.") % asset.name)
    if len(holding) >= MOST_ASSETS:
        raise Refusal(_("A sheet holds %d assets at most.") % MOST_ASSETS)
    held = HeldAsset(
        campaign=act.campaign,
        character=character,
        asset=asset,
        shared=kind.for_the_crew,
        marked=[ability.position for ability in asset.abilities.all() if ability.enabled],
        values=values,
    )
    act.create(held)
    act.tell(_("Gained %s.") % held.title, about=character)
    for position in held.marked:
        _grant(act, held, position, 1)
    if kind.is_command_vehicle and character.aboard_id is None:
        board(act, character, held)
    if held.counts_as_impact:
        hold_momentum(act)
    return held


def buy_asset(act: Act, character: Character, asset: Asset) -> HeldAsset:
    ticked = Sheet(character).discounts_ticked(asset.kind, asset.key)
    held = gain_asset(act, character, asset, **({DISCOUNTED: True} if ticked else {}))
    for card, box in ticked:
        switch_control(act, card, box, on=False)
    spend_experience(act, character, act.campaign.game.experience.asset_cost, asset.kind, asset.key)
    return held


def set_ability(act: Act, held: HeldAsset, position: int, *, marked: bool) -> None:
    ability = next((one for one in held.asset.abilities.all() if one.position == position), None)
    if ability is None:
        raise Refusal(_("%s has no such ability.") % held.title)
    act.rely_on(ability, "position")
    if (position in held.marked) == marked:
        raise Refusal(_("That ability is already marked.") if marked else _("That isn’t marked."))
    if not marked:
        _grant(act, held, position, -1)
    act.change(held, marked=sorted(set(held.marked) ^ {position}))
    sentence = (
        _("Marked ability %(n)d of %(asset)s.")
        if marked
        else _("Unmarked ability %(n)d of %(asset)s.")
    )
    act.tell(sentence % {"n": position + 1, "asset": held.title})
    if marked:
        _grant(act, held, position, 1)
        _hold_meters(act, held)
    if ability.enhance_asset.get("count_as_impact"):
        hold_momentum(act)


def buy_ability(act: Act, character: Character, held: HeldAsset, position: int) -> None:
    is_free, cost = held.awaits_its_first_ability, act.campaign.game.experience.ability_cost
    set_ability(act, held, position, marked=True)
    if not is_free:
        spend_experience(act, character, cost, held.asset.kind, held.asset.key)


def discard_asset(act: Act, held: HeldAsset) -> None:
    for character in crew(act.campaign) if held.is_vehicle else ():
        if character.aboard_id == held.pk:
            act.change(character, aboard=None)
    act.tell(_("Discarded %s.") % held.title)
    act.delete(held)


def step_control(
    act: Act, held: HeldAsset, key: str, by: int, *, even_barred: bool = False
) -> None:
    """`even_barred` is for taking back a loss, which is no repair."""
    control = _control(held, key, "is_number")
    if by > 0 and not even_barred and (box := held.box_barring(key)):
        words = {"meter": control.label, "asset": held.title, "state": box.label}
        raise Refusal(_("You can’t raise %(meter)s while %(asset)s is %(state)s.") % words)
    after = max(control.low, min(control.high, control.value + by))
    act.change(held, values={**held.values, key: after})
    act.tell(moved(f"{held.title} {control.label}", control.value, after))
    if held.is_spent:
        hold_momentum(act)
    _hold_meters(act, held)


def keep_die(act: Act, held: HeldAsset, key: str, face: int) -> None:
    """With 0, none was rolled."""
    act.change(held, values={**held.values, key: face})
    if face:
        act.tell(f"{held.title}: {_control(held, key, 'is_number').label} {face}.")


def switch_control(act: Act, held: HeldAsset, key: str, *, on: bool) -> None:
    control = _control(held, key, "is_switch")
    if bool(control.value) == on:
        return
    act.change(held, values={**held.values, key: on})
    sentence = _("%(asset)s: marked %(what)s.") if on else _("%(asset)s: cleared %(what)s.")
    act.tell(sentence % {"asset": held.title, "what": control.label})
    if control.is_impact:
        hold_momentum(act)


def write_on_asset(act: Act, held: HeldAsset, edits: dict[str, str]) -> None:
    if edits:
        act.change(held, values={**held.values, **edits})
        act.tell(_("Wrote on %s.") % held.title)
        if any(control.makes_an_impact for control in held.controls):
            hold_momentum(act)


def board(act: Act, character: Character, vehicle: HeldAsset | None) -> None:
    if vehicle and not vehicle.is_vehicle:
        raise Refusal(_("%s is not a vehicle.") % vehicle.title)
    if character.aboard_id == (vehicle.pk if vehicle else None):
        return
    act.change(character, aboard=vehicle)
    act.tell(_("Aboard %s.") % vehicle.title if vehicle else _("Disembarked."), about=character)
    hold_momentum(act)


def share_asset(act: Act, character: Character, held: HeldAsset, *, shared: bool) -> None:
    if not held.asset.shared:
        raise Refusal(_("%s can’t be shared.") % held.title)
    if held.character_id != character.pk:
        raise Refusal(_("Only the ally who took %s can say whether it is shared.") % held.title)
    act.change(held, shared=shared)
    sentence = _("Shared %(name)s with the %(crew)s.") if shared else _("Stopped sharing %(name)s.")
    act.tell(sentence % {"name": held.title, "crew": act.campaign.terms["crew"]})
    for ally in crew(act.campaign):
        if not shared and ally != character and ally.aboard_id == held.pk:
            board(act, ally, None)


def _hold_meters(act: Act, held: HeldAsset) -> None:
    """Pull a meter down to a maximum that the card has lowered."""
    clauses = (clause for ability in held.declared.values() for clause in ability)
    for meter in {one.lowers for one in clauses if isinstance(one, Standing) and one.lowers}:
        character = character_or_404(act.campaign, held.character_id)
        if (over := character.meter(meter) - Sheet(character).most(meter)) > 0:
            step_meter(act, character, meter, -over)


def _grant(act: Act, held: HeldAsset, position: int, sign: int) -> None:
    for clause in held.declared.get(position, ()):
        meter = held.control(clause.key) if isinstance(clause, Grant) else None
        if meter and isinstance(clause, Grant) and (sign < 0 or meter.value < meter.high):
            step_control(act, held, meter.key, sign * clause.by)


def _control(held: HeldAsset, key: str, of_kind: str) -> Control:
    control = held.control(key)
    if control is None or not getattr(control, of_kind):
        raise Refusal(_("%s has no such control.") % held.title)
    return control
