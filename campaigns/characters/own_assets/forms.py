from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.characters.own_assets import printing
from campaigns.forms import EditForm, ProseField, cleaned
from forge.library.models import Asset
from forge.rules.characters import FULL_METER
from forge.rules.moves import keys

KINDS = {
    "path": _("Path"),
    "companion": _("Companion"),
    "module": _("Module"),
    "support_vehicle": _("Support Vehicle"),
    "command_vehicle": _("Command Vehicle"),
    "deed": _("Deed"),
}
ABILITIES = ("first", "second", "third")
LONGEST_ABILITY = 2_000
INCIDENTAL_INTEGRITY = {3: _("3: light"), 4: _("4: medium"), 5: _("5: heavy")}


class OwnAssetForm(EditForm):
    name = forms.CharField(label=_("Name"), max_length=100)
    kind = forms.ChoiceField(label=_("Kind"), choices=KINDS.items())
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

    def __init__(self, asset: Asset | None, data: Any = None) -> None:
        initial = _as_written(asset) if asset else {"highest": FULL_METER}
        super().__init__(data, initial=initial, auto_id="own-asset-%s")
        self.asset = asset
        if asset:
            # Its kind decides who shares it and which moves find it, on every sheet that holds it.
            del self.fields["kind"]
            for name, text in initial.items():
                if name in ABILITIES and text:
                    self.fields[name].required = True

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("third") and self.cleaned_data.get("second") == "":
            self.add_error("second", _("Write this one before the third."))
        return self.cleaned_data

    def card(self) -> dict[str, Any]:
        """The whole card: what the player changed, over what it says now."""
        return {**self.initial, **self.edits()} if self.asset else cleaned(self)


def _as_written(asset: Asset) -> dict[str, Any]:
    meter = asset.controls.get(printing.METERS.get(asset.kind, "meter"), {})
    texts = [printing.as_written(ability.text) for ability in asset.abilities.all()]
    return {
        **{name: getattr(asset, name) for name in ("name", "requirement", "count_as_impact")},
        **dict(zip(ABILITIES, texts, strict=False)),
        "meter": "" if asset.kind in printing.METERS else meter.get("label", ""),
        "highest": meter.get("max", FULL_METER),
        "mechanical": keys.REPAIR in meter.get("moves", {}).get("recover", ()),
    }


class BorrowForm(forms.Form):
    name = forms.CharField(label=_("What is it?"), max_length=100)
    integrity = forms.TypedChoiceField(
        label=_("Integrity"), choices=INCIDENTAL_INTEGRITY.items(), coerce=int, initial=4
    )
