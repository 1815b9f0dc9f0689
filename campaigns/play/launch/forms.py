from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.play.creation import LONGEST_VOW
from campaigns.tracks.forms import RankField
from campaigns.world.forms import NameForm, RankForm
from forge.rules.launch import SwearFirstVow


class LocalForm(RankForm, NameForm):
    pass


class VowForm(forms.Form):
    name = forms.CharField(label=_("Your vow"), max_length=LONGEST_VOW)

    def __init__(self, step: SwearFirstVow, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["rank"] = RankField(highest=step.highest)
