from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaigns.answering import Then, action_view
from campaigns.characters.actions import assets
from campaigns.characters.crew import held_asset, own_character
from campaigns.characters.forms import AssetKeyForm, AssetOptionsForm, ControlForm, PriceForm
from campaigns.characters.models import HeldAsset
from campaigns.characters.sheet import Sheet
from campaigns.forms import Invalid, cleaned, step_of, switch_of
from campaigns.write_path.act import Act
from forge.rules.refusal import Refusal


@action_view()
def gain(request: HttpRequest, act: Act, character_id: int) -> Then:
    character = own_character(act, character_id)
    data = cleaned(AssetKeyForm(request.POST))
    asset = act.campaign.shelf.asset(data["asset"])
    if asset is None:
        raise Invalid(_("This campaign has no such asset."))
    if not data["free"]:
        usual = act.campaign.game.experience.asset_cost
        _refuse_if_dearer(request, Sheet(character).cost_for(asset.kind, usual, asset.key))
    held = (assets.gain_asset if data["free"] else assets.buy_asset)(act, character, asset)
    if character.windfall:
        return Then(look_at="panel", query={"open": "advance"})
    return Then(look_at=f"asset-{held.pk}", query={"open": "assets"})


@action_view()
def buy_ability(
    request: HttpRequest, act: Act, character_id: int, asset_id: int, position: int
) -> None:
    character = own_character(act, character_id)
    held = held_asset(character, asset_id)
    if position not in held.marked:
        _refuse_if_dearer(request, Sheet(character).cost_of_ability(held))
    assets.buy_ability(act, character, held, position)


@action_view()
def set_ability(
    request: HttpRequest, act: Act, character_id: int, asset_id: int, position: int
) -> None:
    held = _on_own_sheet(act, character_id, asset_id)
    assets.set_ability(act, held, position, marked=switch_of(request.POST))


@action_view()
def step_control(request: HttpRequest, act: Act, character_id: int, asset_id: int) -> None:
    held = _on_own_sheet(act, character_id, asset_id)
    key = cleaned(ControlForm(request.POST))["control"]
    assets.step_control(act, held, key, step_of(request.POST))


@action_view()
def switch_control(request: HttpRequest, act: Act, character_id: int, asset_id: int) -> None:
    held = _on_own_sheet(act, character_id, asset_id)
    key = cleaned(ControlForm(request.POST))["control"]
    assets.switch_control(act, held, key, on=switch_of(request.POST))


@action_view()
def write(request: HttpRequest, act: Act, character_id: int, asset_id: int) -> None:
    held = _on_own_sheet(act, character_id, asset_id)
    assets.write_on_asset(act, held, AssetOptionsForm(held, request.POST).edits())


@action_view()
def board(request: HttpRequest, act: Act, character_id: int, asset_id: int) -> None:
    character = own_character(act, character_id)
    vehicle = held_asset(character, asset_id)
    assets.board(act, character, vehicle if switch_of(request.POST) else None)


@action_view()
def share(request: HttpRequest, act: Act, character_id: int, asset_id: int) -> None:
    character = own_character(act, character_id)
    held = held_asset(character, asset_id)
    assets.share_asset(act, character, held, shared=switch_of(request.POST))


@action_view()
def discard(request: HttpRequest, act: Act, character_id: int, asset_id: int) -> None:
    assets.discard_asset(act, _on_own_sheet(act, character_id, asset_id))


def _on_own_sheet(act: Act, character_id: int, asset_id: int) -> HeldAsset:
    return held_asset(own_character(act, character_id), asset_id)


def _refuse_if_dearer(request: HttpRequest, cost: int) -> None:
    """A page that has gone stale must never charge more than its button said."""
    shown = cleaned(PriceForm(request.POST))["price"]
    if shown is not None and cost > shown:
        raise Refusal(_("That now costs %d experience, so nothing was changed.") % cost)
