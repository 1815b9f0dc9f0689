import pytest

from forge.rules import legacies
from forge.rules.tracks import Rank, boxes, mark_progress


def test_progress_is_marked_by_rank():
    assert [mark_progress(0, rank) for rank in Rank] == [12, 8, 4, 2, 1]


def test_a_full_track_stays_full():
    assert mark_progress(36, Rank.TROUBLESOME) == 40


def test_ticks_fill_one_box_after_another():
    assert boxes(11) == [4, 4, 3, 0, 0, 0, 0, 0, 0, 0]


def test_legacy_rewards_by_rank():
    assert [legacies.reward(rank) for rank in Rank] == [1, 2, 4, 8, 12]
    assert [legacies.reward(rank, one_rank_lower=True) for rank in Rank] == [0, 1, 2, 4, 8]


@pytest.mark.parametrize(("ticks", "experience"), [(3, 0), (4, 2), (40, 20), (48, 22), (80, 30)])
def test_legacy_boxes_earn_two_experience_and_then_one(ticks, experience):
    assert legacies.experience_earned(ticks) == experience


def test_a_filled_legacy_starts_again_and_rolls_as_a_ten():
    assert (legacies.ticks_showing(48), legacies.ticks_rolled(48)) == (8, 40)
