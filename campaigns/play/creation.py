"""Making a character: by the player's choices, or all from the oracles."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.actions.assets import board, gain_asset
from campaigns.characters.actions.lives import create_character
from campaigns.characters.actions.stakes import take_on_track
from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.models import Campaign
from campaigns.tracks.models import Track
from campaigns.write_path.act import Act
from forge.library.models import Asset
from forge.library.shelf import Shelf
from forge.rules.characters import STANDARD_ARRAY, Stat
from forge.rules.dice import Dice, pick, shuffled
from forge.rules.tracks import Rank

STARSHIP = "asset:starforged/command_vehicle/starship"
FINAL_ASSET_KINDS = ("path", "companion", "module", "support_vehicle")
ASSET_FIELDS = ("first_path", "second_path", "final_asset")
SHEET_FIELDS = ("name", "callsign", "pronouns", "notes", "custom_stats", *Stat)

Choices = dict[str, Any]


class Suggestions:
    """An oracle's answer for each step of creation, as values for that step's fields."""

    def __init__(self, campaign: Campaign, dice: Dice) -> None:
        self.shelf = campaign.shelf
        self.dice = dice
        self.assets = starting_assets(campaign)

    @property
    def steps(self) -> dict[str, Callable[[Choices], Choices]]:
        return {
            "paths": self.paths,
            "backstory": self.backstory,
            "vow": self.vow,
            "ship": self.ship,
            "final_asset": self.final_asset,
            "stats": self.stats,
            "name": self.name,
        }

    def everything(self) -> Choices:
        choices: Choices = {}
        for suggest in self.steps.values():
            choices |= suggest(choices)
        return choices

    def paths(self, so_far: Choices) -> Choices:
        paths = [
            a.key for a in self.assets if a.kind == "path" and a.key != so_far.get("final_asset")
        ]
        background = self.shelf.roll(_table("campaign_launch/background_assets"), self.dice)
        suited = [key for key in (background.links if background else ()) if key in paths]
        chosen = dict.fromkeys([*suited, *shuffled(self.dice, paths)])
        return dict(zip(ASSET_FIELDS[:2], chosen, strict=False))

    def backstory(self, so_far: Choices) -> Choices:
        return {"notes": self._ask("campaign_launch/backstory_prompts")}

    def vow(self, so_far: Choices) -> Choices:
        return {"vow": (self._ask("character/goal") or _("Make good on an old promise"))[:200]}

    def ship(self, so_far: Choices) -> Choices:
        return {"ship": self._ask("starship/starship_name")[:100]}

    def final_asset(self, so_far: Choices) -> Choices:
        left = [asset.key for asset in self.assets if asset.key not in so_far.values()]
        return {"final_asset": pick(self.dice, left)} if left else {}

    def stats(self, so_far: Choices) -> Choices:
        return dict(zip(map(str, Stat), shuffled(self.dice, STANDARD_ARRAY), strict=True))

    def name(self, so_far: Choices) -> Choices:
        name = f"{self._ask('character/name/given_name')} {self._ask('character/name/family_name')}"
        return {
            "name": name.strip()[:100] or _("The Stranger"),
            "callsign": self._ask("character/name/callsign")[:100],
        }

    def _ask(self, path: str) -> str:
        answer = self.shelf.roll(_table(path), self.dice)
        return answer.text if answer else ""


def starting_assets(campaign: Campaign) -> list[Asset]:
    """What a new character may take: no deed, and nothing that the crew already has."""
    crews = set(campaign.assets.filter(shared=True).values_list("asset", flat=True))
    return [a for a in campaign.shelf.assets() if a.kind in FINAL_ASSET_KINDS and a.pk not in crews]


def has_ship(campaign: Campaign) -> bool:
    return campaign.assets.filter(shared=True, asset__kind="command_vehicle").exists()


def begin_character(act: Act, choices: Choices) -> Character:
    shelf = act.campaign.shelf
    character = create_character(act, **{f: choices[f] for f in SHEET_FIELDS if f in choices})
    if not has_ship(act.campaign) and (starship := shelf.asset(STARSHIP)):
        gain_asset(
            act, character, starship, **({"name": choices["ship"]} if choices.get("ship") else {})
        )
    for field in ASSET_FIELDS:
        if choices.get(field) and (asset := shelf.asset(choices[field])):
            gain_asset(act, character, asset)
    board(act, character, Sheet(character).ship)
    if choices.get("vow"):
        take_on_track(
            act, character, kind=Track.Kind.VOW, name=choices["vow"], rank=Rank.EPIC.value
        )
    return character


def quick_start(act: Act) -> Character:
    return begin_character(act, Suggestions(act.campaign, act.dice).everything())


def random_campaign_name(dice: Dice) -> str:
    halves = (
        Shelf().roll(_table(f"space/sector_name/{half}"), dice) for half in ("prefix", "suffix")
    )
    return " ".join(half.text for half in halves if half)[:100]


def _table(path: str) -> str:
    return f"oracle_rollable:starforged/{path}"
