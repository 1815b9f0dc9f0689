from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns.forms import Invalid, cleaned
from forge.library.markdown_pictures import NAME


class ChoiceForm(forms.Form):
    picture = forms.RegexField(rf"\A{NAME}\Z", required=False)
    remove = forms.BooleanField(required=False)


def chosen_picture(data: QueryDict) -> str:
    """Its name, or nothing to take the present one away. `receiving` has checked who may see it."""
    choice = cleaned(ChoiceForm(data))
    if not (choice["picture"] or choice["remove"]):
        raise Invalid(_("Choose a picture first."))
    return "" if choice["remove"] else str(choice["picture"])
