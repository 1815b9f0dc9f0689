import pytest


def test_results_are_set_against_the_odds_of_those_very_rolls(table, journal):
    kira = table.character(wits=2, edge=3, momentum=7)
    table.burn_momentum(table.roll(kira, "wits", die=2, challenge=(5, 9)))
    table.roll(kira, "edge", die=6, challenge=(1, 2), adds=1)
    table.roll(table.ally(wits=2, momentum=-3), "wits", die=1, challenge=(9, 8))

    luck = journal.get(kira, "luck").context["luck"]
    assert (luck.total.rolls, luck.total.hits, luck.total.hits_kept) == (3, 1, 2)
    assert luck.total.predicted["miss"] == pytest.approx((199 + 91 + 244) / 600)
    assert [(name, tally.rolls) for name, tally in luck.by_stat.rows] == [
        ("+wits", 2),
        ("+edge", 1),
    ]
    assert journal.get(kira, "luck", character=kira.pk).context["luck"].total.rolls == 2


def test_the_moves_that_marked_the_most_ticks_taught_the_most(starforged, table, journal, kira):
    vow = table.track(kira)
    table.roll(kira, "wits", move="adventure/face_danger", die=1, challenge=(8, 9))
    table.roll(kira, vow, move="quest/fulfill_your_vow", challenge=(8, 9))
    ticks_by_move = journal.get(kira, "luck").context["ticks_by_move"]
    assert [(t.name, t.part, t.percent) for t in ticks_by_move] == [
        ("Fulfill Your Vow", 3, 75),
        ("Face Danger", 1, 25),
    ]


def test_the_track_is_charted_with_each_lesson(table, journal):
    kira = table.character(failure_ticks=23)
    table.roll(kira, "wits", die=1, challenge=(8, 9))
    table.learn(kira, challenge=(1, 9))
    table.roll(kira, "wits", die=1, challenge=(8, 9))
    [learner] = journal.get(kira, "luck").context["learners"]
    assert [(p.rolls, p.ticks, p.is_lesson) for p in learner.points] == [
        (0, 23, False),
        (1, 24, False),
        (2, 0, True),
        (3, 1, False),
    ]


def test_the_next_lesson_is_forecast_from_the_odds_and_then_from_play(table, journal, kira):
    assert "About <b>73 rolls</b>" in journal.read(kira, "luck")
    for _ in range(10):
        table.roll(kira, "wits", die=1, challenge=(8, 9))
    assert "About <b>22 rolls</b>" in journal.read(kira, "luck")


@pytest.mark.parametrize(
    ("variant", "from_failure", "whole"), [("starforged", 2, 8), ("delve", 3, 9)]
)
def test_a_lesson_counts_for_its_share_of_experience(table, journal, variant, from_failure, whole):
    table.house_rules(failure_variant=variant)
    kira = table.character(failure_ticks=24, quests=8, bonds=4)
    table.learn(kira, challenge=(1, 2))
    [share] = journal.get(kira, "luck").context["experience"]
    assert (share.part, share.whole) == (pytest.approx(from_failure), whole)


def test_a_campaign_without_the_failure_track_is_told_nothing_of_it(table, journal, kira):
    table.house_rules(failure_track=False)
    assert "lesson" not in journal.read(kira, "luck")


def test_a_character_from_elsewhere_is_not_found(journal, kira):
    assert journal.get(kira, "luck", character=kira.pk + 1).status_code == 404
