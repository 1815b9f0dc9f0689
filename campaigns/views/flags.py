from django import forms
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.actions import sessions
from campaigns.answering import action_view
from campaigns.forms import cleaned
from campaigns.write_path.act import Act


class FlagForm(forms.Form):
    text = forms.CharField(label=_("Content to flag"), max_length=500)


@action_view()
def set_flag(request: HttpRequest, act: Act) -> None:
    sessions.set_flag(act, cleaned(FlagForm(request.POST))["text"])


@action_view()
def remove_flag(request: HttpRequest, act: Act, flag_id: int) -> None:
    sessions.remove_flag(act, get_object_or_404(act.campaign.flags, pk=flag_id))
