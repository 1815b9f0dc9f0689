"""The worked examples of Ironsworn's own rules."""

import pytest

from campaigns.moves.models import OracleRoll
from forge.rules.oracles import ODDS, is_yes
from tests.moves.outcomes.playing import DANGEROUS, FORMIDABLE, STRONG, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def test_a_strong_strike_with_a_deadly_weapon_inflicts_three_harm(table, play, kira):
    foe = table.track(kira, kind="fight", rank=DANGEROUS)
    play.take(kira, "combat/strike", "iron", STRONG)
    assert (foe.ticks, kira.position_name) == (24, "With initiative")


def test_a_weak_strike_unarmed_inflicts_one(table, play, kira):
    foe = table.track(kira, kind="fight", rank=FORMIDABLE)
    table.do(kira, "characters:set-reminder", reminder="unarmed", on=1)
    play.take(kira, "combat/strike", "iron", WEAK)
    assert (foe.ticks, kira.position_name) == (4, "Without initiative")


@pytest.mark.parametrize(("outcome", "experience"), [(STRONG, 3), (WEAK, 2)])
def test_a_vow_pays_each_ally_on_it_by_rank(table, play, kira, outcome, experience):
    tomas = table.ally()
    vow = table.track(kira, tomas, rank=FORMIDABLE, ticks=20)
    play.take(kira, "quest/fulfill_your_vow", vow, outcome)
    assert (kira.experience, tomas.experience, kira.quests) == (experience, experience, 0)
    assert vow.status == "finished"


def test_a_bond_is_a_tick_and_no_experience(table, play, kira):
    for name in ("Oda", "Brin", "Ravencliff"):
        table.do(kira, "characters:mark-bond", name=name)
    roll = play.roll(kira, "relationship/forge_a_bond", "heart", STRONG)
    table.take(roll, name="Stoneford")
    table.take(roll, "spirit")
    assert 'id="bonds" data-ticks="4"' in table.page(kira)
    assert (kira.experience, kira.spirit) == (0, 3)


def test_a_high_roll_is_yes(table, kira):
    clock = table.watch(table.campaign.clocks.create(name="Winter", segments=6))
    for value, answer, filled in ((25, "No", 0), (26, "Yes", 1), (100, "Yes", 3)):
        table.dice.will_roll(value, value)
        table.make(kira, "fate/ask_the_oracle", "likely")
        assert OracleRoll.objects.last().text == answer
        table.post(kira, "moves:ask-about-clock", clock, odds="likely")
        assert clock.filled == filled


def test_the_rule_for_a_yes_agrees_with_the_printed_tables(table, kira):
    for odds in ODDS:
        rows = table.campaign.shelf.table(table.campaign.game.oracles.yes_or_no[odds]).rows.all()
        for row in rows:
            for value in (row.low, row.high):
                assert is_yes(odds, value, high_is_yes=True) == (row.text == "Yes")


def test_a_twist_is_from_its_own_tables(table, kira):
    table.dice.will_roll(1, 1)
    assert table.roll(kira, "wits", die=3, challenge=(4, 4)).latest.twist == ["Scheme", "Risk"]
