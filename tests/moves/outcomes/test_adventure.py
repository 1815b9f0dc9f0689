import pytest

from campaigns.moves.models import OracleRoll
from tests.moves.outcomes.playing import (
    MISS,
    STRONG,
    WEAK,
)


@pytest.mark.parametrize(
    ("move", "stat", "outcome", "gained"),
    [
        ("face_danger", "edge", STRONG, 1),
        ("gather_information", "wits", STRONG, 2),
        ("gather_information", "wits", WEAK, 1),
        ("compel", "heart", STRONG, 1),
        ("check_your_gear", "supply", STRONG, 1),
    ],
)
def test_a_hit_gives_its_momentum(table, play, move, stat, outcome, gained):
    kira = table.character(momentum=2)

    play.take(kira, f"adventure/{move}", stat, outcome)

    assert kira.momentum == 2 + gained


@pytest.mark.parametrize(
    ("suffer", "left"),
    [
        ("endure_harm", (4, 5, 5, 2)),
        ("endure_stress", (5, 4, 5, 2)),
        ("sacrifice_resources", (5, 5, 4, 2)),
        ("lose_momentum", (5, 5, 5, 1)),
    ],
)
def test_face_danger_on_a_weak_hit_costs_one_of_something(table, play, suffer, left):
    kira = table.character(momentum=2)

    play.take(kira, "adventure/face_danger", "edge", WEAK, suffer)

    assert (kira.health, kira.spirit, table.campaign.supply, kira.momentum) == left


def test_secure_an_advantage_on_a_strong_hit_takes_both(table, play):
    kira = table.character(momentum=2)

    play.take(kira, "adventure/secure_an_advantage", "wits", STRONG)

    assert (kira.momentum, kira.next_move_adds) == (4, 1)


@pytest.mark.parametrize(("choice", "after"), [("momentum", (4, 0)), ("next_move", (2, 1))])
def test_secure_an_advantage_on_a_weak_hit_chooses_one(table, play, choice, after):
    kira = table.character(momentum=2)

    roll = play.take(kira, "adventure/secure_an_advantage", "wits", WEAK, choice)

    assert (kira.momentum, kira.next_move_adds) == after
    assert play.offered(roll) == []


@pytest.mark.parametrize(("choice", "after"), [("supply", (4, 2)), ("momentum", (5, 0))])
def test_check_your_gear_on_a_weak_hit_costs_supply_or_momentum(table, play, choice, after):
    kira = table.character(momentum=2)

    play.take(kira, "adventure/check_your_gear", "supply", WEAK, choice)

    assert (table.campaign.supply, kira.momentum) == after


def test_a_miss_leads_to_paying_the_price_on_its_table_and_then_perhaps_a_loss(table, play):
    kira = table.character()

    play.take(kira, "adventure/compel", "heart", MISS)
    price = play.last("fate/pay_the_price")
    table.dice.will_roll(50)
    for option in ("table", "serious", "endure_stress"):
        table.take(price, option)

    assert (OracleRoll.objects.get().value, kira.spirit) == (50, 3)


@pytest.mark.parametrize(("rolled", "answer"), [(75, "Yes"), (76, "No")])
def test_ask_the_oracle_says_yes_to_a_likely_thing_up_to_75(table, play, rolled, answer):
    table.dice.will_roll(rolled)

    table.make(table.character(), "fate/ask_the_oracle", "likely")

    assert OracleRoll.objects.get().text == answer
