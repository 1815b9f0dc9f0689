"""Measures what an ability pays, apart from what its move does."""

from campaigns.moves.abilities.after import late_uses
from campaigns.moves.outcomes.taking import situation_of
from campaigns.tracks.models import Track
from tests.abilities.holder import saying

ON_THE_SHEET = ("momentum", "health", "spirit", "supply", "quests", "bonds", "discoveries")


def numbers(kira):
    """Progress is in ticks, under the kind of its track."""
    found = {name: getattr(kira, name) for name in ON_THE_SHEET}
    for kind, ticks in Track.objects.values_list("kind", "ticks"):
        found[kind] = found.get(kind, 0) + ticks
    return found


def paid(kira, roll, choice=None):
    """Takes all that is certain, and `choice` wherever it is offered. Says what changed."""
    before = numbers(kira)
    while due := [
        (menu, button)
        for menu, button in kira.table.buttons(roll)
        if menu.source and not button.barred
        if menu.comes_by_itself or (choice and choice in button.label.lower())
    ]:
        menu, button = due[0]
        kira.take(roll, button.option.key, offer=menu.path, target=button.target)
    return {name: n - before[name] for name, n in numbers(kira).items() if n != before[name]}


def put(kira, **sheet):
    type(kira.me).objects.filter(pk=kira.me.pk).update(**sheet)
    kira.table.refresh()


def boxes(kira, move, **query):
    """The asset's boxes in a move's form that can be ticked."""
    found = saying(kira.form(move, **query).inputs, kira.name)
    return [box.words for box in found if "disabled" not in box.attrs]


def rerolls(kira):
    """The sets of dice that the roll's card lets the player throw again."""
    situation = situation_of(kira.me, kira.table.current_roll(kira.me).move)
    return {dice for late in late_uses(situation) if not late.barred for dice in late.sets_of_dice}


def reroll(kira, *faces):
    """One press. The dice show these faces, as far as they go."""
    kira.table.dice.faces = list(faces)
    kira.press(kira.name, "reroll")
    kira.table.dice.faces = []


ACTION_DIE = {("die",)}
ONE_CHALLENGE_DIE = {("first",), ("second",)}
CHALLENGE_DICE = ONE_CHALLENGE_DIE | {("first", "second")}
ANY_DICE = ACTION_DIE | CHALLENGE_DICE | {("die", *dice) for dice in CHALLENGE_DICE}


def swear(kira, result, *, rank=2, ticks=0, tick=True, using=None):
    """A vow with the ability ticked, and then this much progress."""
    roll = kira.roll("swear_an_iron_vow", using, result, tick=tick, name="The oath", rank=rank)
    Track.objects.filter(pk=roll.move.track_id).update(ticks=ticks)
    return kira.table.watch(Track.objects.get(pk=roll.move.track_id))
