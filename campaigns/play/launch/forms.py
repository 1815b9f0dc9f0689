from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.play.launch.steps import LONGEST_VOW
from campaigns.tracks.forms import RankField
from campaigns.world.forms import NameForm, RankForm
from forge.rules.tracks import Rank


class LocalForm(RankForm, NameForm):
    pass


class VowForm(forms.Form):
    name = forms.CharField(label=_("Your vow"), max_length=LONGEST_VOW)
    rank = RankField(highest=Rank.EXTREME)
