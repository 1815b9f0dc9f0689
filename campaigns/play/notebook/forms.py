from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms import SecrecyField
from campaigns.world.models import LONGEST_NAME
from forge.rules.world import World


class NamedForm(forms.Form):
    """Its cleaned data are the arguments of `generate`."""

    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME)
    rolls = forms.BooleanField(label=_("Roll a first look"), required=False)
    hidden = SecrecyField(
        label=_("Who sees it"), public=_("Everyone"), secret=_("Hidden from the players")
    )

    def __init__(self, world: World, data: Any = None) -> None:
        super().__init__(data, auto_id="named-%s")
        self.kinds = [(kind.key, gettext(kind.name)) for kind in world.kinds]
        self.fields["kind"] = forms.ChoiceField(label=_("Kind"), choices=self.kinds)
