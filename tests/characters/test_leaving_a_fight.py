import pytest


@pytest.mark.parametrize("status", ["finished", "forsaken"])
def test_closing_the_last_objective_ends_the_bad_spot_until_that_is_undone(table, status):
    kira = table.character(position="bad_spot")
    first, last = (table.track(kira, kind="fight") for _ in range(2))

    table.post(kira, "characters:set-track-status", first, status=status)
    assert kira.position == "bad_spot"
    table.post(kira, "characters:set-track-status", last, status=status)
    assert kira.position == ""

    table.undo(kira)
    assert kira.position == "bad_spot"


def test_a_shared_objective_ends_the_fight_for_each_ally_who_has_no_other(table):
    kira, tomas, sela = (table.ally(position="bad_spot") for _ in range(3))
    table.track(sela, kind="fight")
    shared = table.track(kira, tomas, kind="fight")

    table.post(kira, "characters:set-track-status", shared, status="finished")

    assert [one.position for one in (kira, tomas, sela)] == ["", "", "bad_spot"]


def test_an_objective_made_personal_leaves_the_others_out_of_the_fight(table):
    kira, tomas = table.character(position="bad_spot"), table.ally(position="bad_spot")
    fight = table.track(kira, kind="fight", shared=True)

    table.post(kira, "characters:share-track", fight, on="")

    assert (kira.position, tomas.position) == ("bad_spot", "")


def test_a_position_in_a_fight_that_has_no_track_outlasts_other_tracks(table):
    kira, tomas = table.character(position="bad_spot"), table.ally()

    for who, track in ((kira, table.track(kira)), (tomas, table.track(tomas, kind="fight"))):
        table.post(who, "characters:set-track-status", track, status="finished")

    assert kira.position == "bad_spot"
