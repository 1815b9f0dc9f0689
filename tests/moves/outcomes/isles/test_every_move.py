"""The walk, for the moves that Sundered Isles replaces and for all that it changes in the rest."""

import pytest

from campaigns.characters.models import HeldAsset
from campaigns.moves.models import MoveMade
from campaigns.moves.outcomes.taking import Chosen
from campaigns.write_path.undo import undo
from forge.library.models import Move
from forge.rules import Outcome
from forge.rules.isles import SUNDERED_ISLES
from forge.rules.moves import effects as do
from forge.rules.moves import keys, sundered_isles
from forge.rules.moves.hold import for_the_hold
from tests.moves.outcomes import test_every_move as walk

ITS_OWN = sorted(sundered_isles.MOVES)
REPLACED = {key.replace("sundered_isles", "starforged") for key in ITS_OWN}

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def set_sail(table):
    kira = walk.set_the_scene(table)
    table.asset(kira, "command_vehicle/flagship", integrity=3, supply=3)
    table.asset(kira, "module/improved_galley", broken=True)
    table.client(kira)
    return kira


def with_no_ship(kira):
    HeldAsset.objects.filter(asset__key__endswith="/flagship").delete()
    return {}


def test_each_of_its_moves_is_declared_and_answers_to_the_id_that_it_replaces(table, isles):
    moves = Move.objects.filter(pack=isles, asset=None)
    assert sorted(move.key for move in moves) == ITS_OWN
    for move in moves:
        parts = ["opening"] if move.roll_type == Move.RollType.NONE else Outcome
        assert all(getattr(SUNDERED_ISLES.moves[move.key], part) is not None for part in parts)

    suggested = (key for one in SUNDERED_ISLES.suggestions for key in one.moves)
    named = REPLACED & {*SUNDERED_ISLES.moves_led_to, *suggested}
    assert named == REPLACED
    assert sorted(table.campaign.shelf.move(key).key for key in named) == ITS_OWN


def test_every_option_of_its_own_moves_can_be_drawn_taken_and_undone(table, isles, play):
    kira = set_sail(table)

    for move in Move.objects.filter(key__in=ITS_OWN):
        one = AtSea(play, kira, move)
        for circumstances in (walk.as_things_are, with_no_ship, walk.at_the_end_of_their_rope):
            one.through(circumstances)
        assert not one.left, f"{move.key} never offered {sorted(key for _, key in one.left)}"


def test_every_option_of_the_rest_reaches_the_hold_and_the_replacements(table, isles, play):
    kira = set_sail(table)
    taken_for_the_hold = 0

    for move in Move.objects.filter(key__in=set(walk.STARFORGED) - REPLACED, asset=None):
        one = AtSea(play, kira, move)
        rules = one.rules
        parts = (rules.opening, *map(rules.on, Outcome), *rules.stages.values())
        one.left &= {option for offers in parts for option in changed_in(offers)}
        one.through(walk.as_things_are)
        one.through(walk.at_the_end_of_their_rope)
        assert not one.left, f"{move.key} never offered {sorted(key for _, key in one.left)}"
        taken_for_the_hold += one.for_the_hold

    assert taken_for_the_hold > 10


def changed_in(offers):
    for offer in offers or ():
        for option in offer.options:
            led_to = {e.move for e in option.effects if isinstance(e, do.Make | do.AutomaticHit)}
            if led_to & REPLACED or for_the_hold(option, offer, keys.SACRIFICE_RESOURCES):
                yield walk.identity(offer), option.key
            yield from changed_in(option.then)


class AtSea(walk.Walk):
    """It takes each button for the hold too, and never comes to a move that has been replaced."""

    for_the_hold = 0

    def take_each_option(self, made, under=""):
        for menu, button in self.table.buttons(made):
            is_new = (
                menu.path.startswith(under)
                and (walk.identity(menu.offer), button.option.key) in self.left
            )
            if is_new and button.is_for_the_hold and not button.barred:
                before = walk.everything_stored()
                self.take(made, Chosen(menu.path, button.option.key, button.target))
                assert HeldAsset.objects.get(asset__name="Flagship").values["supply"] != 3
                walk.as_kira(self.kira, lambda act, her: undo(act))
                assert walk.everything_stored() == before
                self.for_the_hold += 1
        super().take_each_option(made, under)

    def take(self, made, chosen):
        super().take(made, chosen)
        assert not MoveMade.objects.filter(key__in=REPLACED).exists()
