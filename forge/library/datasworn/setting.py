from typing import Any

from forge.library.models import Encounter, Truth, TruthOption

from . import schema, tree
from .contents import Contents
from .oracles import check_dice, read_printed_tables
from .tree import Found


def read_truths(contents: Contents, raws: schema.Children) -> None:
    for found in tree.children(raws, schema.Truth, "truth", f"{contents.pack.key}/"):
        check_dice(found.node.dice, found.key)
        truth = Truth(
            **found.entry,
            dice=found.node.dice,
            summary=found.node.summary or "",
            your_character=found.node.your_character or "",
        )
        contents.truths.append(truth)
        for position, node in enumerate(found.node.options):
            option = found.part(node, "option", position)
            contents.truth_options.append(
                TruthOption(
                    truth=truth,
                    position=position,
                    key=option.key,
                    low=node.roll.min if node.roll else None,
                    high=node.roll.max if node.roll else None,
                    summary=node.summary or "",
                    description=node.description or "",
                    quest_starter=node.quest_starter or "",
                )
            )
            read_printed_tables(contents, option)


def read_encounters(contents: Contents, raws: schema.Children) -> None:
    for collection in tree.collections(raws, "npc_collection", contents.pack.key):
        for found in tree.contents(collection, schema.Npc, "npc"):
            node = found.node
            contents.encounters.append(
                Encounter(
                    **found.entry,
                    nature=node.nature,
                    rank=node.rank,
                    summary=node.summary or "",
                    description=node.description or "",
                    quest_starter=node.quest_starter or "",
                    your_truth=node.your_truth or "",
                    features=node.features,
                    drives=node.drives,
                    tactics=node.tactics,
                    variants=[
                        _variant(found.part(variant, "variant", slug))
                        for slug, variant in node.variants.items()
                    ],
                )
            )


def _variant(found: Found[schema.Variant]) -> dict[str, Any]:
    return {
        "key": found.key,
        "name": found.name,
        "nature": found.node.nature,
        "rank": found.node.rank,
        "description": found.node.description or "",
    }
