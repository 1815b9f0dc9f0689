from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import EditForm
from campaigns.ledger.models import HIGHEST_VALUE, LONGEST_NAME, Line


class NewLineForm(forms.Form):
    name = forms.CharField(label=_("Cargo, coin or treasure"), max_length=LONGEST_NAME)
    value = forms.IntegerField(label=_("Value"), min_value=0, max_value=HIGHEST_VALUE, initial=1)


class LineForm(NewLineForm, EditForm):
    def __init__(self, line: Line, data: Any = None) -> None:
        initial = {"name": line.name, "value": line.value}
        super().__init__(data, initial=initial, auto_id="line-%s")
