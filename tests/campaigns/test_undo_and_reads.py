"""Undo refuses where an ally's action read what it would take back, and only there."""

import json

import pytest

from campaigns.characters.actions.lives import create_character, edit_character
from campaigns.characters.crew import character_or_404
from campaigns.moves.models import Roll
from campaigns.play.house_rules import change_house_rules
from campaigns.tracks.models import Clock
from campaigns.write_path import log_migrations, stored_reads
from campaigns.write_path.act import perform
from forge.rules.refusal import Refusal
from tests.campaigns.test_log_migrations import apply, migration, todays_state
from tests.campaigns.undo_scene import STATS


@pytest.fixture
def kira(table):
    return table.character(momentum=10)


@pytest.fixture
def tomas(table):
    return table.ally()


@pytest.fixture
def ship(starforged, table, kira, tomas):
    ship = table.asset(kira, "command_vehicle/starship", integrity=4)
    table.campaign.characters.update(aboard=ship)
    return ship


@pytest.fixture(params=["recorded", "as 0.1 stored them"])
def refused(request, table):
    def check(who, by="Tomas"):
        if request.param != "recorded":
            forget_reads(table)
        with pytest.raises(Refusal, match=f"{by} has since built on it"):
            table.undo(who)

    return check


def forget_reads(table):
    for entry in table.campaign.entries.all():
        entry.relied_on = list(stored_reads.declared(entry.relied_on))
        entry.save()


def act(table, who, action):
    perform(table.campaign.pk, who.player, action)
    table.refresh()


def share_supply(table, kira, on):
    act(table, kira, lambda act: change_house_rules(act, {"shared_supply": on}))


def set_apart(table, who, apart):
    def edit(act):
        edit_character(act, character_or_404(act.campaign, who.pk), {"apart": apart})

    act(table, who, edit)


def step_supply(table, who, by):
    table.do(who, "characters:step-meter", "supply", by=by)


def test_a_milestone_on_a_full_vow_is_not_lost(table, kira, tomas, refused):
    vow = table.track(kira, tomas, rank=2, ticks=32)
    for who in (kira, tomas):
        table.post(who, "characters:mark-progress", vow, by=1)

    refused(kira)


def test_a_step_on_a_full_clock_is_not_lost(table, kira, tomas, refused):
    clock = Clock.objects.create(campaign=table.campaign, name="Doom", segments=4, filled=3)
    for who in (kira, tomas):
        table.post(who, "tracks:advance-clock", clock, by=1)

    refused(kira, by=tomas.player.username)


@pytest.mark.parametrize(("supply", "by"), [(4, 1), (1, -1)])
def test_a_step_at_either_end_of_supply_is_not_lost(table, kira, tomas, refused, supply, by):
    table.house_rules(supply=supply)
    for who in (kira, tomas):
        step_supply(table, who, by)

    refused(kira)


def test_an_ally_is_not_left_unprepared_with_supply(starforged, table, kira, tomas, refused):
    table.house_rules(supply=1)
    step_supply(table, kira, -1)
    table.make(tomas, "suffer/sacrifice_resources", "minor")
    assert table.campaign.unprepared

    refused(kira)


def test_supply_spent_under_a_house_rule_stays_spent(table, kira, tomas, refused):
    share_supply(table, kira, False)
    step_supply(table, tomas, -2)

    refused(kira)


@pytest.mark.parametrize("since_repaired", [False, True])
def test_a_burn_stands_once_the_max_has_fallen(table, kira, tomas, ship, refused, since_repaired):
    table.burn_momentum(table.roll(kira, "wits", die=1, challenge=(8, 9)))
    table.do(tomas, "characters:switch-control", ship, control="battered", on="1")
    if since_repaired:
        table.do(tomas, "characters:switch-control", ship, control="battered")

    refused(kira)
    assert kira.momentum == 2


@pytest.mark.parametrize("sharing", ["1", ""])
def test_a_newcomer_keeps_the_vows_that_were_shared_then(table, kira, tomas, refused, sharing):
    vow = table.track(kira, shared=not sharing)
    table.post(kira, "characters:share-track", vow, on=sharing)
    act(table, tomas, lambda act: create_character(act, name="Ash", **STATS))

    refused(kira, by="Ash")


def test_an_allys_reward_keeps_the_stake_that_earned_it(starforged, table, kira, tomas, refused):
    vow = table.track(tomas, shared=True, ticks=40)
    roll = table.roll(tomas, vow, challenge=(1, 2))
    table.do(kira, "characters:set-stake", vow, on="1")
    table.take(roll)

    refused(kira)


