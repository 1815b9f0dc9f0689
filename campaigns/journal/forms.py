from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import ProseField


class PassageForm(forms.Form):
    text = ProseField(label=_("Passage"))
