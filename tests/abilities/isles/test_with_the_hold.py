"""An ability that rolls or spends supply can draw on the hold."""

import pytest

from forge.rules.refusal import Refusal
from tests.abilities.holder import FLAGSHIP, saying
from tests.moves.outcomes.playing import MISS, STRONG

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def test_a_roll_of_supply_can_roll_the_hold_and_pay_from_it(holding, table):
    kira = holding("path/trader")
    assert not saying(kira.form("compel").buttons, "hold")

    ship = table.asset(kira.me, FLAGSHIP, supply=3)
    roll = kira.roll("compel", "hold", die=2, first=1, second=9)

    assert (roll.latest.result.score, kira.value("supply", ship), kira.supply) == (5, 2, 5)
    assert "<span>hold <b>2</b>" in table.page(kira.me)


def test_a_price_before_the_roll_is_paid_from_one_or_the_other(holding, table):
    kira = holding("path/weapon_master", 2)
    ship, fight = table.asset(kira.me, FLAGSHIP), kira.track("fight")
    with pytest.raises(Refusal, match="just one"):
        kira.roll("strike", "+iron", STRONG, tick=["−1 supply", "−1 hold"])

    kira.take(kira.roll("strike", "+iron", STRONG, tick="−1 hold"))

    assert (kira.value("supply", ship), kira.supply, fight.ticks) == (4, 5, 24)


def test_a_price_after_the_roll_is_paid_once(holding, table):
    kira = holding("support_vehicle/exosuit", 2)
    ship = table.asset(kira.me, FLAGSHIP)
    kira.roll("adventure/face_danger", "+iron", MISS)
    assert kira.offered("Exosuit", "Sacrifice Resources (−1)")

    table.dice.will_roll(1, 9, 10)
    kira.press("Exosuit", "−1 hold", dice=["die", "first", "second"])

    assert (kira.value("supply", ship), kira.supply, kira.offered("Exosuit")) == (4, 5, [])
