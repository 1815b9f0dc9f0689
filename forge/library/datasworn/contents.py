from dataclasses import dataclass, field

from forge.library.models import (
    Ability,
    Asset,
    AtlasEntry,
    Encounter,
    Move,
    OracleCollection,
    OracleRow,
    OracleTable,
    Pack,
    Rarity,
    ReadySite,
    SiteCard,
    Truth,
    TruthOption,
)


@dataclass
class Contents:
    """All that Forge takes from one file, in book order and not yet saved."""

    pack: Pack
    moves: list[Move] = field(default_factory=list)
    assets: list[Asset] = field(default_factory=list)
    abilities: list[Ability] = field(default_factory=list)
    collections: list[OracleCollection] = field(default_factory=list)
    tables: list[OracleTable] = field(default_factory=list)
    # By the key of their table.
    rows: dict[str, list[OracleRow]] = field(default_factory=dict)
    truths: list[Truth] = field(default_factory=list)
    truth_options: list[TruthOption] = field(default_factory=list)
    encounters: list[Encounter] = field(default_factory=list)
    atlas: list[AtlasEntry] = field(default_factory=list)
    site_cards: list[SiteCard] = field(default_factory=list)
    sites: list[ReadySite] = field(default_factory=list)
    rarities: list[Rarity] = field(default_factory=list)
    # Sentences for whoever adds the pack, such as what was left out.
    notes: list[str] = field(default_factory=list)
