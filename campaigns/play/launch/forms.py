from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.play.launch.steps import LONGEST_VOW
from campaigns.tracks.models import RANKS
from campaigns.world.forms import NameForm, RankForm
from forge.rules.tracks import Rank


class LocalForm(RankForm, NameForm):
    pass


class VowForm(forms.Form):
    name = forms.CharField(label=_("Your vow"), max_length=LONGEST_VOW)
    rank = forms.TypedChoiceField(
        label=_("Rank"),
        choices=[(rank, name) for rank, name in RANKS.items() if rank != Rank.EPIC],
        coerce=int,
        initial=Rank.DANGEROUS.value,
    )
