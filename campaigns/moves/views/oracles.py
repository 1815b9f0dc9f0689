from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.answering import Then, action_view
from campaigns.forms import cleaned
from campaigns.moves.actions import oracles
from campaigns.moves.forms import OddsForm
from campaigns.write_path.act import Act


@action_view()
def ask_about_clock(request: HttpRequest, act: Act, clock_id: int) -> Then:
    clock = get_object_or_404(act.campaign.clocks, pk=clock_id)
    oracles.ask_about_clock(act, clock, cleaned(OddsForm(request.POST))["odds"])
    return Then(look_at="log-end")
