from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaigns.characters.crew import everyone
from campaigns.journal.book.contents import Appendix
from campaigns.models import BookLevel, Campaign
from campaigns.world.words import map_words

MOST_SESSIONS = 1_000_000


class BookForm(forms.Form):
    """Which sessions to print, and how fully. With neither end given it is the whole campaign."""

    first = forms.IntegerField(
        label=_("From session"), min_value=1, max_value=MOST_SESSIONS, required=False
    )
    last = forms.IntegerField(
        label=_("To session"), min_value=1, max_value=MOST_SESSIONS, required=False
    )
    detail = forms.ChoiceField(label=_("Detail"), choices=BookLevel.choices, required=False)
    character = forms.ChoiceField(label=_("Follow"), required=False)
    truths = forms.BooleanField(label=_("Truths"), required=False)
    maps = forms.BooleanField(label=_("Maps"), required=False)
    people = forms.BooleanField(label=_("People met"), required=False)
    notebook = forms.BooleanField(label=_("Notebook"), required=False)
    ledger = forms.BooleanField(label=_("Ledger"), required=False)
    private = forms.BooleanField(label=_("Private notes and hidden entries"), required=False)

    def __init__(self, campaign: Campaign, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not campaign.game.keeps_a_ledger:
            del self.fields["ledger"]
        self.fields["maps"].label = capfirst(map_words(campaign.game.world)["maps"])
        field = self.fields["character"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [("", _("Everyone")), *((one.pk, one.name) for one in everyone(campaign))]

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first"), self.cleaned_data.get("last")
        if first and last and first > last:
            raise forms.ValidationError(_("The first session comes after the last."))

    @property
    def appendices(self) -> frozenset[Appendix]:
        return frozenset(one for one in Appendix if self.cleaned_data.get(one))
