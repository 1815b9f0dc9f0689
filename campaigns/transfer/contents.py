"""What an export holds. A test fails until each new model is in one of these two lists."""

from typing import Any

from campaigns.transfer import shapes
from campaigns.transfer.shapes import Fields, Labels, Words, several
from campaigns.transfer.table import OWN_PACK, Table
from forge.library.datasworn.schema import Attachments, Short
from forge.rules.characters import Meter, Stat

FORMAT = "forge-campaign"
VERSION = 1

Ids = several(Short)

# A table comes after those that its rows can't exist without.
TABLES = [
    Table("campaigns.campaign", "pk", shapes={"supply": shapes.Meter}),
    Table("campaigns.session"),
    Table("campaigns.contentflag"),
    Table(
        "campaigns.entry",
        # Only a part of each entry's changes travels, so undo stops at an import.
        history="changes",
        resets={"relied_on": [], "token": "", "undoable": False},
        links={"character_id": "characters.character"},
    ),
    Table(
        "library.asset",
        OWN_PACK,
        shapes={"replaces": Ids, "options": Fields, "controls": Fields, "attachments": Attachments},
    ),
    Table(
        "library.ability",
        f"asset__{OWN_PACK}",
        shapes={
            "enhance_moves": several(shapes.Enhancement),
            "enhance_asset": shapes.AssetEnhancement,
            "options": Fields,
            "controls": Fields,
        },
    ),
    Table("library.oraclecollection", OWN_PACK, shapes={"replaces": Ids, "enhances": Ids}),
    Table(
        "library.oracletable",
        OWN_PACK,
        shapes={
            "replaces": Ids,
            "column_labels": Labels,
            "recommended_rolls": shapes.RollCount,
            "tags": dict[str, Any],
            "original": shapes.TableAsSaved,
        },
    ),
    Table(
        "library.oraclerow",
        f"table__{OWN_PACK}",
        shapes={"oracle_rolls": several(shapes.FurtherRoll), "template": Labels},
    ),
    Table("library.tableversion", f"table__{OWN_PACK}", shapes={"snapshot": shapes.TableAsSaved}),
    Table("tracks.track", shapes={"ticks": shapes.Ticks}),
    Table("tracks.clock"),
    Table(
        "characters.character",
        shapes={
            **dict.fromkeys(Stat, shapes.Stat),
            **dict.fromkeys(Meter, shapes.Meter),
            "momentum": shapes.Momentum,
            "max_adjustment": shapes.Adjustment,
            "reset_adjustment": shapes.Adjustment,
            "failure_ticks": shapes.Ticks,
            "impacts": Words,
            "windfall_kinds": Words,
        },
    ),
    Table("characters.heldasset", shapes={"marked": shapes.Positions, "values": shapes.Written}),
    Table("characters.stake", "track__campaign"),
    Table("moves.movemade", "character__campaign"),
    Table("moves.outcometaken", "character__campaign", shapes={"opened": shapes.Positions}),
    Table(
        "moves.roll",
        "character__campaign",
        shapes={"momentum": shapes.Momentum, "boosts": several(shapes.Boost)},
    ),
    Table(
        "moves.rollrevision",
        "roll__character__campaign",
        shapes={
            "die": shapes.ActionDie,
            "first": shapes.ChallengeDie,
            "second": shapes.ChallengeDie,
            "burned": shapes.Momentum,
            "typed": shapes.TypedDice,
            "twist": Words,
        },
    ),
    Table(
        "moves.failuremark",
        "character__campaign",
        shapes={"due": shapes.MoreTicks, "ticks": shapes.MoreTicks},
    ),
    Table("moves.lesson", "character__campaign"),
    Table(
        "moves.oracleroll",
        "entry__campaign",
        shapes={
            "steps": several(shapes.Step),
            "suggestions": several(shapes.Suggestion),
            "twist": Words,
        },
    ),
    Table("moves.pinnedoracle"),
    Table("world.settledtruth"),
    Table("world.sector"),
    Table("world.subject", shapes={"former_names": Words}),
    Table("world.detail", "subject__campaign"),
    Table("world.passage", "start__campaign"),
    Table("world.whereabouts"),
]

LEFT_OUT = {
    "campaigns.member": "Accounts belong to a site, and a file must not enrol anyone.",
    "campaigns.invitation": "Its code is a secret.",
    "campaigns.publication": "A file must not publish anything.",
    "campaigns.packinuse": "The file lists its packs by key.",
    "library.pack": "An import makes the campaign a private pack of its own.",
    **dict.fromkeys(
        ["library.move", "library.truth", "library.truthoption", "library.encounter"],
        "Only installed packs have these.",
    ),
}

BY_LABEL = {table.label: table for table in TABLES}
