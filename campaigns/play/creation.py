"""Making a character: by the player's choices, or all from the oracles."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.actions.assets import board, gain_asset, set_ability
from campaigns.characters.actions.bonds import mark_bond
from campaigns.characters.actions.lives import create_character
from campaigns.characters.actions.stakes import take_on_track
from campaigns.characters.models import Character, HeldAsset
from campaigns.characters.own_assets.actions import take_plain_ship
from campaigns.characters.sheet import Sheet
from campaigns.models import Campaign
from campaigns.moves.actions.oracles import tell_curses
from campaigns.tracks.models import Track
from campaigns.world.models import Subject
from campaigns.world.notation import folded, names_in
from campaigns.write_path.act import Act
from forge.library.curses import CursedRoll
from forge.library.models import Asset
from forge.library.shelf import Answer, Shelf
from forge.rules.assets import HOLD
from forge.rules.characters import STANDARD_ARRAY, Stat
from forge.rules.creation import (
    ChooseAssets,
    NameBonds,
    NameShip,
    Step,
    SwearBackgroundVow,
    WriteNotes,
)
from forge.rules.dice import Dice, pick, shuffled
from forge.rules.game import Game
from forge.rules.refusal import Refusal
from forge.rules.world import World

SHEET_FIELDS = ("name", "callsign", "pronouns", "custom_stats", *Stat)
LONGEST_NAME = 100
LONGEST_VOW = 200

Choices = dict[str, Any]


class Suggestions:
    """An oracle's answer for each step of creation, as values for that step's fields."""

    def __init__(self, campaign: Campaign, dice: Dice) -> None:
        self.shelf = campaign.shelf
        self.game = campaign.game
        self.world = campaign.game.world
        self.creation = campaign.game.creation
        self.dice = dice
        self.assets = starting_assets(campaign)
        self.cursed_rolls: list[CursedRoll] = []

    @property
    def steps(self) -> dict[str, Callable[[Choices], Choices]]:
        steps = {step.key: partial(self._step, step) for step in self.creation.steps}
        return {**steps, "stats": self._stats, "name": self._name}

    def everything(self) -> Choices:
        choices: Choices = {}
        for suggest in self.steps.values():
            choices |= suggest(choices)
        return choices | {"cursed_rolls": self.cursed_rolls}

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
            case NameBonds():
                return self._bonds(step)

    def _bonds(self, step: NameBonds) -> Choices:
        """A name that comes up twice makes one bond."""
        names = [self._ask(path)[:LONGEST_NAME] for path in step.tables.split()]
        different = {name.casefold(): name for name in names}.values()
        return dict.fromkeys(step.fields, "") | dict(zip(step.fields, different, strict=False))

    def _notes(self, step: WriteNotes, so_far: Choices) -> Choices:
        """The answer goes under the player's own words, in place of the last answer."""
        last = f"{step.field}_answer"
        *earlier, final = so_far.get(step.field, "").replace("\r\n", "\n").split("\n\n")
        own = earlier if final.strip() == so_far.get(last) else [*earlier, final]
        answer = self._ask(step.tables)
        return {step.field: "\n\n".join([*own, answer]).strip(), last: answer}

    def _assets(self, step: ChooseAssets, so_far: Choices) -> Choices:
        answers = self._roll(step.tables)
        suited = [key for answer in answers for key in answer.links]
        taken = {so_far.get(slot.field) for slot in self.creation.slots if slot not in step.slots}
        taken |= step.earned
        if so_far.get("plain_ship"):
            taken |= {a.key for a in self.assets if self.game.asset_kind(a.kind).is_module}
        chosen: Choices = {step.field: answers[0].text} if step.field and answers else {}
        for slot in step.slots:
            free = [a.key for a in self.assets if a.kind in slot.kinds and a.key not in taken]
            if not free:
                continue
            # Asking again should change the answer.
            others = [key for key in free if key != so_far.get(slot.field)] or free
            key = next((key for key in suited if key in free), None) or pick(self.dice, others)
            chosen[slot.field] = key
            taken.add(key)
            asset = next(one for one in self.assets if one.key == key)
            if asset.leaves_its_first_ability_open:
                first = pick(self.dice, list(asset.abilities.all()))
                chosen[ability_field(slot.field)] = first.position
        return chosen

    def _stats(self, so_far: Choices) -> Choices:
        return dict(zip(map(str, Stat), shuffled(self.dice, STANDARD_ARRAY), strict=True))

    def _name(self, so_far: Choices) -> Choices:
        return {
            "name": self._ask(self.creation.name_tables)[:LONGEST_NAME] or _("The Stranger"),
            "callsign": self._ask(self.creation.callsign_tables)[:LONGEST_NAME],
        }

    def _ask(self, tables: str) -> str:
        return _phrase(self._roll(tables))

    def _roll(self, tables: str) -> list[Answer]:
        answers = _answers(self.world, self.shelf, self.dice, tables)
        self.cursed_rolls += [roll for answer in answers for roll in answer.cursed_rolls]
        return answers


