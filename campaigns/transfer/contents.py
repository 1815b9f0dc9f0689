"""What an export holds. A test fails until each new model is in one of these two lists."""

from typing import Any

from campaigns.ledger.models import HIGHEST_VALUE
from campaigns.transfer import shapes
from campaigns.transfer.exported_model import OWN_PACK, ExportedModel
from campaigns.transfer.shapes import Fields, Labels, Words, several
from forge.library.datasworn.schema import Attachments, Short
from forge.rules.abilities.common_effects import CommonEffects
from forge.rules.characters import Meter, Stat
from forge.rules.common_results import CommonResult
from forge.rules.rolls import Outcome

FORMAT = "forge-campaign"
VERSION = 1

Ids = several(Short)
Worth = shapes.between(0, HIGHEST_VALUE)

# A table comes after those that its rows can't exist without.
EXPORTED = [
    ExportedModel("campaigns.campaign", "pk", shapes={"supply": shapes.Meter}),
    ExportedModel("campaigns.session"),
    ExportedModel("campaigns.contentflag"),
    ExportedModel(
        "campaigns.entry",
        # Only a part of each entry's changes travels, so undo stops at an import.
        history="changes",
        resets={"relied_on": [], "token": "", "answer": {}, "undoable": False},
        links={"character_id": "characters.character"},
    ),
    ExportedModel(
        "library.asset",
        OWN_PACK,
        shapes={"replaces": Ids, "options": Fields, "controls": Fields, "attachments": Attachments},
    ),
    ExportedModel(
        "library.ability",
        f"asset__{OWN_PACK}",
        shapes={
            "enhance_moves": several(shapes.Enhancement),
            "effects": CommonEffects,
            "enhance_asset": shapes.AssetEnhancement,
            "options": Fields,
            "controls": Fields,
        },
    ),
    ExportedModel(
        "library.move",
        OWN_PACK,
        shapes={
            "replaces": Ids,
            "outcomes": dict[Outcome, shapes.Text],
            "conditions": several(shapes.WayToRoll),
            "effects": dict[Outcome, CommonResult],
        },
    ),
    ExportedModel("library.oraclecollection", OWN_PACK, shapes={"replaces": Ids, "enhances": Ids}),
    ExportedModel(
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
    ExportedModel(
        "library.oraclerow",
        f"table__{OWN_PACK}",
        shapes={"oracle_rolls": several(shapes.FurtherRoll), "template": Labels},
    ),
    ExportedModel(
        "library.tableversion", f"table__{OWN_PACK}", shapes={"snapshot": shapes.TableAsSaved}
    ),
    ExportedModel(
        "tracks.track",
        shapes={
            "ticks": shapes.Ticks,
            "menace": shapes.Ticks,
            "denizens": shapes.Denizens,
            "dedicated_to": Ids,
            "former_names": Words,
        },
    ),
    ExportedModel("tracks.clock"),
    ExportedModel(
        "characters.character",
        shapes={
            **dict.fromkeys(Stat, shapes.Stat),
            **dict.fromkeys(Meter, shapes.Meter),
            "momentum": shapes.Momentum,
            "max_adjustment": shapes.Adjustment,
            "reset_adjustment": shapes.Adjustment,
            "failure_ticks": shapes.Ticks,
            "impacts": Words,
            "reminders": Words,
            "special_tracks": shapes.TicksByKey,
            "former_names": Words,
            "windfall_kinds": Words,
            "portrait": shapes.PictureOrNone,
        },
    ),
    ExportedModel(
        "characters.heldasset",
        shapes={
            "marked": shapes.Positions,
            "values": shapes.Written,
            "portrait": shapes.PictureOrNone,
        },
    ),
    ExportedModel("characters.bond", "character__campaign", shapes={"ticks": shapes.Ticks}),
    ExportedModel("characters.stake", "track__campaign"),
    ExportedModel("moves.movemade", "character__campaign"),
    ExportedModel("moves.outcometaken", "character__campaign", shapes={"opened": shapes.Positions}),
    ExportedModel(
        "moves.roll",
        "character__campaign",
        shapes={"momentum": shapes.Momentum, "boosts": several(shapes.Boost)},
    ),
    ExportedModel(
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
    ExportedModel(
        "moves.failuremark",
        "character__campaign",
        shapes={"due": shapes.MoreTicks, "ticks": shapes.MoreTicks},
    ),
    ExportedModel("moves.lesson", "character__campaign"),
    ExportedModel(
        "moves.oracleroll",
        "entry__campaign",
        shapes={
            "steps": several(shapes.Step),
            "curse": shapes.CursedRoll,
            "suggestions": several(shapes.Suggestion),
            "twist": Words,
        },
    ),
    ExportedModel("moves.pinnedoracle"),
    ExportedModel("moves.pinnedmove", "character__campaign"),
    ExportedModel("notebook.page", shapes={"former_names": Words}),
    ExportedModel("ledger.line", shapes={"value": Worth}),
    ExportedModel("ledger.upkeep", shapes={"value": Worth}),
    ExportedModel("world.settledtruth"),
    ExportedModel(
        "world.sector", shapes={"former_names": Words, "background": shapes.PictureOrNone}
    ),
    ExportedModel(
        "world.subject", shapes={"former_names": Words, "portrait": shapes.PictureOrNone}
    ),
    ExportedModel("world.detail", "subject__campaign"),
    ExportedModel("world.passage", "start__campaign"),
    ExportedModel("world.whereabouts"),
    ExportedModel("pictures.picture", shapes={"name": shapes.PictureName}, at_a_time=4),
    ExportedModel("world.journey", "destination__campaign"),
]

LEFT_OUT = {
    "campaigns.member": "Accounts belong to a site, and a file must not enrol anyone.",
    "campaigns.invitation": "Its code is a secret.",
    "campaigns.publication": "A file must not publish anything.",
    "campaigns.unfinished": "Only a whole campaign is exported.",
    "campaigns.packinuse": "The file lists its packs by key, and their parts.",
    "pictures.upload": "It names an account.",
    **dict.fromkeys(
        ["transfer.vaultupload", "transfer.zippiece", "transfer.foundcampaign"],
        "An upload belongs to an account, and is kept for a day.",
    ),
    "library.pack": "An import makes the campaign a private pack of its own.",
    **dict.fromkeys(
        ["library.truth", "library.truthoption", "library.encounter", "library.atlasentry"],
        "Only installed packs have these.",
    ),
    **dict.fromkeys(
        ["library.sitecard", "library.readysite", "library.rarity"],
        "Only installed packs have these. A site names its theme and domain by their ids.",
    ),
}

BY_LABEL = {table.label: table for table in EXPORTED}
