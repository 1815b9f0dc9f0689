import msgspec

from forge.library.models import Ability, Asset

from . import fields, schema, tree
from .contents import Contents
from .moves import read_move
from .oracles import read_printed_tables
from .tree import Found


def read_assets(contents: Contents, raws: schema.Children) -> None:
    for collection in tree.collections(raws, "asset_collection", contents.pack.key):
        kind = tree.slug(collection)
        for found in tree.contents(collection, schema.Asset, "asset"):
            node = found.node
            asset = Asset(
                **found.entry,
                category=node.category or kind.replace("_", " ").title(),
                kind=kind,
                requirement=node.requirement or "",
                shared=node.shared,
                count_as_impact=node.count_as_impact,
                options=fields.as_json(node.options),
                controls=fields.as_json(node.controls),
                attachments=msgspec.to_builtins(node.attachments) or {},
            )
            contents.assets.append(asset)
            for position, ability in enumerate(node.abilities):
                _read_ability(contents, found.part(ability, "ability", position), asset, position)


def _read_ability(
    contents: Contents, found: Found[schema.Ability], asset: Asset, position: int
) -> None:
    node = found.node
    contents.abilities.append(
        Ability(
            asset=asset,
            position=position,
            name=node.name or "",
            text=node.text,
            enabled=node.enabled,
            enhance_moves=[{"enhances": None} | each for each in node.enhance_moves or ()],
            enhance_asset=node.enhance_asset or {},
            options=fields.as_json(node.options),
            controls=fields.as_json(node.controls),
        )
    )
    for move in found.parts(node.moves, schema.Move, "move"):
        read_move(contents, move, category=asset.name, asset=asset, ability_position=position)
    read_printed_tables(contents, found)
