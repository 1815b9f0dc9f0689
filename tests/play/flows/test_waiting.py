"""Nothing owed is lost."""

import pytest

from campaigns.moves.models import MoveMade
from campaigns.play.story import what_next
from forge.rules.refusal import Refusal
from tests.moves.outcomes.playing import MISS, STRONG, WEAK

DANGER = "adventure/face_danger"


def waiting(character):
    return [move.name for move in what_next.waiting(character).moves]


def test_the_second_of_two_suffer_moves_waits_however_long_the_story_goes_on(table, play):
    kira = table.character()
    roll = play.take(
        kira, "exploration/set_a_course", "supply", WEAK, "suffer_twice", "lose_momentum"
    )
    play.take(kira, DANGER, "wits", STRONG)
    for n in range(25):
        table.post(kira, "journal:write", text=f"Day {n}.")

    page = table.page(kira)
    assert f'id="entry-{roll.entry_id}"' not in page
    assert f"open=outcome&amp;id={roll.move_id}" in page
    assert waiting(kira) == ["Set a Course"]

    table.take(roll, "sacrifice_resources")
    assert waiting(kira) == []


def test_what_is_told_in_the_story_is_closed_printed_and_undone(table, play):
    kira = table.character()
    roll = play.roll(kira, DANGER, "wits", MISS)

    table.do(kira, "moves:tell-in-story", roll.move)

    assert (waiting(kira), play.offered(roll), roll.is_open) == ([], [], False)
    assert (
        "Told in the story"
        in table.client(kira).get(table.url("journal:markdown")).getvalue().decode()
    )
    with pytest.raises(Refusal, match="Nothing of that move is waiting"):
        table.do(kira, "moves:tell-in-story", roll.move)
    table.undo(kira)
    assert (waiting(kira), play.offered(roll)) == (["Face Danger"], ["take"])


def test_a_long_list_is_cut_short_and_can_be_cleared_as_far_as_it_was_seen(table, play):
    kira = table.character()
    *_older, seen, unseen = [play.roll(kira, DANGER, "wits", STRONG) for _ in range(10)]
    assert "Waiting (8+)" in table.page(kira)

    table.do(kira, "moves:tell-all-in-story", up_to=seen.move)

    assert list(MoveMade.objects.filter(waiting=True)) == [unseen.move]


def test_a_lesson_waits_for_its_choice_or_its_wrong_path(table, play):
    kira = table.character(failure_ticks=24)
    lesson = table.learn(kira, challenge=(1, 9))
    assert waiting(kira) == []

    table.reroll(lesson.roll, challenge=(9, 9))
    assert waiting(kira) == ["Learn from Your Failures"]
    assert "What path does" in play.panel(kira, "outcome", id=lesson.roll.move_id)
    table.do(kira, "moves:write-wrong-path", lesson, text="Trust nobody.")
    assert waiting(kira) == []

    table.do(kira, "moves:set-failure", ticks=24)
    lesson = table.learn(kira, challenge=(1, 2))
    table.do(kira, "moves:tell-in-story", lesson.roll.move)
    assert (waiting(kira), lesson.awaits_choice) == ([], False)


def test_a_move_from_before_the_list_is_not_in_it_but_keeps_its_buttons(table, play):
    kira = table.character()
    roll = play.roll(kira, DANGER, "wits", MISS)
    MoveMade.objects.update(waiting=MoveMade._meta.get_field("waiting").default)

    assert (waiting(kira), play.offered(roll)) == ([], ["take"])
