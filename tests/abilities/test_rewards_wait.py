import pytest

from campaigns.play.story import what_next

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


@pytest.mark.parametrize(
    ("how", "sent"),
    [
        ("reroll", {"first": 1}),
        ("replace", {"first": 1}),
        ("add", {"adds": 1}),
        ("count-as", {"outcome": "weak_hit"}),
    ],
)
def test_a_reward_waits_however_the_miss_became_a_hit(holding, table, how, sent):
    kira = holding("companion/combat_bot", 2)
    roll = kira.roll("compel", "Combat Bot", die=1, first=6, second=10)
    assert roll.outcome == "miss"

    table.revise(roll, how, **sent)

    assert roll.outcome == "weak_hit"
    assert [move.name for move in what_next.waiting(kira.me).moves] == ["Compel"]
