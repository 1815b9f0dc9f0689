import pytest

from forge.rules import action_odds, progress_odds


def out_of(ways, odds):
    return tuple(odds[outcome] * ways for outcome in ("strong_hit", "weak_hit", "miss"))


@pytest.mark.parametrize(
    ("situation", "ways"),
    [
        ({"bonus": 0}, (55, 190, 355)),
        ({"bonus": 1}, (91, 238, 271)),
        ({"bonus": 2}, (139, 262, 199)),
        ({"bonus": 3}, (199, 262, 139)),
        ({"bonus": 4}, (271, 238, 91)),
        ({"bonus": 5}, (336, 208, 56)),
        ({"bonus": 2, "momentum": -3}, (124, 232, 244)),
        ({"bonus": 2, "momentum": 7}, (139, 262, 199)),
        ({"bonus": 2, "momentum": 7, "burn": True}, (229, 282, 89)),
    ],
)
def test_action_odds(situation, ways):
    assert out_of(600, action_odds(**situation)) == ways


@pytest.mark.parametrize(("ticks", "ways"), [(24, (25, 50, 25)), (40, (81, 18, 1))])
def test_progress_odds(ticks, ways):
    assert out_of(100, progress_odds(ticks=ticks)) == ways
