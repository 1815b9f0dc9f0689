from collections.abc import Mapping
from typing import Any
from uuid import uuid4

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.characters.actions.assets import board, gain_asset
from campaigns.characters.actions.meters import hold_momentum
from campaigns.characters.models import Character, HeldAsset
from campaigns.characters.own_assets import printing
from campaigns.characters.own_assets.effects_form import effects_of
from campaigns.characters.own_assets.forms import ABILITIES
from campaigns.models import Campaign
from campaigns.write_path.act import Act
from forge.library.models import Ability, Asset
from forge.rules.assets import AssetRole
from forge.rules.refusal import Refusal

MOST_OWN_ASSETS = 200

Card = Mapping[str, Any]


def own_assets(campaign: Campaign) -> QuerySet[Asset]:
    return Asset.objects.filter(pack=campaign.own_pack, withdrawn=False)


def write_asset(act: Act, card: Card) -> Asset:
    written, kind = own_assets(act.campaign).count(), act.campaign.game.asset_kind(card["kind"])
    if written >= MOST_OWN_ASSETS:
        raise Refusal(_("A campaign holds %d assets of its own at most.") % MOST_OWN_ASSETS)
    asset = Asset(
        pack=act.campaign.own_pack,
        key=f"asset:own/{kind.key}/{uuid4().hex}",
        position=written,
        kind=kind.key,
        category=_(kind.name),
        shared=kind.is_module or kind.is_vehicle,
        options=printing.NAME_LINE if kind.meter else {},
        **_face(act, kind.key, card),
    )
    act.create(asset)
    _write_abilities(act, asset, card)
    act.tell(_("Wrote the asset %s.") % asset.name)
    return asset


def rewrite_asset(act: Act, asset: Asset, card: Card) -> None:
    act.change(asset, **_face(act, asset.kind, card))
    _write_abilities(act, asset, card)
    if act.entry.changes:
        act.tell(_("Rewrote the asset %s.") % asset.name)
        hold_momentum(act)


def withdraw_asset(act: Act, asset: Asset) -> None:
    act.change(asset, withdrawn=True)
    act.tell(_("Removed %s from the catalogue. Whoever holds it keeps it.") % asset.name)


def borrow_vehicle(act: Act, character: Character, *, name: str, integrity: int) -> HeldAsset:
    return _go_aboard(act, character, name, _incidental_card(act, integrity))


def take_plain_ship(act: Act, character: Character, *, name: str, integrity: int) -> HeldAsset:
    """An incidental vehicle with a hold."""
    if not act.campaign.game.plain_ship:
        raise Refusal(_("This game has no such ship."))
    return _go_aboard(act, character, name, _incidental_card(act, integrity, is_ship=True))


def _go_aboard(act: Act, character: Character, name: str, card: Asset) -> HeldAsset:
    held = gain_asset(act, character, card, name=name)
    board(act, character, held)
    return held


def _incidental_card(act: Act, integrity: int, *, is_ship: bool = False) -> Asset:
    """All of one size share a card, which the catalogue leaves out."""
    kind = act.campaign.game.asset_kind_for(AssetRole.INCIDENTAL_VEHICLE)
    if kind is None:
        raise Refusal(_("This game has no vehicles to borrow."))
    pack = act.campaign.own_pack
    key = f"asset:own/{kind.key}/{'ship' if is_ship else 'integrity'}_{integrity}"
    controls = {kind.meter: printing.meter(kind.meter, integrity)}
    return Asset.objects.filter(pack=pack, key=key).first() or act.create(
        Asset(
            pack=pack,
            key=key,
            name=_(act.campaign.game.plain_ship if is_ship else kind.name),
            kind=kind.key,
            category=_(kind.name) if is_ship else _("Borrowed"),
            shared=True,
            withdrawn=True,
            options=printing.NAME_LINE,
            controls=controls | printing.hold() if is_ship else controls,
        )
    )


def _face(act: Act, kind: str, card: Card) -> dict[str, Any]:
    game = act.campaign.game
    recovered_by = game.roles.repair if card["mechanical"] else game.roles.heal
    return {
        **{name: card[name] for name in ("name", "requirement", "count_as_impact")},
        "controls": printing.controls(
            game.asset_kind(kind), card["meter"], card["highest"], recovered_by=recovered_by
        ),
    }


def _write_abilities(act: Act, asset: Asset, card: Card) -> None:
    moves = act.campaign.shelf.moves()
    written = {ability.position: ability for ability in asset.abilities.all()}
    for position, name in enumerate(filter(card.get, ABILITIES)):
        printed = {**printing.ability(card[name], moves), "effects": effects_of(card, name)}
        if position in written:
            act.change(written[position], **printed)
        else:
            act.create(Ability(asset=asset, position=position, enabled=position == 0, **printed))
