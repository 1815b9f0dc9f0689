from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.characters.own_assets import printing
from campaigns.characters.own_assets.effects_form import NAMES, effect_fields, fault_in
from campaigns.forms import EditForm, ProseField, cleaned
from campaigns.models import Campaign
from forge.library.models import Asset
from forge.rules.assets import OWN_METER
from forge.rules.characters import FULL_METER
from forge.rules.game import Game

ABILITIES = ("first", "second", "third")
LONGEST_ABILITY = 2_000
INCIDENTAL_INTEGRITY = {3: _("3: light"), 4: _("4: medium"), 5: _("5: heavy")}


class OwnAssetForm(EditForm):
    name = forms.CharField(label=_("Name"), max_length=100)
    kind = forms.ChoiceField(label=_("Kind"))
    requirement = forms.CharField(
        label=_("Requirement, for a deed"), max_length=500, required=False
    )
    first = ProseField(label=_("First ability"), max_length=LONGEST_ABILITY)
    second = ProseField(label=_("Second ability"), max_length=LONGEST_ABILITY, required=False)
    third = ProseField(label=_("Third ability"), max_length=LONGEST_ABILITY, required=False)
    meter = forms.CharField(
        label=_("Meter"),
        help_text=_("Such as ammo. A companion always has health, and a vehicle integrity."),
        max_length=30,
        required=False,
    )
    highest = forms.IntegerField(label=_("The meter’s max"), min_value=1, max_value=20)
    mechanical = forms.BooleanField(label=_("A mechanical companion"), required=False)
    count_as_impact = forms.BooleanField(label=_("Counts as an impact"), required=False)

    def __init__(self, campaign: Campaign, asset: Asset | None, data: Any = None) -> None:
        game = self.game = campaign.game
        initial = _as_written(game, asset) if asset else {"highest": FULL_METER}
        super().__init__(data, initial=initial, auto_id="own-asset-%s")
        self.asset = asset
        moves = campaign.shelf.moves()
        for ability in ABILITIES:
            # A form from before these fields existed leaves the effects as they are.
            if data is None or any(f"{ability}_{name}" in data for name in NAMES):
                for name, field in effect_fields(campaign, moves).items():
                    self.add_field(f"{ability}_{name}", field)
        self.fields["kind"].choices = writable_kinds(game).items()  # type: ignore[attr-defined]
        self.fields["count_as_impact"].label = capfirst(campaign.terms["counts_as_impact"])
        if not game.has_vehicles:
            self.fields["requirement"].label = _("Requirement")
            self.fields["meter"].help_text = _("Such as light. A companion always has health.")
        if not game.roles.repair:
            self.fields["mechanical"].widget = forms.HiddenInput()
        if asset:
            # Its kind decides who shares it and which moves find it, on every sheet that holds it.
            del self.fields["kind"]
            for name, text in initial.items():
                if name in ABILITIES and text:
                    self.fields[name].required = True

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("third") and self.cleaned_data.get("second") == "":
            self.add_error("second", _("Write this one before the third."))
        kind = self.asset.kind if self.asset else self.cleaned_data.get("kind", "")
        has_meter = bool(self.game.asset_kind(kind).meter or self.cleaned_data.get("meter"))
        for ability in ABILITIES:
            if fault := fault_in(self.cleaned_data, ability, has_meter=has_meter):
                self.add_error(ability, fault)
        return self.cleaned_data

    @property
    def parts(self) -> list[tuple[forms.BoundField, list[forms.BoundField]]]:
        """Each of the card's own fields, and after an ability's words, what it does."""
        own = (self[name] for name in self.base_fields if name in self.fields)
        return [
            (field, [self[key] for name in NAMES if (key := f"{field.name}_{name}") in self.fields])
            for field in own
        ]

    def card(self) -> dict[str, Any]:
        """The whole card: what the player changed, over what it says now."""
        return {**self.initial, **self.edits()} if self.asset else cleaned(self)


def writable_kinds(game: Game) -> dict[str, str]:
    return {kind.key: gettext(kind.name) for kind in game.asset_kinds if not kind.is_borrowed}


def _as_written(game: Game, asset: Asset) -> dict[str, Any]:
    kind = game.asset_kind(asset.kind)
    meter = asset.controls.get(kind.meter or OWN_METER, {})
    texts = [printing.as_written(ability.text) for ability in asset.abilities.all()]
    return {
        **{name: getattr(asset, name) for name in ("name", "requirement", "count_as_impact")},
        **dict(zip(ABILITIES, texts, strict=False)),
        **{
            f"{name}_{effect}": value
            for name, ability in zip(ABILITIES, asset.abilities.all(), strict=False)
            for effect, value in ability.effects.items()
        },
        "meter": "" if kind.meter else meter.get("label", ""),
        "highest": meter.get("max", FULL_METER),
        "mechanical": game.roles.repair in meter.get("moves", {}).get("recover", ()),
    }


class BorrowForm(forms.Form):
    name = forms.CharField(label=_("What is it?"), max_length=100)
    integrity = forms.TypedChoiceField(
        label=_("Integrity"), choices=INCIDENTAL_INTEGRITY.items(), coerce=int, initial=4
    )


class PlainShipForm(BorrowForm):
    name = forms.CharField(label=_("Its name"), max_length=100, required=False)
