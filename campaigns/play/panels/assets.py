from itertools import groupby
from typing import TYPE_CHECKING, Any

from campaigns.characters.controls import controls_of
from campaigns.characters.forms import AssetOptionsForm
from forge.library.markdown import plain
from forge.library.models import Asset
from forge.rules.legacies import ABILITY_COST, ASSET_COST

if TYPE_CHECKING:
    from campaigns.play.screens.play import PlayScreen


def held(screen: "PlayScreen") -> dict[str, Any]:
    return {"cards": [(one, AssetOptionsForm(one)) for one in screen.sheet.assets]}


def advance(screen: "PlayScreen") -> dict[str, Any]:
    sheet = screen.sheet
    upgrades = [
        (one, unmarked, sheet.can_afford(ABILITY_COST, one.asset.kind))
        for one in sheet.assets
        if (unmarked := [a for a in one.asset.abilities.all() if a.position not in one.marked])
    ]
    return {"upgrades": upgrades, "ability_cost": ABILITY_COST, **catalogue(screen)}


def catalogue(screen: "PlayScreen") -> dict[str, Any]:
    """Every asset by name, and the card of the one that is open."""
    sheet, words = screen.sheet, screen.query.get("q", "").casefold().split()
    everything = screen.campaign.shelf.assets()
    found = sorted((a for a in everything if _mentions(a, words)), key=lambda asset: asset.kind)
    shown = next((asset for asset in everything if asset.key == screen.query.get("key")), None)
    return {
        "groups": [list(group) for _kind, group in groupby(found, key=lambda asset: asset.kind)],
        "asset": shown,
        "controls": shown and controls_of(shown, [], {}),
        "already_held": any(one.asset == shown for one in sheet.assets),
        "affordable": shown and sheet.can_afford(ASSET_COST, shown.kind),
        "asset_cost": ASSET_COST,
    }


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


PANELS = {"assets": held, "advance": advance, "catalogue": catalogue}
