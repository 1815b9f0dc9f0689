"""The walk, for Delve's moves, in its own game and in one that borrows them."""

import pytest

from forge.library.models import Move
from forge.library.pack_rules import is_forges_own
from tests.delving.conftest import BARROW, HAUNTED
from tests.moves.outcomes import test_every_move as walk
from tests.moves.outcomes.ironsworn.test_every_move import with_an_unlisted_stat
from tests.moves.outcomes.playing import Player

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


@pytest.mark.parametrize("who", ["kira", "spacer"])
def test_every_option_can_be_drawn_taken_and_undone(request, table, who):
    character = request.getfixturevalue(who)
    ally = table.ally()
    table.track(character, ally, kind="site", ticks=20, theme=HAUNTED, domain=BARROW)
    table.track(character, kind="vow", threat="The Grey Host")
    table.client(character)
    moves = [move for move in Move.objects.filter(pack__key="delve") if not is_forges_own(move)]
    assert len(moves) == 11

    left = {}
    for move in moves:
        one = walk.Walk(Player(table), character, move)
        for circumstances in (walk.as_things_are, with_an_unlisted_stat):
            one.through(circumstances)
        if one.left:
            left[move.name] = sorted(key for _, key in one.left)

    # These two are offered to allies alone.
    assert left == {"Find an Opportunity": ["act"], "Take a Hiatus": ["rest"]}
