import pytest

from forge.rules.refusal import Refusal
from tests.moves.outcomes.playing import (
    MISS,
    STRONG,
    WEAK,
)

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

OVERCOME = "threshold/overcome_destruction"

thresholds = pytest.mark.parametrize(
    ("move", "burden"),
    [("threshold/face_death", "doomed"), ("threshold/face_desolation", "tormented")],
)


@thresholds
def test_coming_back_marks_a_burden_and_opens_an_extreme_vow(table, play, move, burden):
    kira = table.character(momentum=10)

    response = table.take(play.roll(kira, move, "heart", WEAK), "return")

    assert (kira.impacts, kira.momentum) == ([burden], 9)
    assert "swear_an_iron_vow&rank=4" in response.url


@thresholds
def test_a_miss_is_the_end_of_the_character(table, play, move, burden):
    kira = table.character()

    play.take(kira, move, "heart", MISS)

    assert kira.retired


def test_a_lost_ship_gives_a_point_a_marked_ability_to_spend_only_on_vehicles(table, play):
    kira = table.character(bonds=20)
    table.asset(kira, "command_vehicle/starship", marked=(0, 1))
    table.asset(kira, "module/medbay", marked=(0, 1, 2))
    table.asset(kira, "support_vehicle/skiff")
    table.do(kira, "characters:step-experience", by=-10)

    play.take(kira, OVERCOME, "bonds", STRONG, "take", "docked", "accept")
    assert (kira.assets.count(), kira.windfall, kira.impacts) == (0, 6, [])

    with pytest.raises(Refusal, match="costs 3 experience, and you have 0"):
        table.do(kira, "characters:gain-asset", asset="asset:starforged/path/ace")
    table.do(kira, "characters:gain-asset", asset="asset:starforged/command_vehicle/starship")
    assert (kira.windfall, kira.aboard.asset.name) == (3, "Starship")


@pytest.mark.parametrize(("outcome", "failure_ticks"), [(WEAK, 5), (MISS, 8)])
def test_help_at_a_cost_marks_indebted_and_gives_at_least_three(
    table, play, outcome, failure_ticks
):
    kira = table.character(bonds=20, failure_ticks=5)
    table.asset(kira, "command_vehicle/starship")

    play.take(kira, OVERCOME, "bonds", outcome, "take", "accept")

    assert (kira.windfall, kira.impacts, kira.failure_ticks) == (3, ["indebted"], failure_ticks)
