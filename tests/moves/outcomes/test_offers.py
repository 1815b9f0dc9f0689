import pytest
from django.http import Http404

from forge.library.models import Pack
from forge.rules.refusal import Refusal
from tests.fixtures.table import Table
from tests.library import packs
from tests.moves.outcomes.playing import (
    MISS,
    STRONG,
    WEAK,
)

SECURE = "adventure/secure_an_advantage"


def test_choose_two_allows_two_different_options_and_no_third(table, play):
    kira = table.character()
    table.track(kira, kind="fight")
    roll = play.take(kira, "combat/gain_ground", "edge", STRONG, "momentum")

    with pytest.raises(Refusal, match="not on offer"):
        table.take(roll, "momentum")
    table.take(roll, "next_move")
    with pytest.raises(Refusal, match="not on offer"):
        table.take(roll, "progress")


def test_a_barred_option_is_disabled_with_its_reason_and_refused(table, play):
    kira = table.character(health=0, impacts=["wounded"])
    roll = play.roll(kira, "suffer/endure_harm", "highest", STRONG)

    assert "disabled>+1 health <small>Not while wounded.</small>" in table.page(kira)
    with pytest.raises(Refusal, match="Not while wounded"):
        table.take(roll, "recover")


def test_the_plus_one_waits_through_a_progress_move_and_is_used_once(table, play):
    kira = table.character()
    play.take(kira, SECURE, "wits", WEAK, "next_move")

    progress = table.roll(kira, table.track(kira, ticks=24), challenge=(6, 7))
    assert (progress.latest.result.score, kira.next_move_adds) == (6, 1)

    assert [table.roll(kira, "wits").latest.adds for _ in range(2)] == [1, 0]


def test_an_outcome_not_yet_taken_stays_in_the_log(table, play):
    kira = table.character(momentum=2)
    old = play.roll(kira, "adventure/gather_information", "wits", STRONG)
    for _ in range(4):
        table.roll(kira, "wits")

    assert "Outcome not yet taken" in table.page(kira)
    table.take(old)
    assert kira.momentum == 4


def test_an_ally_cannot_take_your_outcome_and_another_campaign_cannot_find_it(table, play):
    roll = play.roll(table.character(), SECURE, "wits", STRONG)
    elsewhere = Table(table.dice)

    with pytest.raises(Refusal, match="not on offer"):
        table.take(roll, by=table.ally())
    with pytest.raises(Http404):
        elsewhere.do(
            elsewhere.character(), "moves:take-outcome", roll.move, offer="0", option="take"
        )


def expansion(table, pack, category, **moves):
    packs.load(packs.pack(pack, moves=packs.group(category, **moves)))
    table.campaign.packs.create(pack=Pack.objects.get(key=pack))


def rolled_with_wits(name, **more):
    condition = {"roll_options": [{"using": "stat", "stat": "wits"}]}
    return {
        "name": name,
        "roll_type": "action_roll",
        "text": "Roll +wits.",
        "trigger": {"text": "When you try", "conditions": [condition]},
        "outcomes": {o: {"text": f"The text of a {o}."} for o in (STRONG, WEAK, MISS)},
        **more,
    }


def test_a_move_with_nothing_declared_rolls_shows_its_text_and_marks_failure(table, play):
    kira = table.character(failure_ticks=5)
    expansion(table, "drift", "odd", dowse=rolled_with_wits("Dowse"))

    roll = play.roll(kira, "move:drift/odd/dowse", "wits", MISS)

    assert "The text of a miss." in table.page(kira)
    assert (kira.failure_ticks, play.offered(roll)) == (6, [])


def test_an_unknown_replacement_is_not_given_its_originals_numbers(table, play):
    replaces = ["move:starforged/adventure/gather_information"]
    expansion(table, "drift", "odd", dowse=rolled_with_wits("Dowse", replaces=replaces))

    roll = play.roll(table.character(), "adventure/gather_information", "wits", STRONG)

    assert (roll.name, play.offered(roll)) == ("Dowse", [])


def test_a_sojourn_leads_to_the_repair_of_sundered_isles_with_its_own_points(table, play):
    kira = table.character()
    repair = rolled_with_wits("Repair", replaces=["move:starforged/recover/repair"])
    expansion(table, "sundered_isles", "recover", repair=repair)

    play.take(kira, "recover/sojourn", "heart", STRONG, "repair")
    table.take(table.current_roll(kira), "facility")

    assert play.last("move:sundered_isles/recover/repair").points == 7
