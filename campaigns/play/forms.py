from itertools import groupby
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.characters.forms import NameForm, StatsForm
from campaigns.forms import ProseField
from campaigns.play.creation import ASSET_FIELDS
from forge.library.models import Asset


class NewCampaignForm(forms.Form):
    name = forms.CharField(label=_("Campaign name"), max_length=100)


class NewCharacterForm(StatsForm, NameForm):
    """Only a name and stats are needed, so that a character begun on paper can be copied in."""

    first_path = forms.ChoiceField(label=_("First path"), required=False)
    second_path = forms.ChoiceField(label=_("Second path"), required=False)
    notes = ProseField(label=_("Backstory"), required=False, max_length=10_000)
    vow = forms.CharField(label=_("Background vow"), max_length=200, required=False)
    ship = forms.CharField(label=_("Starship’s name"), max_length=100, required=False)
    final_asset = forms.ChoiceField(label=_("Final asset"), required=False)

    def __init__(self, assets: list[Asset], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.assets = {asset.key: asset for asset in assets}
        by_kind = groupby(sorted(assets, key=lambda a: (a.kind, a.name)), key=lambda a: a.category)
        groups = [(category, [(a.key, a.name) for a in group]) for category, group in by_kind]
        paths = [(asset.key, asset.name) for asset in assets if asset.kind == "path"]
        for name in ASSET_FIELDS:
            choices = groups if name == "final_asset" else paths
            self.fields[name].choices = [("", "—"), *choices]  # type: ignore[attr-defined]

    def clean(self) -> dict[str, Any]:
        chosen = [key for name in ASSET_FIELDS if (key := self.cleaned_data.get(name))]
        if len(set(chosen)) < len(chosen):
            self.add_error(None, _("Choose three different assets."))
        return super().clean()

    @property
    def path_cards(self) -> list[Asset]:
        return self._chosen(ASSET_FIELDS[:2])

    @property
    def final_cards(self) -> list[Asset]:
        return self._chosen(ASSET_FIELDS[2:])

    def _chosen(self, names: tuple[str, ...]) -> list[Asset]:
        return [self.assets[key] for name in names if (key := self[name].value()) in self.assets]
