from itertools import groupby
from typing import Any

from campaigns.characters.controls import controls_of
from campaigns.characters.crew import crew
from campaigns.characters.forms import AssetOptionsForm
from campaigns.characters.own_assets.forms import BorrowForm, OwnAssetForm, PlainShipForm
from campaigns.delving.panels import rarities_on_offer
from campaigns.moves.abilities.without_a_roll import buttons_on
from campaigns.play.story.character_screen import CharacterScreen
from forge.library.markdown import plain
from forge.library.models import Asset, Move


def held(screen: CharacterScreen) -> dict[str, Any]:
    """`first` is the one that the player searched for."""
    assets = sorted(screen.sheet.assets, key=lambda one: one.pk != screen.number("first"))
    allies = crew(screen.campaign)
    moves = list(Move.objects.filter(asset__in=[one.asset_id for one in assets]))
    cards = [
        (
            one,
            AssetOptionsForm(one),
            [ally for ally in allies if ally.aboard_id == one.pk],
            [m for m in moves if m.asset_id == one.asset_id and m.ability_position in one.marked],
            buttons_on(screen.sheet, one) if screen.own_sheet else [],
        )
        for one in assets
    ]
    return {"cards": cards}


def own_asset(screen: CharacterScreen) -> dict[str, Any] | None:
    """A blank card to write, or with a key, one of the campaign's own to rewrite."""
    key = screen.query.get("key", "")
    asset = screen.campaign.shelf.asset(key) if key else None
    if screen.own_sheet is None or (key and not _is_own(screen, asset)):
        return None
    return {"asset": asset, "form": OwnAssetForm(screen.campaign, asset)}


def borrow(screen: CharacterScreen) -> dict[str, Any] | None:
    offered = screen.own_sheet and screen.campaign.game.has_vehicles
    return {"form": BorrowForm(auto_id="borrow-%s")} if offered else None


def plain_ship(screen: CharacterScreen) -> dict[str, Any] | None:
    offered = screen.own_sheet and screen.campaign.game.plain_ship
    return {"form": PlainShipForm(auto_id="ship-%s")} if offered else None


def advance(screen: CharacterScreen) -> dict[str, Any]:
    sheet, cost = screen.sheet, screen.campaign.game.experience.ability_cost
    upgrades = [
        (
            one,
            unmarked,
            own := sheet.cost_of_ability(one),
            sheet.can_afford(own, one.asset.kind),
        )
        for one in sheet.assets
        if (unmarked := [a for a in one.asset.abilities.all() if a.position not in one.marked])
    ]
    rarities = rarities_on_offer(sheet)
    return {"upgrades": upgrades, "ability_cost": cost, "rarities": rarities, **catalogue(screen)}


def catalogue(screen: CharacterScreen) -> dict[str, Any]:
    """Every asset by name, and the card of the one that is open."""
    sheet, words = screen.sheet, screen.query.get("q", "").casefold().split()
    game, everything = screen.campaign.game, screen.campaign.shelf.assets()
    found = sorted((a for a in everything if _mentions(a, words)), key=lambda asset: asset.kind)
    shown = next((asset for asset in everything if asset.key == screen.query.get("key")), None)
    price = sheet.cost_for(shown.kind, game.experience.asset_cost, shown.key) if shown else 0
    return {
        "groups": [list(group) for _kind, group in groupby(found, key=lambda asset: asset.kind)],
        "asset": shown,
        "controls": shown and controls_of(shown, game.asset_kind(shown.kind), [], {}),
        "already_held": any(one.asset == shown for one in sheet.assets),
        "affordable": shown and sheet.can_afford(price, shown.kind),
        "price": price,
        "asset_cost": game.experience.asset_cost,
        "is_own": _is_own(screen, shown),
    }


def _is_own(screen: CharacterScreen, asset: Asset | None) -> bool:
    return asset is not None and asset.pack_id == screen.campaign.own_pack.pk


def _mentions(asset: Asset, words: list[str]) -> bool:
    if not words:
        return True
    texts = (
        asset.name,
        asset.category,
        *(plain(ability.text) for ability in asset.abilities.all()),
    )
    whole = " ".join(texts).casefold()
    return all(word in whole for word in words)


PANELS = {
    "assets": held,
    "advance": advance,
    "catalogue": catalogue,
    "own_asset": own_asset,
    "borrow": borrow,
    "plain_ship": plain_ship,
}
