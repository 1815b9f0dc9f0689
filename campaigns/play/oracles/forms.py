from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import SwitchForm
from campaigns.moves.forms import OddsForm
from forge.library.models import Pack
from forge.rules.game import Game
from forge.rules.moons import MOON_DIE

MOST_TABLES_AT_ONCE = 6


class OwnRollField(forms.IntegerField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, min_value=-(10**7), max_value=10**7, **kwargs)

    def to_python(self, value: Any) -> int | None:
        # Percentile dice show 100 as 00.
        return 100 if value == "00" else super().to_python(value)


class RollForm(forms.Form):
    key = forms.CharField(label=_("Table"), max_length=255)
    value = OwnRollField(label=_("Your roll"))
    row = OwnRollField(label=_("Row"))
    cursed = OwnRollField(label=_("Your cursed die"))

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.keys: list[str] = data.getlist("key")

    def clean_key(self) -> str:
        if len(self.keys) > MOST_TABLES_AT_ONCE:
            raise forms.ValidationError(_("That is too many to roll at once."))
        return str(self.cleaned_data["key"])


class AskForm(OddsForm):
    question = forms.CharField(label=_("Question"), max_length=500, required=False)
    value = OwnRollField(label=_("Your roll"))


class MoonsForm(forms.Form):
    def __init__(self, game: Game, data: Any) -> None:
        super().__init__(data)
        for number, name in enumerate(game.oracles.moons, 1):
            self.fields[f"moon_{number}"] = forms.IntegerField(
                label=_(name), required=False, min_value=1, max_value=MOON_DIE
            )


class PinForm(SwitchForm):
    key = forms.CharField(label=_("Table"), max_length=255)


class PackForm(forms.Form):
    def __init__(self, game: Game, data: Any) -> None:
        super().__init__(data)
        packs = Pack.objects.expansions(game.whole_packs)
        self.fields["pack"] = forms.ModelChoiceField(packs, label=_("Expansion"))


class ExpansionForm(PackForm, SwitchForm):
    pass


class PartsForm(PackForm):
    # Which parts there are depends on the pack, so the action checks them.
    parts = forms.Field(required=False, widget=forms.MultipleHiddenInput)
