from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import member_or_404
from campaigns.answering import Then, action_view
from campaigns.forms import cleaned
from campaigns.moves.actions import oracles
from campaigns.moves.actions.moons import roll_moons
from campaigns.moves.models import OracleRoll
from campaigns.play.oracles.actions import switch_expansion, take_parts
from campaigns.play.oracles.forms import (
    AskForm,
    ExpansionForm,
    MoonsForm,
    PartsForm,
    PinForm,
    RollForm,
)
from campaigns.play.oracles.own_tables import guiding
from campaigns.write_path.act import Act
from forge.library.editor.views import download


@action_view()
def roll(request: HttpRequest, act: Act) -> Then:
    form = RollForm(request.POST)
    data = cleaned(form)
    if data["row"] is not None:
        oracles.look_up(act, data["key"], data["row"], source=OracleRoll.Source.PICKED)
    elif data["value"] is not None or data["cursed"] is not None:
        source = OracleRoll.Source.ROLLED if data["value"] is None else OracleRoll.Source.OWN_DICE
        oracles.look_up(act, data["key"], data["value"], source=source, cursed_face=data["cursed"])
    else:
        oracles.consult_together(act, form.keys)
    return Then(look_at="log-end")


@action_view()
def ask(request: HttpRequest, act: Act) -> Then:
    oracles.ask(act, **cleaned(AskForm(request.POST)))
    return Then(look_at="log-end")


@action_view()
def moons(request: HttpRequest, act: Act) -> Then:
    roll_moons(act, list(cleaned(MoonsForm(act.campaign.game, request.POST)).values()))
    return Then(look_at="log-end")


@action_view()
def pin(request: HttpRequest, act: Act) -> None:
    oracles.pin(act, **cleaned(PinForm(request.POST)))


@action_view(allow=guiding)
def expansion(request: HttpRequest, act: Act) -> None:
    switch_expansion(act, **cleaned(ExpansionForm(act.campaign.game, request.POST)))


@action_view(allow=guiding)
def parts(request: HttpRequest, act: Act) -> None:
    take_parts(act, **cleaned(PartsForm(act.campaign.game, request.POST)))


@require_safe
def export(request: HttpRequest, campaign_id: int, ending: str) -> HttpResponse:
    table = member_or_404(request, campaign_id).campaign.shelf.table(request.GET.get("key", ""))
    if table is None:
        raise Http404
    return download(table, ending)
