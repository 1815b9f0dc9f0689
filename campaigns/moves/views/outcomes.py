from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.act import Act
from campaigns.answering import Then, action_view
from campaigns.characters.crew import own_character
from campaigns.characters.models import Character
from campaigns.forms import cleaned
from campaigns.moves.actions.rolls import make_move
from campaigns.moves.forms import ChosenForm, OpeningForm
from campaigns.moves.models import MoveMade
from campaigns.moves.outcomes.taking import Chosen, take_outcome
from campaigns.moves.views.rolls import move_or_refuse


@action_view()
def make(request: HttpRequest, act: Act, character_id: int) -> Then:
    """Make a move that starts without a roll, by taking one of its opening options."""
    character = own_character(act, character_id)
    move = move_or_refuse(act, cleaned(OpeningForm(request.POST))["move"])
    return _take(request, act, character, make_move(act, character, move.key, move.name))


@action_view()
def take(request: HttpRequest, act: Act, character_id: int, move_id: int) -> Then:
    character = own_character(act, character_id)
    move = get_object_or_404(MoveMade, pk=move_id, character__campaign=act.campaign)
    return _take(request, act, character, move)


def _take(request: HttpRequest, act: Act, character: Character, move: MoveMade) -> Then:
    chosen = Chosen(**cleaned(ChosenForm(request.POST)), written=request.POST)
    step = take_outcome(act, character, move, chosen)
    return Then(look_at="panel", query=step.opens) if step.opens else Then(look_at="log-end")
