"""Which of a character's assets will do, when a move or one of its options asks for one."""

from collections.abc import Callable

from campaigns.characters.models import HeldAsset
from forge.rules.assets import BROKEN, AssetRole
from forge.rules.moves.offers import Pick

ASSETS: dict[Pick, Callable[[HeldAsset], bool]] = {
    Pick.ASSET: lambda held: True,
    Pick.COMPANION: lambda held: held.kind.is_companion and bool(held.meter),
    Pick.CREATURE: lambda held: ASSETS[Pick.COMPANION](held) and not ASSETS[Pick.MACHINE](held),
    Pick.MACHINE: lambda held: (
        not held.is_vehicle
        and held.meter is not None
        and held.campaign.game.roles.repair in held.meter.recovered_by
    ),
    Pick.VEHICLE: lambda held: held.is_vehicle and bool(held.meter),
    Pick.BATTERED: lambda held: bool(held.box_barring(held.kind.meter)),
    Pick.SUPPORT_VEHICLE: lambda held: held.kind.role is AssetRole.SUPPORT_VEHICLE,
    Pick.BATTERED_SUPPORT_VEHICLE: lambda held: (
        ASSETS[Pick.SUPPORT_VEHICLE](held) and ASSETS[Pick.BATTERED](held)
    ),
    Pick.MODULE: lambda held: held.kind.is_module and not held.values.get(BROKEN),
    Pick.BROKEN_MODULE: lambda held: held.kind.is_module and bool(held.values.get(BROKEN)),
}
