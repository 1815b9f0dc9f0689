import pytest

from forge.rules.refusal import Refusal


def start(table, segments=6):
    table.post(table.owner, "tracks:start-clock", name="The blockade", segments=segments)
    return table.watch(table.campaign.clocks.get())


@pytest.mark.parametrize("segments", [4, 6, 8, 10])
def test_a_clock_fills_to_its_size_and_empties_to_zero(table, segments):
    clock = start(table, segments)

    table.post(table.owner, "tracks:advance-clock", clock, by=11)
    assert clock.filled == segments
    table.post(table.owner, "tracks:advance-clock", clock, by=-11)
    assert clock.filled == 0


def test_no_other_size_is_allowed(table):
    with pytest.raises(Refusal, match="Segments"):
        start(table, 5)


@pytest.mark.parametrize(("rolled", "filled"), [(75, 1), (76, 0), (33, 2), (88, 0)])
def test_the_oracle_fills_one_on_a_yes_and_two_on_a_matched_yes(table, starforged, rolled, filled):
    clock = start(table)

    table.dice.will_roll(rolled)
    table.post(table.owner, "moves:ask-about-clock", clock, odds="likely")

    assert clock.filled == filled


def test_removing_a_clock_can_be_undone(table):
    clock = start(table)
    table.post(table.owner, "tracks:advance-clock", clock, by=2)

    table.post(table.owner, "tracks:remove-clock", clock)
    assert not table.campaign.clocks.exists()
    table.undo(table.owner)

    assert table.campaign.clocks.get().filled == 2


def test_a_tension_clock_stays_with_its_scene(table):
    scene = table.track(table.character(), kind="scene")

    with pytest.raises(Refusal, match="ends with its scene"):
        table.post(table.owner, "tracks:remove-clock", scene.clock)
