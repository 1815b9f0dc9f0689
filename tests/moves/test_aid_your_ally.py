import pytest

from forge.rules.refusal import Refusal

MISS = {"die": 1, "challenge": (5, 9)}
STRONG_HIT = {"die": 6, "challenge": (1, 2)}
WEAK_HIT = {"die": 6, "challenge": (1, 10)}


@pytest.fixture
def kira(starforged, table):
    return table.character(momentum=7, failure_ticks=5)


@pytest.fixture
def tomas(table):
    return table.ally(failure_ticks=5)


def aid(table, helper, ally, move="adventure/secure_an_advantage", **dice):
    return table.roll(helper, "wits", move=move, aided=ally, **dice)


def answer(table, ally, roll, *, marks):
    table.do(ally, "moves:answer-aided-miss", roll, on="1" if marks else None)


def test_a_hits_benefits_go_to_the_ally(table, kira, tomas):
    table.take(aid(table, kira, tomas, **STRONG_HIT))

    assert (tomas.momentum, tomas.next_move_adds) == (4, 1)
    assert (kira.momentum, kira.next_move_adds) == (7, 0)


@pytest.mark.parametrize(("dice", "helper"), [(STRONG_HIT, "in_control"), (WEAK_HIT, "bad_spot")])
def test_gaining_ground_for_an_ally_puts_them_in_control(table, kira, tomas, dice, helper):
    table.take(aid(table, kira, tomas, "combat/gain_ground", **dice), "momentum")

    assert (tomas.position, tomas.momentum, kira.position) == ("in_control", 4, helper)


def test_a_miss_marks_the_helper_and_asks_the_ally(table, kira, tomas):
    roll = aid(table, kira, tomas, **MISS)
    assert (kira.failure_ticks, tomas.failure_ticks) == (6, 5)
    assert "Kira failed while aiding Tomas" in table.page(tomas)
    assert "failed while aiding" not in table.page(kira)

    answer(table, tomas, roll, marks=True)

    assert tomas.failure_ticks == 6
    with pytest.raises(Refusal, match="has been answered"):
        answer(table, tomas, roll, marks=True)


def test_the_ally_may_decline(table, kira, tomas):
    answer(table, tomas, aid(table, kira, tomas, **MISS), marks=False)

    assert tomas.failure_ticks == 5
    assert "failed while aiding" not in table.page(tomas)


@pytest.mark.parametrize(("rule", "ticks"), [("both", 6), ("helper", 5)])
def test_a_campaign_can_settle_it_without_asking(table, kira, tomas, rule, ticks):
    table.house_rules(aided_miss=rule)

    roll = aid(table, kira, tomas, **MISS)

    assert (kira.failure_ticks, tomas.failure_ticks, roll.asks_aided) == (6, ticks, False)


def test_if_the_miss_becomes_a_hit_both_ticks_go(table, kira, tomas):
    roll = aid(table, kira, tomas, **MISS)
    answer(table, tomas, roll, marks=True)

    table.burn_momentum(roll)

    assert (kira.failure_ticks, tomas.failure_ticks) == (5, 5)


def test_if_the_miss_becomes_a_hit_the_question_goes(table, kira, tomas):
    roll = aid(table, kira, tomas, **MISS)

    table.burn_momentum(roll)

    with pytest.raises(Refusal, match="no longer a miss"):
        answer(table, tomas, roll, marks=True)


def test_a_track_cleared_in_the_meantime_stays_at_zero(table, kira):
    table.house_rules(aided_miss="both")
    tomas = table.ally(failure_ticks=23)
    roll = aid(table, kira, tomas, **MISS)
    table.learn(tomas, challenge=(2, 9))

    table.burn_momentum(roll)

    assert tomas.failure_ticks == sum(mark.ticks for mark in tomas.failure_marks.all()) == 0


def test_an_allys_miss_on_a_shared_vow_marks_only_them(table, kira, tomas):
    table.roll(tomas, table.track(kira, tomas), challenge=(5, 9))

    assert (kira.failure_ticks, tomas.failure_ticks) == (5, 8)


def test_nobody_aids_themselves(table, kira, tomas):
    with pytest.raises(Refusal, match="not an ally"):
        aid(table, kira, kira, **MISS)
