from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.answering import Then, action_view
from campaigns.characters.crew import own_character
from campaigns.characters.own_assets import actions
from campaigns.characters.own_assets.forms import BorrowForm, OwnAssetForm, PlainShipForm
from campaigns.forms import cleaned
from campaigns.write_path.act import Act


@action_view()
def write(request: HttpRequest, act: Act) -> Then:
    asset = actions.write_asset(act, OwnAssetForm(act.campaign, None, request.POST).card())
    return Then(look_at="panel", query={"open": "catalogue", "key": asset.key})


@action_view()
def rewrite(request: HttpRequest, act: Act, asset_id: int) -> Then:
    asset = get_object_or_404(actions.own_assets(act.campaign), pk=asset_id)
    actions.rewrite_asset(act, asset, OwnAssetForm(act.campaign, asset, request.POST).card())
    return Then(look_at="panel", query={"open": "catalogue", "key": asset.key})


@action_view()
def withdraw(request: HttpRequest, act: Act, asset_id: int) -> Then:
    actions.withdraw_asset(act, get_object_or_404(actions.own_assets(act.campaign), pk=asset_id))
    return Then(look_at="panel", query={"open": "catalogue"})


@action_view()
def borrow(request: HttpRequest, act: Act, character_id: int) -> Then:
    character = own_character(act, character_id)
    held = actions.borrow_vehicle(act, character, **cleaned(BorrowForm(request.POST)))
    return Then(look_at=f"asset-{held.pk}", query={"open": "assets"})


@action_view()
def take_plain_ship(request: HttpRequest, act: Act, character_id: int) -> Then:
    character = own_character(act, character_id)
    held = actions.take_plain_ship(act, character, **cleaned(PlainShipForm(request.POST)))
    return Then(look_at=f"asset-{held.pk}", query={"open": "assets"})
