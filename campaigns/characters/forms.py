from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaigns.characters import from_packs
from campaigns.characters.models import Character, HeldAsset
from campaigns.characters.words import NAMES, impact_name
from campaigns.forms import EditForm, IdField, NoteField
from campaigns.models import Campaign
from forge.rules import characters
from forge.rules.characters import Stat
from forge.rules.creation import Creation
from forge.rules.momentum import MINIMUM


def _stat(stat: Stat) -> forms.IntegerField:
    return forms.IntegerField(label=NAMES[stat], min_value=0, max_value=characters.HIGHEST_STAT)


class StatsForm(forms.Form):
    edge = _stat(Stat.EDGE)
    heart = _stat(Stat.HEART)
    iron = _stat(Stat.IRON)
    shadow = _stat(Stat.SHADOW)
    wits = _stat(Stat.WITS)
    custom_stats = forms.BooleanField(
        label=_("Custom stats (0 to 5 each, in place of 3, 2, 2, 1, 1)"), required=False
    )
    beyond_five = forms.BooleanField(
        label=_("Allow stats above 5"),
        help_text=_("Above 5 you will hardly ever miss, and the failure track will barely move."),
        required=False,
    )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if any(stat not in data for stat in Stat):
            return data
        if not data["custom_stats"] and not characters.is_standard_array(data[s] for s in Stat):
            raise forms.ValidationError(
                _("Place 3, 2, 2, 1 and 1 among the five stats, or tick “Custom stats”.")
            )
        newly_high = any(
            data[stat] > characters.HIGHEST_USUAL_STAT and data[stat] != self.initial.get(stat)
            for stat in Stat
        )
        if newly_high and not data["beyond_five"]:
            raise forms.ValidationError(
                _("A stat above 5 hardly ever misses. Tick “Allow stats above 5” if you mean it.")
            )
        return data

    @property
    def stat_fields(self) -> list[forms.BoundField]:
        return [self[stat] for stat in Stat]


class NameForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=100)
    callsign = forms.CharField(label=_("Callsign"), max_length=100, required=False)
    pronouns = forms.CharField(label=_("Pronouns"), max_length=100, required=False)

    def word_as(self, creation: Creation) -> None:
        if creation.callsign:
            self.fields["callsign"].label = _(creation.callsign)
        else:
            del self.fields["callsign"]


class CharacterForm(StatsForm, NameForm, EditForm):
    max_adjustment = forms.IntegerField(label=_("Adjust max momentum"), min_value=-5, max_value=5)
    reset_adjustment = forms.IntegerField(label=_("Adjust reset"), min_value=-5, max_value=5)
    apart = forms.BooleanField(
        label=_("Away from the group, with their own supply"), required=False
    )
    notes = NoteField(label=_("Backstory and notes"), required=False, max_length=10_000)

    def __init__(self, character: Character, data: Any = None) -> None:
        initial = {name: getattr(character, name, False) for name in self.base_fields}
        super().__init__(data, initial=initial, auto_id="character-%s")
        self.word_as(character.campaign.game.creation)

    def edits(self) -> dict[str, Any]:
        return {name: value for name, value in super().edits().items() if name != "beyond_five"}


class ImpactForm(forms.Form):
    impact = forms.CharField(label=_("Impact"), max_length=40)
    on = forms.BooleanField(required=False)

    def __init__(self, campaign: Campaign, data: Any) -> None:
        super().__init__(data)
        self.campaign = campaign
        self.fields["impact"].label = capfirst(campaign.terms["impact"])

    def clean_impact(self) -> str:
        """Typing "Wounded" marks the real impact, and not a namesake that bars nothing."""
        typed: str = self.cleaned_data["impact"]
        game = self.campaign.game
        every = (*game.impacts, *from_packs.impacts(self.campaign))
        named = (key for key in every if impact_name(game, key).lower() == typed.lower())
        return str(next(named, typed))


class MeterForm(forms.Form):
    to = forms.IntegerField(label=_("Value"), min_value=0, max_value=characters.FULL_METER)


class MomentumForm(forms.Form):
    # The sheet's own max holds it from above.
    to = forms.IntegerField(label=_("Momentum"), min_value=MINIMUM)


class PositionForm(forms.Form):
    position = forms.ChoiceField(
        label=_("Position"), choices=Character.Position.choices, required=False
    )


class AssetKeyForm(forms.Form):
    asset = forms.CharField(label=_("Asset"), max_length=300)
    free = forms.BooleanField(required=False)


class PriceForm(forms.Form):
    """The experience that the button named, if it named any."""

    price = forms.IntegerField(label=_("Price"), required=False)


class ControlForm(forms.Form):
    control = forms.CharField(label=_("Control"), max_length=200)


class AssetOptionsForm(EditForm):
    """The lines to write on, and the lists to choose from, on one asset's card."""

    def __init__(self, held: HeldAsset, data: Any = None) -> None:
        written = [control for control in held.controls if control.is_written]
        initial = {control.key: control.value or "" for control in written}
        super().__init__(data, initial=initial, auto_id=f"asset-{held.pk}-%s")
        for control in written:
            common = {"label": control.label, "required": False, "show_hidden_initial": True}
            choices = [(key, choice.get("label", key)) for key, choice in control.choices.items()]
            self.fields[control.key] = (
                forms.ChoiceField(choices=[("", "—"), *choices], **common)  # type: ignore[arg-type]
                if choices
                else forms.CharField(max_length=100, **common)  # type: ignore[arg-type]
            )


class HandOverForm(forms.Form):
    member = IdField(label=_("Player"))
