from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.characters.models import Bond
from campaigns.forms import EditForm


class BondForm(forms.Form):
    name = forms.CharField(label=_("With whom"), max_length=100)


class RenameBondForm(BondForm, EditForm):
    def __init__(self, bond: Bond, data: Any = None) -> None:
        super().__init__(data, initial={"name": bond.name})
