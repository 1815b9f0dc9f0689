"""Shorthand for the tests of Ironsworn's cards."""

from campaigns.characters.models import Character
from tests.abilities.holder import saying
from tests.moves.outcomes.playing import FORMIDABLE

# Against a formidable foe, each harm is a box.
TICKS_A_HARM = 4


def foe(kira):
    Character.objects.filter(pk=kira.pk).update(position="in_control")
    kira.table.refresh()
    return kira.track("fight", rank=FORMIDABLE)


def harm_to(track):
    return track.ticks // TICKS_A_HARM


def play(kira, move, result, using=None, option="take", **more):
    made = kira.roll(move, using, result, **more)
    kira.take(made, option)
    return made


def boxes(kira, move):
    return [box.words for box in saying(kira.form(move).inputs, kira.name)]


def ally_roll(table, ally, move, using, *ticked, die=5, challenge=(1, 2)):
    """`ticked` are the keys of boxes in the move's form."""
    return table.roll(ally, using, move=move, die=die, challenge=challenge, boost=list(ticked))
