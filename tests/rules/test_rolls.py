from dataclasses import replace
from itertools import product

import pytest

from forge.rules import Outcome, action_roll, progress_roll

D10 = range(1, 11)


@pytest.mark.parametrize(
    ("die", "bonus", "momentum", "challenge", "score", "outcome", "notes"),
    [
        (4, 2, +2, (5, 3), 6, "strong_hit", set()),
        (4, 2, +2, (6, 3), 6, "weak_hit", set()),
        (3, 2, +2, (5, 5), 5, "miss", {"match"}),
        (6, 6, +2, (10, 3), 10, "weak_hit", {"capped"}),
        (6, 6, +2, (10, 10), 10, "miss", {"capped", "match"}),
        (3, 2, -3, (1, 3), 2, "weak_hit", {"cancelled"}),
        (6, 6, -6, (5, 6), 6, "weak_hit", {"cancelled"}),
        (4, 2, -3, (1, 3), 6, "strong_hit", set()),
    ],
)
def test_action_roll(die, bonus, momentum, challenge, score, outcome, notes):
    roll = action_roll(die=die, challenge=challenge, bonus=bonus, momentum=momentum)

    assert (roll.score, roll.outcome) == (score, outcome)
    assert {note for note in ("match", "capped", "cancelled") if getattr(roll, note)} == notes


def read(score, a, b):
    if score > max(a, b):
        return "strong_hit"
    return "weak_hit" if score > min(a, b) else "miss"


def test_every_fall_of_the_action_dice_at_every_bonus_and_momentum():
    for die, a, b, bonus, momentum in product(range(1, 7), D10, D10, range(-1, 12), range(-6, 11)):
        counted = 0 if momentum < 0 and abs(momentum) == die else die
        score = min(counted + bonus, 10)

        roll = action_roll(die=die, challenge=(a, b), bonus=bonus, momentum=momentum)

        assert (roll.score, roll.outcome, roll.match) == (score, read(score, a, b), a == b)


def test_every_fall_of_the_challenge_dice_against_every_track():
    for ticks, a, b in product(range(41), D10, D10):
        roll = progress_roll(ticks=ticks, challenge=(a, b))

        score = ticks // 4
        assert (roll.score, roll.outcome, roll.match) == (score, read(score, a, b), a == b)


def test_a_progress_roll_counts_only_full_boxes():
    roll = progress_roll(ticks=27, challenge=(6, 5))

    assert (roll.score, roll.outcome) == (6, "weak_hit")


@pytest.mark.parametrize(
    ("challenge", "outcome"),
    [((2, 2), "strong_hit"), ((2, 3), "weak_hit"), ((2, 9), "miss"), ((9, 9), "miss")],
)
def test_a_bad_spot_lowers_every_result_but_a_strong_hit_with_a_match(challenge, outcome):
    assert progress_roll(ticks=24, challenge=challenge, bad_spot=True).outcome == outcome


@pytest.mark.parametrize(("die", "challenge"), [(7, (1, 1)), (0, (1, 1)), (1, (11, 1))])
def test_a_die_that_does_not_exist_is_an_error(die, challenge):
    with pytest.raises(ValueError, match="shows 1 to"):
        action_roll(die=die, challenge=challenge)


def test_burning_momentum_replaces_the_score():
    burned = action_roll(die=2, challenge=(5, 9), bonus=2, momentum=7).burning(7)

    assert (burned.score, burned.outcome) == (7, "weak_hit")


@pytest.mark.parametrize("momentum", [-6, 0, 4, 5])
def test_burning_is_offered_only_when_it_improves_the_result(momentum):
    assert action_roll(die=2, challenge=(5, 9), bonus=2).burning(momentum) is None


def test_burning_does_not_wash_out_a_result_that_an_asset_lowered():
    hit = action_roll(die=6, challenge=(2, 3), bonus=2)

    assert replace(hit, counted_as=Outcome.MISS).burning(7) is None
