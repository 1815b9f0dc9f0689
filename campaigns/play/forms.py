from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.characters.forms import NameForm, StatsForm
from campaigns.forms import ProseField
from campaigns.models.campaign import game_choices
from campaigns.play.creation import LONGEST_NAME, LONGEST_VOW, ability_field
from campaigns.play.games import GameOnSite
from campaigns.tracks.models import RANKS
from forge.library.models import Asset
from forge.rules.creation import (
    AssetSlot,
    ChooseAssets,
    Creation,
    NameBonds,
    NameShip,
    Step,
    SwearBackgroundVow,
    WriteNotes,
)
from forge.rules.game import Game
from forge.rules.games import DEFAULT_GAME


class GameForm(forms.Form):
    game = forms.ChoiceField(label=_("Game"), choices=game_choices, required=False)

    def __init__(self, games: Mapping[str, GameOnSite], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.games = games

    def clean_game(self) -> Game:
        chosen = self.games[self.cleaned_data["game"] or DEFAULT_GAME.key]
        if not chosen.can_be_chosen:
            raise forms.ValidationError(
                gettext("%s is not on this site yet. The site’s owner can add it.")
                % chosen.game.name
            )
        return chosen.game


class NewCampaignForm(GameForm):
    name = forms.CharField(label=_("Campaign name"), max_length=100)


@dataclass(frozen=True)
class Card:
    asset: Asset
    # Where the card leaves its first ability to whoever takes it.
    first_ability: forms.BoundField | None


@dataclass(frozen=True)
class Section:
    """One of the game's steps, with its fields and the cards that are chosen in them."""

    step: Step
    fields: list[forms.BoundField]
    cards: list[Card]

    @property
    def shown(self) -> int:
        return sum(not field.is_hidden for field in self.fields)

    @property
    def is_for_assets(self) -> bool:
        return isinstance(self.step, ChooseAssets)

    @property
    def is_for_the_ship(self) -> bool:
        return isinstance(self.step, NameShip)

    @property
    def is_about_the_ship(self) -> bool:
        return isinstance(self.step, WriteNotes) and self.step.of_the_ship


class NewCharacterForm(StatsForm, NameForm):
    """Only a name and stats are needed, so that a character begun on paper can be copied in."""

    def __init__(self, creation: Creation, assets: list[Asset], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.creation = creation
        self.word_as(creation)
        self.assets = {asset.key: asset for asset in assets}
        self.fields_by_step = {step: _fields_of(step, assets) for step in creation.steps}
        for fields in self.fields_by_step.values():
            self.fields.update(fields)
        for slot in creation.slots:
            asset = self.assets.get(self[slot.field].value())
            if asset and asset.leaves_its_first_ability_open:
                self.fields[ability_field(slot.field)] = _first_ability_field(asset)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        chosen = [key for slot in self.creation.slots if (key := data.get(slot.field))]
        if len(set(chosen)) < len(chosen):
            self.add_error(None, gettext(self.creation.repeated_asset))
        return super().clean()

    @property
    def sections(self) -> list[Section]:
        sections = []
        for step, names in self.fields_by_step.items():
            fields = [self[name] for name in names]
            cards = [self._card(field) for field in fields if field.value() in self.assets]
            sections.append(Section(step, fields, cards))
        return sections

    def _card(self, chosen_in: forms.BoundField) -> Card:
        name = ability_field(chosen_in.name)
        return Card(self.assets[chosen_in.value()], self[name] if name in self.fields else None)


def _fields_of(step: Step, assets: list[Asset]) -> dict[str, forms.Field]:
    match step:
        case ChooseAssets():
            words = {step.field: _name_field(step.label)} if step.field else {}
            return {**words, **{slot.field: _asset_field(slot, assets) for slot in step.slots}}
        case WriteNotes():
            notes = ProseField(label=gettext(step.label), required=False, max_length=10_000)
            last_answer = forms.CharField(widget=forms.HiddenInput, required=False)
            return {step.field: notes, f"{step.field}_answer": last_answer}
        case SwearBackgroundVow():
            vow = forms.CharField(label=gettext(step.title), max_length=LONGEST_VOW, required=False)
            if len(step.ranks) == 1:
                return {"vow": vow}
            ranks = [(rank.value, RANKS[rank]) for rank in step.ranks]
            rank = forms.TypedChoiceField(
                label=_("Rank"), choices=ranks, coerce=int, required=False
            )
            return {"vow": vow, "vow_rank": rank}
        case NameShip():
            if not step.options:
                return {"ship": _name_field(step.label)}
            options = [(integrity or "", gettext(words)) for integrity, words in step.options]
            plain = forms.TypedChoiceField(
                label=_("Kind of ship"), choices=options, coerce=int, required=False
            )
            return {"ship": _name_field(step.label), "plain_ship": plain}
        case NameBonds():
            return {name: _name_field(label) for name, label in step.fields.items()}


def _name_field(label: str) -> forms.CharField:
    return forms.CharField(label=gettext(label), max_length=LONGEST_NAME, required=False)


def _first_ability_field(asset: Asset) -> forms.TypedChoiceField:
    """Only the browser insists: with no script, the card is first seen on the sheet, and asks."""
    abilities = [
        (one.position, one.name or _("Ability %d") % (one.position + 1))
        for one in asset.abilities.all()
    ]
    return forms.TypedChoiceField(
        label=_("%s begins with") % asset.name,
        choices=[("", "—"), *abilities],
        coerce=int,
        empty_value=None,
        required=False,
        widget=forms.Select({"required": True}),
    )


def _asset_field(slot: AssetSlot, assets: list[Asset]) -> forms.ChoiceField:
    fitting = [asset for asset in assets if asset.kind in slot.kinds]
    choices: list[Any] = [(asset.key, asset.name) for asset in fitting]
    if len(slot.kinds) > 1:
        groups = groupby(sorted(fitting, key=lambda a: (a.kind, a.name)), key=lambda a: a.category)
        choices = [(category, [(a.key, a.name) for a in group]) for category, group in groups]
    return forms.ChoiceField(
        label=gettext(slot.label), choices=[("", "—"), *choices], required=False
    )
