from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.answering import Then, action_view
from campaigns.characters.crew import character_or_404, own_character
from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.forms import cleaned
from campaigns.moves.abilities.after import late_uses
from campaigns.moves.abilities.revising import use_late
from campaigns.moves.forms import UseAbilityForm, dice_named, typed_dice
from campaigns.moves.models import Roll
from campaigns.moves.outcomes.situation import Situation
from campaigns.write_path.act import Act
from forge.rules.refusal import Refusal


@action_view()
def use(request: HttpRequest, act: Act, character_id: int, roll_id: int) -> Then:
    """The roll may be an ally's."""
    character = own_character(act, character_id)
    roll = get_object_or_404(Roll, pk=roll_id, character__campaign=act.campaign)
    roll.character = character_or_404(act.campaign, roll.character_id)
    data = cleaned(UseAbilityForm(request.POST))
    for late in late_uses(_situation(character, roll)) if roll.move else ():
        if late.use.form_key == data["ability"]:
            step = use_late(act, late, dice_named(data), typed_dice(data))
            if step.opens:
                return Then(look_at="panel", query=step.opens)
            return Then(look_at=f"entry-{roll.entry_id}")
    raise Refusal(_("That ability is not on offer: it has been used, or the roll has changed."))


def _situation(character: Character, roll: Roll) -> Situation:
    assert roll.move
    return Situation(Sheet(character), roll.move, roll, list(roll.move.taken.all()))
