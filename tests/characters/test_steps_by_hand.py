"""A meter or momentum is set in one click, and steps in a row read as one line."""

import pytest

from campaigns.characters.actions.by_hand import LONGEST_RUN
from forge.rules.refusal import Refusal


def lines(table):
    return [entry.text for entry in table.campaign.entries.standing().in_stream()]


def step(table, character, meter, *steps):
    for by in steps:
        table.do(character, "characters:step-meter", meter, by=by)


def test_a_meter_or_momentum_is_set_to_any_value_in_one_click(table):
    kira = table.character(impacts=["shaken"], spirit=1)

    for _twice in range(2):
        table.do(kira, "characters:set-meter", "health", to=2)
    table.do(kira, "characters:set-meter", "supply", to=0)
    table.do(kira, "characters:set-momentum", to=-6)
    table.do(kira, "characters:set-momentum", to=10)

    assert (kira.health, table.campaign.supply, kira.momentum) == (2, 0, 9)
    assert lines(table) == ["Health 5 → 2.", "Supply 5 → 0.", "Momentum +2 → +9."]
    for to, why in ((4, "can’t raise spirit while shaken"), (6, "5"), ("x", "whole number")):
        with pytest.raises(Refusal, match=why):
            table.do(kira, "characters:set-meter", "spirit", to=to)
    assert kira.spirit == 1


def test_steps_in_a_row_are_one_line_in_the_log_and_the_book_and_are_undone_one_by_one(table):
    kira = table.character()

    step(table, kira, "health", -1, -1, -1)

    for url in (table.url("journal:log"), table.url("journal:print") + "?detail=everything"):
        text = table.client(kira).get(url).getvalue().decode()
        assert "Health 5 → 2." in text
        assert not any(line in text for line in ("Health 5 → 4.", "Health 5 → 3."))
    for health, left in ((3, ["Health 5 → 3."]), (4, ["Health 5 → 4."]), (5, [])):
        table.undo(kira)
        assert (kira.health, lines(table)) == (health, left)


def test_anything_between_two_steps_or_another_hand_begins_a_new_line(table):
    kira, tomas = table.character(), table.ally()

    step(table, kira, "supply", -1)
    step(table, tomas, "supply", -1)
    step(table, kira, "supply", -1)
    step(table, kira, "health", -1)
    table.post(kira, "journal:write", text="It bites again.")
    step(table, kira, "health", -1, 1, 1, 1)

    assert lines(table) == [
        *("Supply 5 → 4.", "Supply 4 → 3.", "Supply 3 → 2."),
        *("Health 5 → 4.", "It bites again.", "Health 4 → 5."),
    ]


def test_a_very_long_run_goes_on_in_a_new_line_that_is_still_true(table):
    kira = table.character(health=3)

    step(table, kira, "health", -1, *[1, -1] * (LONGEST_RUN // 2), -1)

    assert lines(table) == ["Health stays at 3.", "Health 3 → 1."]
