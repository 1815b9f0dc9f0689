"""The parts by which a campaign can take a pack.

A part is a `Section`, or the id of one asset or one collection of oracles. Campaigns store them.
"""

from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import Q, TextChoices
from django.utils.translation import gettext_lazy as _

from forge.rules.delving import keys
from forge.rules.games import GAMES

from .models import (
    Asset,
    AtlasEntry,
    Encounter,
    Move,
    OracleCollection,
    OracleTable,
    Pack,
    Printed,
    Rarity,
    ReadySite,
    SiteCard,
    Truth,
)


class Section(TextChoices):
    MOVES = "moves", _("Its moves")
    SITES = "sites", _("Its sites, with any moves for them")
    THREATS = "threats", _("Threats, with their moves")
    RARITIES = "rarities", _("Its rarities")
    TRUTHS = "truths", _("Its truths")
    ENCOUNTERS = "encounters", _("Its encounters")
    RULES = "rules", _("Its impacts and special tracks")
    ASSETS = "assets", _("Every asset")
    ORACLES = "oracles", _("Every oracle")


# The sections that suit any game, each with the category of the moves that come with it.
FOR_ANY_GAME = {Section.SITES: "delve", Section.THREATS: "threat", Section.RARITIES: "rarity"}
SECTION_OF: dict[type[Printed], Section] = {
    Truth: Section.TRUTHS,
    AtlasEntry: Section.TRUTHS,
    SiteCard: Section.SITES,
    ReadySite: Section.SITES,
    Rarity: Section.RARITIES,
}
LEND_THEIR_ASSETS = {game.ruleset for game in GAMES.values() if game.lends_its_assets}


@dataclass(frozen=True)
class Offered:
    """What a pack has for a campaign to choose from."""

    sections: list[Section]
    assets: list[Asset]
    collections: list[OracleCollection]

    @property
    def names(self) -> dict[str, str]:
        return {
            **{section.value: str(section.label) for section in self.sections},
            **{each.key: each.name for each in (*self.assets, *self.collections)},
        }


def offered(pack: Pack, ruleset: str) -> Offered:
    """A pack for another ruleset gives its oracles, what suits any game, and any lent assets."""
    collections = list(OracleCollection.objects.filter(pack=pack, parent=None))
    has: dict[Section, object] = {
        Section.ORACLES: collections,
        Section.SITES: any(m.objects.filter(pack=pack).exists() for m in (SiteCard, ReadySite)),
        Section.THREATS: pack.key == keys.PACK and pack.ruleset,
        Section.RARITIES: Rarity.objects.filter(pack=pack).exists(),
    }
    assets: list[Asset] = []
    if pack.ruleset in (ruleset, *LEND_THEIR_ASSETS):
        has[Section.ASSETS] = assets = list(Asset.objects.filter(pack=pack, withdrawn=False))
    if pack.ruleset == ruleset:
        has |= {
            Section.MOVES: Move.objects.filter(pack=pack, asset=None).exists(),
            Section.TRUTHS: Truth.objects.filter(pack=pack).exists(),
            Section.ENCOUNTERS: Encounter.objects.filter(pack=pack).exists(),
            Section.RULES: pack.impacts or pack.special_tracks,
        }
    return Offered([section for section in Section if has.get(section)], assets, collections)


def optional_rules(pack: Pack, parts: Collection[str] | None, ruleset: str) -> set[Section]:
    """Which of sites, threats and rarities a campaign plays with, by taking this much of a pack."""
    if pack.key != keys.PACK:
        return set()
    if parts is None:
        return set(FOR_ANY_GAME) if pack.ruleset == ruleset else set()
    return {section for section in FOR_ANY_GAME if section in parts}


def taken(model: type[Printed], pack_id: int, parts: Collection[str]) -> Q:
    """Those of a pack's entries that come with these parts."""

    def section(name: Section, entries: Q | None = None) -> Q:
        return Q(pack=pack_id) & (entries or Q()) if name in parts else Q(pk__in=())

    if model is Asset:
        wanted = section(Section.ASSETS) | Q(key__in=parts)
    elif model is Move:
        in_assets = section(Section.ASSETS, Q(asset__isnull=False)) | Q(asset__key__in=parts)
        wanted = section(Section.MOVES, Q(asset=None)) | in_assets
        for name, category in FOR_ANY_GAME.items():
            wanted |= section(name, Q(kind=category))
    elif model is OracleCollection:
        wanted = section(Section.ORACLES) | Q(pk__in=_collections(pack_id, parts))
    elif model is OracleTable:
        wanted = (
            section(Section.ORACLES, Q(printed_in=""))
            | section(Section.MOVES, Q(printed_in__startswith="move"))
            | section(Section.TRUTHS, Q(printed_in__startswith="truth"))
            | section(Section.ASSETS, Q(printed_in__startswith="asset"))
            | Q(collection__in=_collections(pack_id, parts))
            | Q(pk__in=_tables_in_assets(pack_id, parts))
        )
        for name, category in FOR_ANY_GAME.items():
            wanted |= section(name, Q(printed_in__startswith=f"move:{keys.PACK}/{category}/"))
    else:
        wanted = section(SECTION_OF.get(model, Section.ENCOUNTERS))
    return Q(pack=pack_id) & wanted


def borrowed(model: type[Printed], pack_key: str, assets: Collection[str]) -> Q:
    """What a game has of another game's pack: its moves with their tables, and these assets."""
    wanted: dict[type[Printed], Q] = {
        Asset: Q(key__in=assets),
        Move: Q(asset=None) | Q(asset__key__in=assets),
        OracleTable: Q(printed_in__startswith="move"),
    }
    return Q(pack__key=pack_key) & wanted.get(model, Q(pk__in=()))


def _collections(pack_id: int, parts: Collection[str]) -> set[int]:
    """The primary keys of those that are named, and of all that are inside them."""
    rows = OracleCollection.objects.filter(pack=pack_id).values_list("pk", "key", "parent")
    found = {pk for pk, key, _parent in rows if key in parts}
    while inside := {pk for pk, _key, parent in rows if parent in found} - found:
        found |= inside
    return found


def _tables_in_assets(pack_id: int, parts: Collection[str]) -> list[int]:
    """An ability's id, and that of a move in it, is its asset's path and then a dot."""
    tables = OracleTable.objects.filter(pack=pack_id, printed_in__startswith="asset")
    return [
        pk
        for pk, printer in tables.values_list("pk", "printed_in")
        if f"asset:{printer.partition(':')[2].partition('.')[0]}" in parts
    ]
