from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaigns.answering import Then, action_view
from campaigns.moves.own_moves import actions
from campaigns.moves.own_moves.forms import MoveForm
from campaigns.write_path.act import Act
from forge.library.models import Move
from forge.rules.refusal import Refusal


@action_view()
def write(request: HttpRequest, act: Act) -> Then:
    return _open(actions.write_move(act, MoveForm(act.campaign, None, request.POST).written()))


@action_view()
def rewrite(request: HttpRequest, act: Act) -> Then:
    move = _named(request, act)
    actions.rewrite_move(act, move, MoveForm(act.campaign, move, request.POST).written())
    return _open(move)


@action_view()
def remove(request: HttpRequest, act: Act) -> Then:
    move = _named(request, act)
    actions.remove_move(act, move)
    return Then(look_at="panel", query={"open": ""}) if move.is_home_made else _open(move)


def _named(request: HttpRequest, act: Act) -> Move:
    if move := actions.editable(act.campaign, request.POST.get("move", "")):
        return move
    raise Refusal(_("This campaign has no such move to change."))


def _open(move: Move) -> Then:
    return Then(look_at="panel", query={"open": "move", "key": move.key})
