"""Making a character: by the player's choices, or all from the oracles."""

from collections.abc import Callable
from functools import partial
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
from forge.library.shelf import Answer, Shelf
from forge.rules.characters import STANDARD_ARRAY, Stat
from forge.rules.creation import ChooseAssets, NameShip, Step, SwearBackgroundVow, WriteNotes
from forge.rules.dice import Dice, pick, shuffled
from forge.rules.game import Game
from forge.rules.world import World

SHEET_FIELDS = ("name", "callsign", "pronouns", "custom_stats", *Stat)
LONGEST_NAME = 100
LONGEST_VOW = 200

Choices = dict[str, Any]


class Suggestions:
    """An oracle's answer for each step of creation, as values for that step's fields."""

    def __init__(self, campaign: Campaign, dice: Dice) -> None:
        self.shelf = campaign.shelf
        self.world = campaign.game.world
        self.creation = campaign.game.creation
        self.dice = dice
        self.assets = starting_assets(campaign)

    @property
    def steps(self) -> dict[str, Callable[[Choices], Choices]]:
        steps = {step.key: partial(self._step, step) for step in self.creation.steps}
        return {**steps, "stats": self._stats, "name": self._name}

    def everything(self) -> Choices:
        choices: Choices = {}
        for suggest in self.steps.values():
            choices |= suggest(choices)
        return choices

    def _step(self, step: Step, so_far: Choices) -> Choices:
        match step:
            case ChooseAssets():
                return self._assets(step, so_far)
            case WriteNotes():
                return self._notes(step, so_far)
            case SwearBackgroundVow():
                vow = self._ask(step.tables) or _("Make good on an old promise")
                return {"vow": vow[:LONGEST_VOW]}
            case NameShip():
                return {"ship": self._ask(step.tables)[:LONGEST_NAME]}

    def _notes(self, step: WriteNotes, so_far: Choices) -> Choices:
        """The answer goes under the player's own words, in place of the last answer."""
        last = f"{step.field}_answer"
        *earlier, final = so_far.get(step.field, "").replace("\r\n", "\n").split("\n\n")
        own = earlier if final.strip() == so_far.get(last) else [*earlier, final]
        answer = self._ask(step.tables)
        return {step.field: "\n\n".join([*own, answer]).strip(), last: answer}

    def _assets(self, step: ChooseAssets, so_far: Choices) -> Choices:
        answers = _answers(self.world, self.shelf, self.dice, step.tables)
        suited = [key for answer in answers for key in answer.links]
        taken = {so_far.get(slot.field) for slot in self.creation.slots if slot not in step.slots}
        chosen: Choices = {}
        for slot in step.slots:
            free = [a.key for a in self.assets if a.kind in slot.kinds and a.key not in taken]
            if not free:
                continue
            # Asking again should change the answer.
            others = [key for key in free if key != so_far.get(slot.field)] or free
            key = next((key for key in suited if key in free), None) or pick(self.dice, others)
            chosen[slot.field] = key
            taken.add(key)
        return chosen

    def _stats(self, so_far: Choices) -> Choices:
        return dict(zip(map(str, Stat), shuffled(self.dice, STANDARD_ARRAY), strict=True))

    def _name(self, so_far: Choices) -> Choices:
        return {
            "name": self._ask(self.creation.name_tables)[:LONGEST_NAME] or _("The Stranger"),
            "callsign": self._ask(self.creation.callsign_tables)[:LONGEST_NAME],
        }

    def _ask(self, tables: str) -> str:
        return _phrase(self.world, self.shelf, self.dice, tables)


def starting_assets(campaign: Campaign) -> list[Asset]:
    """What a new character may take: what fits a slot, and that the crew doesn't already have."""
    kinds = {kind for slot in campaign.game.creation.slots for kind in slot.kinds}
    crews = set(campaign.assets.filter(shared=True).values_list("asset", flat=True))
    return [a for a in campaign.shelf.assets() if a.kind in kinds and a.pk not in crews]


def needs_a_ship(campaign: Campaign) -> bool:
    step = campaign.game.creation.ship
    if step is None:
        return False
    return not campaign.assets.filter(shared=True, asset__kind=step.kind).exists()


def begin_character(act: Act, choices: Choices) -> Character:
    shelf, creation = act.campaign.shelf, act.campaign.game.creation
    notes = (choices.get(step.field) for step in creation.steps if isinstance(step, WriteNotes))
    character = create_character(
        act,
        notes="\n\n".join(filter(None, notes)),
        **{field: choices[field] for field in SHEET_FIELDS if field in choices},
    )
    if creation.ship and needs_a_ship(act.campaign) and (ship := shelf.asset(creation.ship.asset)):
        gain_asset(
            act, character, ship, **({"name": choices["ship"]} if choices.get("ship") else {})
        )
    for slot in creation.slots:
        if choices.get(slot.field) and (asset := shelf.asset(choices[slot.field])):
            gain_asset(act, character, asset)
    board(act, character, Sheet(character).ship)
    if creation.vow and choices.get("vow"):
        rank = choices.get("vow_rank") or creation.vow.ranks[0].value
        take_on_track(act, character, kind=Track.Kind.VOW, name=choices["vow"], rank=rank)
    return character


def quick_start(act: Act) -> Character:
    return begin_character(act, Suggestions(act.campaign, act.dice).everything())


def random_campaign_name(game: Game, dice: Dice) -> str:
    tables = game.creation.campaign_name_tables
    return _phrase(game.world, Shelf.of(game), dice, tables)[:LONGEST_NAME]


def _phrase(world: World, shelf: Shelf, dice: Dice, tables: str) -> str:
    return " ".join(answer.text for answer in _answers(world, shelf, dice, tables)).strip()


def _answers(world: World, shelf: Shelf, dice: Dice, tables: str) -> list[Answer]:
    """A missing table is passed over, since a character can be made without the rulebook."""
    answers = (shelf.roll(world.table(path), dice) for path in tables.split())
    return [answer for answer in answers if answer]
