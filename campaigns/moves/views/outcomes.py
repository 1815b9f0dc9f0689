from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.answering import Then, action_view
from campaigns.characters.crew import own_character
from campaigns.characters.models import Character
from campaigns.forms import cleaned
from campaigns.moves.abilities.without_a_roll import begin_action
from campaigns.moves.actions.rolls import make_move
from campaigns.moves.actions.waiting import tell_in_the_story
from campaigns.moves.forms import ChosenForm, OpeningForm, UpToForm
from campaigns.moves.models import MoveMade
from campaigns.moves.outcomes.menus import is_choice_owed, menus
from campaigns.moves.outcomes.taking import Chosen, situation_of, take_outcome
from campaigns.moves.views.rolls import move_or_refuse
from campaigns.write_path.act import Act
from forge.rules.abilities.clauses import is_clause_id


@action_view()
def make(request: HttpRequest, act: Act, character_id: int) -> Then:
    """Make a move that starts without a roll, by taking one of its opening options."""
    character = own_character(act, character_id)
    key = cleaned(OpeningForm(request.POST))["move"]
    if is_clause_id(key):
        return _take(request, act, character, begin_action(act, character, key))
    move = move_or_refuse(act, key)
    return _take(request, act, character, make_move(act, character, move.key, move.name))


@action_view()
def take(request: HttpRequest, act: Act, character_id: int, move_id: int) -> Then:
    character = own_character(act, character_id)
    move = get_object_or_404(MoveMade, pk=move_id, character__campaign=act.campaign)
    return _take(request, act, character, move)


@action_view()
def tell(request: HttpRequest, act: Act, character_id: int, move_id: int) -> None:
    tell_in_the_story(act, get_object_or_404(own_character(act, character_id).moves, pk=move_id))


@action_view()
def tell_all(request: HttpRequest, act: Act, character_id: int) -> None:
    """Only as far as the latest that the player's page listed."""
    character = own_character(act, character_id)
    up_to = cleaned(UpToForm(request.POST))["up_to"]
    for move in character.moves.filter(waiting=True, pk__lte=up_to):
        tell_in_the_story(act, move)


def _take(request: HttpRequest, act: Act, character: Character, move: MoveMade) -> Then:
    chosen = Chosen(**cleaned(ChosenForm(request.POST)), written=request.POST)
    step = take_outcome(act, character, move, chosen)
    if step.opens:
        return Then(look_at="panel", query=step.opens)

    left = menus(situation_of(character, move))
    led_to_a_move = act.stored_entry().moves.exclude(pk=move.pk).exists()
    in_the_panel = request.POST.get("at") == "panel"
    # Each choice adds to the log, so a move that is still being spent is kept beside it.
    being_spent = any(
        menu.offer.repeats and (move.points or (led_to_a_move and not menu.offer.optional))
        for menu in left
    )
    if being_spent or (in_the_panel and left):
        beside = {"open": "outcome", "id": move.pk}
        return Then(look_at="log-end" if led_to_a_move else "panel", query=beside)
    still_to_choose = not led_to_a_move and is_choice_owed(left)
    look_at = f"entry-{move.entry_id}" if still_to_choose else "log-end"
    return Then(look_at=look_at, query={} if in_the_panel else None)
