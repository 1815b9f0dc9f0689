"""Themes, domains, ready-made sites and rarities."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from forge.library.models import Rarity, ReadySite, SiteCard

from . import schema, tree
from .contents import Contents
from .schema import Short


class Row(Struct):
    text: str
    roll: schema.Range | None = None
    suggestions: list[Short] | None = None


Rows = Annotated[list[Row], Meta(max_length=100)]


class Card(schema.Node):
    features: Rows = []
    dangers: Rows = []
    name_oracle: Short | None = None


class Denizen(Struct):
    roll: schema.Range
    name: Short | None = None
    npc: Short | None = None


class Site(schema.Variant, kw_only=True):
    theme: Short
    domain: Short
    denizens: Annotated[list[Denizen], Meta(max_length=100)] = []


class Augment(schema.Node):
    asset: Short
    xp_cost: Annotated[int, Meta(ge=0, le=100)] = 3


def read_sites(contents: Contents, package: schema.Package) -> None:
    prefix = f"{contents.pack.key}/"
    cards = {SiteCard.Kind.THEME: package.site_themes, SiteCard.Kind.DOMAIN: package.site_domains}
    contents.site_cards += [
        SiteCard(
            **card.entry,
            kind=kind,
            summary=card.node.summary or "",
            description=card.node.description or "",
            features=_rows(card.node.features),
            dangers=_rows(card.node.dangers),
            name_table=card.node.name_oracle or "",
        )
        for kind, raws in cards.items()
        for card in tree.children(raws, Card, f"delve_site_{kind}", prefix)
    ]
    contents.sites += [
        ReadySite(
            **site.entry,
            rank=site.node.rank,
            theme=site.node.theme,
            domain=site.node.domain,
            description=site.node.description or "",
            denizens=[
                {"roll": one.roll.min, "name": one.name or "", "encounter": one.npc or ""}
                for one in site.node.denizens
            ],
        )
        for site in tree.children(package.delve_sites, Site, "delve_site", prefix)
    ]
    contents.rarities += [
        Rarity(
            **rarity.entry,
            asset=rarity.node.asset,
            cost=rarity.node.xp_cost,
            description=rarity.node.description or "",
        )
        for rarity in tree.children(package.rarities, Augment, "rarity", prefix)
    ]


def _rows(rows: list[Row]) -> list[dict[str, Any]]:
    return [
        {
            "low": row.roll.min,
            "high": row.roll.max,
            "text": row.text,
            "suggestions": row.suggestions or [],
        }
        for row in rows
        if row.roll
    ]
