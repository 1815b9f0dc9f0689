from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.answering import Then, action_view
from campaigns.forms import cleaned, step_of
from campaigns.ledger import actions
from campaigns.ledger.forms import LineForm, NewLineForm
from campaigns.ledger.models import Line
from campaigns.write_path.act import Act


@action_view()
def add_line(request: HttpRequest, act: Act) -> None:
    actions.add_line(act, **cleaned(NewLineForm(request.POST)))


@action_view()
def step_line(request: HttpRequest, act: Act, line_id: int) -> None:
    actions.step_line(act, _line(act, line_id), step_of(request.POST))


@action_view()
def edit_line(request: HttpRequest, act: Act, line_id: int) -> Then:
    line = _line(act, line_id)
    actions.edit_line(act, line, LineForm(line, request.POST).edits())
    return _back_to_the_ledger()


@action_view()
def remove_line(request: HttpRequest, act: Act, line_id: int) -> Then:
    actions.remove_line(act, _line(act, line_id))
    return _back_to_the_ledger()


@action_view()
def step_upkeep(request: HttpRequest, act: Act) -> None:
    actions.step_upkeep(act, step_of(request.POST))


@action_view()
def pay_upkeep(request: HttpRequest, act: Act, line_id: int) -> None:
    actions.pay_upkeep(act, _line(act, line_id))


def _line(act: Act, line_id: int) -> Line:
    return get_object_or_404(act.campaign.ledger_lines, pk=line_id)


def _back_to_the_ledger() -> Then:
    return Then(look_at="panel", query={"open": "ledger"})