def starting_assets(campaign: Campaign) -> list[Asset]:
    """What a new character may take: what fits a slot, and that the crew doesn't already have."""
    game = campaign.game
    kinds = {kind for slot in game.creation.slots for kind in slot.kinds}
    if game.plain_ship and not needs_a_ship(campaign) and not _has_command_vehicle(campaign):
        kinds = {kind for kind in kinds if not game.asset_kind(kind).is_module}
    crews = set(campaign.assets.filter(shared=True).values_list("asset", flat=True))
    return [a for a in campaign.shelf.assets() if a.kind in kinds and a.pk not in crews]


def ability_field(asset_field: str) -> str:
    return f"{asset_field}_ability"


def needs_a_ship(campaign: Campaign) -> bool:
    if campaign.game.creation.ship is None or _has_command_vehicle(campaign):
        return False
    crews = campaign.assets.filter(shared=True).select_related("asset")
    return not (
        campaign.game.plain_ship and any(h.is_vehicle and HOLD in h.asset.controls for h in crews)
    )


def begin_character(act: Act, choices: Choices) -> Character:
    creation, brings_the_ship = act.campaign.game.creation, needs_a_ship(act.campaign)
    notes = [_note(step, choices) for step in creation.steps if not _is_of_the_ship(step)]
    if creation.ship and brings_the_ship:
        notes.append(_note_the_ship(act, creation.ship, choices))
    character = create_character(
        act,
        notes="\n\n".join(filter(None, notes)),
        **{field: choices[field] for field in SHEET_FIELDS if field in choices},
    )
    if creation.ship and brings_the_ship:
        _take_ship(act, character, creation.ship, choices)
    for slot in creation.slots:
        if choices.get(slot.field) and (asset := act.campaign.shelf.asset(choices[slot.field])):
            held = _take_asset(act, character, asset)
            if (first := choices.get(ability_field(slot.field))) is not None:
                set_ability(act, held, first, marked=True)
    sheet = Sheet(character)
    board(act, character, sheet.ship or sheet.ship_with_hold)
    if creation.vow and choices.get("vow"):
        rank = choices.get("vow_rank") or creation.vow.ranks[0].value
        take_on_track(act, character, kind=Track.Kind.VOW, name=choices["vow"], rank=rank)
    for field in creation.bonds.fields if creation.bonds else ():
        if choices.get(field):
            mark_bond(act, character, choices[field])
    tell_curses(act, choices.get("cursed_rolls", ()))
    return character


def _has_command_vehicle(campaign: Campaign) -> bool:
    step = campaign.game.creation.ship
    return step is not None and campaign.assets.filter(shared=True, asset__kind=step.kind).exists()


def _is_of_the_ship(step: Step) -> bool:
    return isinstance(step, WriteNotes) and step.of_the_ship


def _note(step: Step, choices: Choices) -> str:
    if not isinstance(step, ChooseAssets | WriteNotes) or not choices.get(step.field):
        return ""
    if isinstance(step, WriteNotes) and not step.of_the_ship:
        return str(choices[step.field])
    return f"{_(step.label)}: {choices[step.field]}"


def _note_the_ship(act: Act, step: NameShip, choices: Choices) -> str:
    """A ship with a name has its story in the world, for all the crew. The sheet links to it."""
    steps = filter(_is_of_the_ship, act.campaign.game.creation.steps)
    story = "\n\n".join(filter(None, (_note(one, choices) for one in steps)))
    name = choices.get("ship", "")
    link = f"[[{name}]]"
    if not (story and step.subject_kind and folded(name) in names_in(link)):
        return story
    act.create(Subject(campaign=act.campaign, kind=step.subject_kind, name=name, notes=story))
    return f"{_(step.title)}: {link}"


def _take_ship(act: Act, character: Character, step: NameShip, choices: Choices) -> None:
    name = choices.get("ship", "")
    if integrity := choices.get("plain_ship"):
        take_plain_ship(act, character, name=name, integrity=integrity)
    elif ship := act.campaign.shelf.asset(step.asset):
        gain_asset(act, character, ship, **({"name": name} if name else {}))


def _take_asset(act: Act, character: Character, asset: Asset) -> HeldAsset:
    game = act.campaign.game
    if game.plain_ship and game.asset_kind(asset.kind).is_module and not Sheet(character).ship:
        raise Refusal(
            _("%(asset)s is a module, and that ship takes none. Choose another asset or ship.")
            % {"asset": asset.name}
        )
    return gain_asset(act, character, asset)


def quick_start(act: Act) -> Character:
    return begin_character(act, Suggestions(act.campaign, act.dice).everything())


def random_campaign_name(game: Game, dice: Dice) -> str:
    tables = game.creation.campaign_name_tables
    return _phrase(_answers(game.world, Shelf.of(game), dice, tables))[:LONGEST_NAME]


def _phrase(answers: list[Answer]) -> str:
    return " ".join(answer.text for answer in answers).strip()


def _answers(world: World, shelf: Shelf, dice: Dice, tables: str) -> list[Answer]:
    """A missing table is passed over, since a character can be made without the rulebook."""
    answers = (shelf.roll(world.table(path), dice) for path in tables.split())
    return [answer for answer in answers if answer]
