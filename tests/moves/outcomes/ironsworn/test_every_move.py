"""The walk, for Ironsworn's moves."""

import pytest

from campaigns.characters.models import Character, HeldAsset
from forge.library.models import Move
from forge.rules import Outcome
from forge.rules.ironsworn.moves import MOVES
from tests.moves.outcomes import test_every_move as walk

CATEGORIES = sorted({key.split("/")[1] for key in MOVES})

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def set_the_scene(table):
    kira = table.character()
    table.ally()
    for kind in ("vow", "expedition", "fight"):
        table.track(kira, kind=kind, ticks=20)
    table.asset(kira, "companion/hound", health=2)
    kira.named_bonds.create(name="Ravencliff", ticks=20)
    table.client(kira)
    return kira


def worn_out_in_a_fight(kira):
    debilities = ["cursed", "tormented"]
    Character.objects.update(health=0, spirit=0, impacts=debilities, position="in_control")
    HeldAsset.objects.update(values={"health": 0})
    return {}


def in_need_of_care(kira):
    Character.objects.update(impacts=["wounded", "shaken"], apart=True, unprepared=True)
    return {}


def with_an_unlisted_stat(kira):
    return {"approach": -1}


def test_each_result_of_each_move_is_declared_if_only_as_story(table, ironsworn):
    moves = Move.objects.filter(pack=ironsworn)
    assert (moves.filter(asset=None).count(), moves.exclude(asset=None).count()) == (35, 23)
    assert {move.key for move in moves} == MOVES.keys()
    for move in moves:
        parts = ["opening"] if move.roll_type == Move.RollType.NONE else Outcome
        assert all(getattr(MOVES[move.key], part) is not None for part in parts), move.key
    game = table.campaign.game
    suggested = {key for one in game.suggestions for key in one.moves}
    assert all(map(table.campaign.shelf.move, game.moves_led_to | suggested))


@pytest.mark.parametrize("category", CATEGORIES)
def test_every_option_can_be_drawn_taken_and_undone(table, play, category):
    kira = set_the_scene(table)
    every = (walk.as_things_are, worn_out_in_a_fight, in_need_of_care, with_an_unlisted_stat)
    for move in Move.objects.filter(key__in=MOVES, key__contains=f"classic/{category}/"):
        one = walk.Walk(play, kira, move)
        for circumstances in every:
            one.through(circumstances)
            if move.asset:
                one.through(circumstances, marked=[move.ability_position])
        # The walk's every miss has a 1 on its action die, which kills a companion.
        unreached = ["take"] if move.key.endswith("companion_endure_harm") else []
        assert sorted(key for _, key in one.left) == unreached, move.key
