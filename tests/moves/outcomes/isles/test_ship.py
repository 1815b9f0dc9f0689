"""The plain sailing ship, and an ability that counts as an impact."""

import pytest

from forge.rules.refusal import Refusal
from tests.moves.outcomes.playing import MISS, value

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def test_a_sailing_ship_has_a_hold_and_is_never_battered(table, play, kira):
    table.do(kira, "characters:take-plain-ship", name="Petrel", integrity=3)
    ship = table.campaign.assets.get()

    assert (ship.title, ship.shared, kira.aboard) == ("Sailing ship “Petrel”", True, ship)
    assert {c.key: c.high for c in ship.controls if c.is_number} == {"integrity": 3, "supply": 5}
    assert [c.key for c in ship.controls if c.is_switch] == ["unequipped"]

    table.make(kira, "suffer/sacrifice_resources", "serious", target="hold")
    table.make(kira, "suffer/withstand_damage", "major")
    integrity = f"asset{ship.pk}-integrity"
    roll = play.take(kira, "suffer/withstand_damage", integrity, MISS, "momentum")
    assert (value(ship, "supply"), play.offered(roll)) == (3, ["table"])


def test_a_sailing_ship_has_an_integrity_of_three_to_five(table, kira):
    with pytest.raises(Refusal, match="Integrity"):
        table.do(kira, "characters:take-plain-ship", integrity=6)


def test_starforged_has_no_sailing_ship(table):
    kira = table.character()

    assert "plain_ship" not in table.page(kira, open="assets")
    with pytest.raises(Refusal, match="no such ship"):
        table.do(kira, "characters:take-plain-ship", integrity=3)


def test_the_first_ability_of_undead_counts_as_an_impact(table, isles):
    kira = table.character(momentum=10)

    table.do(kira, "characters:gain-asset", asset="asset:sundered_isles/deed/undead", free=1)
    assert (table.limits(kira), kira.momentum) == ((9, 1), 9)

    undead = kira.assets.get()
    table.do(kira, "characters:set-ability", undead, 0)
    assert table.limits(kira) == (10, 2)

    table.do(kira, "characters:step-momentum", by=1)
    table.do(kira, "characters:set-ability", undead, 0, on=1)
    assert kira.momentum == 9


def test_a_phone_keeps_a_damaged_ships_integrity_above_the_story(table, isles):
    kira = table.character()
    ship = table.asset(kira, "command_vehicle/flagship")
    assert "<span>Integrity <b>" not in table.page(kira)

    table.do(kira, "characters:step-control", ship, control="integrity", by=-1)
    assert "<span>Integrity <b>4</b>" in table.page(kira)
