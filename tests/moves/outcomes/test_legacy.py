import pytest

from forge.rules.refusal import Refusal
from tests.moves.outcomes.playing import (
    EXTREME,
    MISS,
    STRONG,
    WEAK,
)

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

CONTINUE = "legacy/continue_a_legacy"


@pytest.fixture
def former(table):
    return table.character(name="Old Kira", retired=True, quests=20, bonds=24, discoveries=44)


def test_advancing_costs_three_for_an_asset_and_two_for_an_ability(table, play):
    kira = table.character(quests=12)

    table.do(kira, "characters:gain-asset", asset="asset:starforged/path/ace")
    assert kira.experience == 3
    table.do(kira, "characters:buy-ability", kira.assets.get(), 2)
    with pytest.raises(Refusal, match="costs 2 experience, and you have 1"):
        table.do(kira, "characters:buy-ability", kira.assets.get(), 1)

    assert (kira.assets.get().marked, kira.experience) == ([0, 2], 1)


def test_three_misses_on_a_former_characters_tracks_mark_no_failure(table, play, former):
    kira = table.character(failure_ticks=5)

    rolls = [
        play.roll(kira, CONTINUE, f"{former.pk}:{legacy}", MISS, match=True)
        for legacy in ("quests", "bonds", "discoveries")
    ]

    assert [roll.latest.result.score for roll in rolls] == [5, 6, 10]
    assert (kira.failure_ticks, former.failure_ticks) == (5, 0)
    assert all(play.offered(roll) == ["aftermath", "loyalties", "pandora"] for roll in rolls)


def test_a_strong_hit_inherits_a_path_with_its_marks_but_never_a_second_copy(table, play, former):
    kira, ace = table.character(), table.asset(former, "path/ace", marked=(0, 2))

    play.take(kira, CONTINUE, f"{former.pk}:quests", STRONG, "path")
    assert (ace.character, ace.marked, kira.experience) == (kira, [0, 2], 0)

    table.asset(former, "path/ace")
    again = play.roll(kira, CONTINUE, f"{former.pk}:bonds", STRONG)
    assert play.barred(again)["path"] == "You already have Ace."


def test_a_strong_hit_inherits_a_bond_or_the_ship_and_one_module(table, play, former):
    kira, ash = table.character(), table.track(former, kind="connection", bonded=True)
    for path in ("command_vehicle/starship", "module/medbay"):
        table.asset(former, path)

    play.take(kira, CONTINUE, f"{former.pk}:quests", STRONG, "connection")
    play.take(kira, CONTINUE, f"{former.pk}:bonds", STRONG, "ship", "gear")

    assert (kira.stakes.get().track, kira.assets.count()) == (ash, 2)


def test_seeing_a_vow_through_keeps_half_its_progress_and_hits_automatically(table, play, former):
    kira = table.character(momentum=2)
    table.track(former, rank=EXTREME, ticks=15)

    play.take(kira, CONTINUE, f"{former.pk}:quests", WEAK, "vow")
    table.take(table.current_roll(kira))

    vow = kira.stakes.get().track
    assert (vow.rank, vow.ticks, kira.momentum) == (EXTREME, 7, 4)


def test_an_old_friend_or_familiar_ground_marks_two_ticks(table, play, former):
    kira = table.character()
    table.track(former, kind="connection")

    play.take(kira, CONTINUE, f"{former.pk}:quests", WEAK, "rebuild")
    assert play.offered(table.current_roll(kira)) == ["connect"]
    ground = play.roll(kira, CONTINUE, f"{former.pk}:bonds", WEAK)
    table.take(ground, "ground", text="The old mine")
    table.take(ground)

    assert (kira.bonds, kira.discoveries) == (2, 2)
