from .assets import Ability, Asset
from .atlas import AtlasEntry
from .moves import Move
from .oracles import OracleCollection, OracleRow, OracleTable, TableVersion
from .packs import DEFAULT_PACK, Pack, Printed
from .setting import Encounter, Truth, TruthOption
from .sites import Rarity, ReadySite, SiteCard

__all__ = [
    "DEFAULT_PACK",
    "Ability",
    "Asset",
    "AtlasEntry",
    "Encounter",
    "Move",
    "OracleCollection",
    "OracleRow",
    "OracleTable",
    "Pack",
    "Printed",
    "Rarity",
    "ReadySite",
    "SiteCard",
    "TableVersion",
    "Truth",
    "TruthOption",
]
