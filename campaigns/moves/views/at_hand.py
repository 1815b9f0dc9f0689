from django.http import HttpRequest

from campaigns.answering import Then, action_view
from campaigns.characters.crew import own_character
from campaigns.forms import cleaned, switch_of
from campaigns.moves.actions import at_hand
from campaigns.moves.forms import MoveForm, PlainDiceForm
from campaigns.moves.views.rolls import move_or_refuse
from campaigns.write_path.act import Act


@action_view()
def pin(request: HttpRequest, act: Act, character_id: int) -> None:
    character = own_character(act, character_id)
    move = move_or_refuse(act, cleaned(MoveForm(request.POST))["move"])
    at_hand.pin_move(act, character, move, on=switch_of(request.POST))


@action_view()
def own_dice(request: HttpRequest, act: Act) -> None:
    at_hand.use_own_dice(act, on=switch_of(request.POST))


@action_view()
def plain_dice(request: HttpRequest, act: Act) -> Then:
    at_hand.roll_plain_dice(act, cleaned(PlainDiceForm(request.POST))["dice"])
    return Then(look_at="log-end")
