"""Only the result that the character has to live with marks the track."""

import pytest

from campaigns.moves.models import FailureMark
from forge.rules.refusal import Refusal

MISS = {"die": 1, "challenge": (9, 10)}
HIT = {"die": 6, "challenge": (1, 2)}


@pytest.fixture
def kira(table):
    return table.character(wits=2, momentum=7, failure_ticks=5)


@pytest.fixture
def vow(table, kira):
    return table.track(kira, ticks=16)


@pytest.mark.parametrize("challenge", [(9, 10), (9, 9)])
@pytest.mark.parametrize("move", [None, "adventure/face_danger"])
def test_an_action_miss_marks_one_tick(starforged, table, kira, move, challenge):
    roll = table.roll(kira, "wits", move=move, die=1, challenge=challenge)

    assert kira.failure_ticks == 6
    assert list(roll.marks.values_list("character", "ticks")) == [(kira.pk, 1)]


def test_a_progress_miss_marks_three(table, kira, vow):
    table.roll(kira, vow, challenge=(4, 9))

    assert kira.failure_ticks == 8


@pytest.mark.parametrize(("challenge", "outcome"), [((1, 2), "strong_hit"), ((1, 9), "weak_hit")])
def test_a_hit_marks_nothing(table, kira, challenge, outcome):
    roll = table.roll(kira, "wits", die=3, challenge=challenge)

    assert (roll.outcome, kira.failure_ticks) == (outcome, 5)


def test_an_oracle_roll_marks_nothing(starforged, table, kira):
    table.dice.will_roll(100)

    made = table.make(kira, "fate/ask_the_oracle", "likely")

    assert (made.entry.oracle_rolls.get().text, kira.failure_ticks) == ("No", 5)


def test_burning_momentum_into_a_hit_takes_the_tick_back(table, kira):
    roll = table.roll(kira, "wits", die=2, challenge=(5, 9))
    assert kira.failure_ticks == 6

    table.burn_momentum(roll)
    assert (roll.outcome, kira.failure_ticks, kira.momentum) == ("weak_hit", 5, 2)


def test_an_action_miss_rerolled_to_a_hit_marks_nothing(table, kira):
    table.reroll(table.roll(kira, "wits", **MISS), **HIT)

    assert kira.failure_ticks == 5


def test_a_progress_miss_rerolled_to_a_hit_marks_nothing(table, kira, vow):
    table.reroll(table.roll(kira, vow, challenge=(4, 9)), challenge=(3, None))

    assert kira.failure_ticks == 5


def test_a_miss_rerolled_to_another_miss_marks_once(table, kira):
    table.reroll(table.roll(kira, "wits", **MISS), die=2)

    assert kira.failure_ticks == 6


def test_a_hit_rerolled_to_a_miss_marks(table, kira):
    table.reroll(table.roll(kira, "wits", **HIT), **MISS)

    assert kira.failure_ticks == 6


def test_a_hit_counted_as_a_miss_marks(table, kira):
    table.revise(table.roll(kira, "wits", **HIT), "count-as", outcome="miss")

    assert kira.failure_ticks == 6


def test_the_track_stops_at_forty(table):
    kira = table.character(failure_ticks=39)

    table.roll(kira, table.track(kira), challenge=(4, 9))

    assert kira.failure_ticks == 40


def test_only_the_ticks_that_fitted_are_taken_back(table):
    kira = table.character(failure_ticks=39)
    roll = table.roll(kira, table.track(kira, ticks=16), challenge=(4, 9))

    table.reroll(roll, challenge=(1, 2))

    assert kira.failure_ticks == 39


def test_undoing_a_miss_takes_its_tick_back(table, kira):
    table.roll(kira, "wits", **MISS)

    table.undo(kira)

    assert (kira.failure_ticks, kira.rolls.count()) == (5, 0)


def test_a_miss_sent_twice_marks_once(table, kira):
    for _ in range(2):
        table.roll(kira, "wits", token="one-click", **MISS)

    assert (kira.failure_ticks, kira.rolls.count()) == (6, 1)


def test_a_progress_miss_marks_two_in_the_delve_variant(table, kira, vow):
    table.house_rules(failure_variant="delve")

    table.roll(kira, vow, challenge=(4, 9))

    assert kira.failure_ticks == 7


def test_its_boxes_earn_no_experience(table):
    assert table.character(failure_ticks=40).experience == 0


def switch_track(table, *, on):
    rules = {"failure_variant": "starforged", "aided_miss": "ask", "vocabulary": "hits"}
    table.post(
        table.owner, "play:house-rules", name="Embers", failure_track="on" if on else None, **rules
    )


def test_switched_on_part_way_it_starts_empty(table):
    switch_track(table, on=False)
    kira = table.character()
    old_miss = table.roll(kira, "wits", **MISS)

    switch_track(table, on=True)
    table.reroll(old_miss, die=2)
    assert kira.failure_ticks == 0

    table.roll(kira, "wits", **MISS)
    assert kira.failure_ticks == 1


def test_switched_off_its_ticks_are_kept_and_hidden(table, kira):
    switch_track(table, on=False)
    table.roll(kira, "wits", **MISS)
    assert '<section id="failure-track" hidden>' in table.page(kira)

    switch_track(table, on=True)
    assert 'data-ticks="5"' in table.page(kira)


def test_the_ticks_can_be_corrected_by_hand(table, kira):
    table.do(kira, "moves:set-failure", ticks=17)
    table.do(kira, "moves:step-failure", by=-1)

    assert kira.failure_ticks == 16
    assert [mark.ticks for mark in kira.failure_marks.all()] == [5, 12, -1]


@pytest.mark.parametrize("ticks", [41, -1, "six"])
def test_a_correction_must_fit_the_track(table, kira, ticks):
    with pytest.raises(Refusal, match="Ticks: this must be a whole number from 0 to 40"):
        table.do(kira, "moves:set-failure", ticks=ticks)


def test_a_tick_that_was_rubbed_out_by_hand_is_not_taken_back_again(table, kira):
    roll = table.roll(kira, "wits", die=2, challenge=(5, 9))
    table.do(kira, "moves:set-failure", ticks=0)

    table.burn_momentum(roll)

    assert kira.failure_ticks == sum(mark.ticks for mark in FailureMark.objects.all()) == 0


def test_each_tick_can_be_traced_to_its_roll(table, kira):
    roll = table.roll(kira, "wits", **MISS)

    panel = table.page(kira, open="failure").partition("Where the ticks came from")[2]

    assert table.url("moves:roll", roll) in panel