def test_an_old_entry_leaves_an_undo_on_your_own_sheet_free(table, kira, tomas):
    table.do(kira, "characters:step-meter", "health", by=-1)
    step_supply(table, tomas, -1)
    forget_reads(table)

    table.undo(kira)

    assert (kira.health, table.campaign.supply) == (5, 4)


def test_a_step_of_integrity_is_undone_past_the_ships_other_boxes(table, kira, tomas, ship):
    table.do(kira, "characters:step-control", ship, control="integrity", by=-1)
    table.do(tomas, "characters:step-momentum", by=1)
    table.do(tomas, "characters:switch-control", ship, control="cursed", on="1")

    table.undo(kira)
    assert (ship.values, tomas.momentum) == ({"integrity": 4, "cursed": True}, 3)
    table.undo(tomas)
    assert ship.values == {"integrity": 4}


def test_a_value_that_an_ally_only_passed_over_is_undone(table, kira, tomas, ship):
    ours, his = table.track(kira, tomas), table.track(tomas)
    table.do(kira, "characters:step-momentum", by=-5)
    table.do(kira, "characters:step-momentum", by=-1)
    table.do(kira, "characters:gain-asset", asset="asset:starforged/path/ace", free="1")
    table.post(kira, "characters:mark-progress", ours, by=1)
    step_supply(table, kira, -1)
    table.roll(tomas, "wits")
    table.roll(tomas, his)
    table.roll(tomas, "0:edge", move="adventure/face_danger")
    table.do(tomas, "characters:switch-control", ship, control="battered", on="1")

    for _ in range(4):
        table.undo(kira)

    assert (table.campaign.supply, ours.ticks, kira.assets.count(), kira.momentum) == (5, 0, 1, 5)


@pytest.mark.parametrize("marks", ["", "1"])
def test_an_aid_question_blocks_the_helper_only_if_accepted(starforged, table, kira, tomas, marks):
    aid = {"move": "adventure/secure_an_advantage", "aided": tomas}
    roll = table.roll(kira, "0:edge", die=1, challenge=(9, 10), **aid)
    table.do(tomas, "moves:answer-aided-miss", roll, on=marks)

    if marks:
        with pytest.raises(Refusal, match="Tomas has since built on it"):
            table.undo(kira)
    else:
        table.undo(kira)
        assert not Roll.objects.exists()
        assert not table.campaign.entries.standing().exists()


def test_a_stat_rolls_reads_are_few(table, kira):
    roll = table.roll(kira, "wits", die=1, challenge=(9, 10))

    assert len(json.dumps(roll.entry.relied_on)) < 500


def test_a_migration_rewrites_recorded_reads(transactional_db, table, kira):
    entry = table.watch(table.roll(kira, "wits").entry)
    entry.relied_on = [["a.b", [1, 2], ["old.key", "gone", "kept"]], ["a.b", [3], ["gone"]]]
    entry.save()

    operations = (
        log_migrations.RenameColumn("a.b", "old", "new"),
        log_migrations.RemoveColumn("a.b", "gone", 0),
        log_migrations.RenameModel("a.b", "a.c"),
    )
    apply(migration(*operations), todays_state())

    table.refresh()
    assert entry.relied_on == [["a.c", [1, 2], ["new.key", "kept"]]]


def test_sharing_supply_again_starts_from_the_least_that_anyone_holds(table, kira, tomas):
    share_supply(table, kira, False)
    step_supply(table, kira, -2)
    step_supply(table, tomas, -5)
    table.do(tomas, "characters:set-impact", impact="unprepared", on="1")

    share_supply(table, kira, True)

    assert (table.campaign.supply, table.campaign.unprepared, kira.momentum) == (0, True, 9)
    assert "supply is 0, the least that anyone held. All who" in table.campaign.entries.last().text
    table.undo(kira)
    assert (kira.supply, kira.marked_impacts, kira.momentum) == (3, [], 10)


@pytest.mark.parametrize(("alone", "by", "after"), [(False, -2, 1), (False, 2, 3), (True, 2, 5)])
def test_coming_back_to_the_group_starts_from_what_they_hold(table, kira, alone, by, after):
    if not alone:
        table.ally()
    table.house_rules(supply=3)
    set_apart(table, kira, True)
    step_supply(table, kira, by)

    set_apart(table, kira, False)

    assert table.campaign.supply == after
    assert f"The shared supply is {after}" in table.campaign.entries.last().text
