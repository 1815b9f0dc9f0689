"""The kinds of asset, and the part that each plays in the rules."""

from dataclasses import dataclass
from enum import Enum, auto


class AssetRole(Enum):
    PATH = auto()
    COMPANION = auto()
    COMMAND_VEHICLE = auto()
    SUPPORT_VEHICLE = auto()
    INCIDENTAL_VEHICLE = auto()
    # Fitted to the command vehicle, and lost with it.
    MODULE = auto()
    OTHER = auto()


# The box on a module that takes it out of use.
BROKEN = "broken"
# The meter on a ship that is a second supply, and the box that running out of it marks.
HOLD, UNEQUIPPED = "supply", "unequipped"
# Written on a card that was taken at a discount which its abilities share.
DISCOUNTED = "discounted"
# The key of a meter that no move looks for, and that the player names.
OWN_METER = "meter"
VEHICLES = (AssetRole.COMMAND_VEHICLE, AssetRole.SUPPORT_VEHICLE, AssetRole.INCIDENTAL_VEHICLE)


@dataclass(frozen=True)
class AssetKind:
    # The part of a Datasworn id that names its collection.
    key: str
    name: str = ""
    role: AssetRole = AssetRole.OTHER
    # The control that moves look for on it, and the boxes on that which count as impacts.
    meter: str = ""
    troubles: tuple[str, ...] = ()
    # Whether it is on every ally's sheet from the moment that one of them takes it.
    for_the_crew: bool = False
    # Another kind, whose roll options it has.
    rolls_as: str = ""
    # A box that takes it out of use, which its printed card has no place for.
    disabled_by: str = ""

    @property
    def is_vehicle(self) -> bool:
        return self.role in VEHICLES

    @property
    def is_command_vehicle(self) -> bool:
        return self.role is AssetRole.COMMAND_VEHICLE

    @property
    def is_module(self) -> bool:
        return self.role is AssetRole.MODULE

    @property
    def is_companion(self) -> bool:
        return self.role is AssetRole.COMPANION

    @property
    def is_borrowed(self) -> bool:
        return self.role is AssetRole.INCIDENTAL_VEHICLE
