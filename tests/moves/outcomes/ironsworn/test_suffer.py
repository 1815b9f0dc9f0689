import pytest

from campaigns.characters.models import HeldAsset
from tests.moves.outcomes.playing import MISS, STRONG, WEAK, value

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

COMPANION = "suffer/companion_endure_harm"


@pytest.mark.parametrize(
    ("move", "meter", "debilities"),
    [
        ("suffer/endure_harm", "health", ["wounded", "maimed"]),
        ("suffer/endure_stress", "spirit", ["shaken", "corrupted"]),
    ],
)
def test_enduring(table, play, kira, move, meter, debilities):
    play.take(kira, move, "highest", STRONG, "exchange")
    assert (kira.meter(meter), kira.momentum) == (3, 1)
    assert play.offered(play.take(kira, move, "highest", MISS)) == []
    assert kira.momentum == 0

    made = table.make(kira, move, "severe")
    assert (kira.meter(meter), kira.momentum, play.offered(made)) == (0, -1, ["roll"])
    table.take(made, "roll", die=6, first=1, second=2)
    assert play.offered(table.current_roll(kira)) == ["momentum"]
    roll = play.take(kira, move, "highest", MISS)
    assert play.offered(roll) == [*debilities, "table"]
    table.take(roll, debilities[1])
    assert (kira.momentum, table.limits(kira)) == (-2, (9, 1))


@pytest.mark.parametrize(
    ("move", "rows"),
    [
        ("harm", {10: ["face_death"], 20: ["heal", "face_death"], 35: ["face_death"], 51: []}),
        ("harm", {50: ["again"]}),
        ("stress", {10: ["face_desolation"], 25: ["forsake_your_vow"], 26: []}),
    ],
)
def test_the_rows_of_their_tables(table, play, move, rows):
    kira = table.character(health=0, spirit=0, momentum=10)
    for rolled, offered in rows.items():
        roll = play.take(kira, f"suffer/endure_{move}", "highest", MISS)
        table.take(roll, "table", table_1=rolled)
        assert play.offered(roll) == offered


def test_the_rows_of_pay_the_price(table, play, kira):
    table.asset(kira, "companion/hound")
    rows = {
        59: ["momentum_1", "momentum_2", "momentum_3"],
        60: ["harm"],
        76: ["stress"],
        86: ["supply_1", "supply_2", "supply_3"],
        95: ["companion", "harm"],
        3: [],
    }
    for rolled, asked in rows.items():
        made = table.make(kira, "fate/pay_the_price", "table", table_1=rolled)
        assert [b.option.key for menu, b in table.buttons(made) if menu.offer.rows] == asked
    table.take(made, "harm")
    table.take(kira.moves.last(), "minor")
    assert kira.health == 1


def test_a_companion_at_no_health_is_out_until_it_gains_some(table, play, kira):
    hound = table.asset(kira, "companion/hound", health=1)
    table.make(kira, COMPANION, "serious")
    assert (value(hound, "health"), kira.momentum) == (0, 1)
    play.take(kira, COMPANION, "highest", WEAK, "take", "take")
    assert hound.out_of_use
    play.take(kira, COMPANION, "highest", STRONG)
    assert (value(hound, "health"), hound.out_of_use) == (1, None)


def test_a_companion_dies_only_on_a_miss_with_a_one(table, play, kira):
    hound = table.asset(kira, "companion/hound", marked=(0, 2), health=0)
    for die in (2, 1):
        assert HeldAsset.objects.exists()
        roll = table.roll(kira, "highest", move=COMPANION, die=die, challenge=(9, 10))
        table.take(roll)
        table.take(roll)
        assert hound.out_of_use
    assert (HeldAsset.objects.count(), kira.experience, kira.momentum) == (0, 2, 0)


@pytest.mark.parametrize(("move", "burden"), [("death", "cursed"), ("desolation", "tormented")])
def test_the_brink(table, play, kira, move, burden):
    move = f"suffer/face_{move}"
    assert play.offered(play.roll(kira, move, "heart", STRONG)) == []
    roll = play.take(kira, move, "heart", WEAK, "return")
    assert (kira.impacts, kira.retired) == ([burden], False)
    table.take(roll, "fail")
    assert kira.retired
    table.undo(kira)
    play.take(kira, "quest/fulfill_your_vow", table.track(kira, ticks=20), STRONG, "take", "lift")
    assert kira.impacts == []
    play.take(kira, move, "heart", MISS)
    assert kira.retired


def test_allies_run_out_of_supply_together_and_then_pay_in_other_ways(table, play, kira):
    tomas = table.ally()
    table.make(kira, "suffer/out_of_supply", "major")
    assert (table.campaign.supply, table.limits(tomas)) == (0, (9, 1))
    table.make(kira, "suffer/out_of_supply", "serious")
    owed = kira.moves.last()
    table.take(owed, "health")
    table.take(owed, "momentum")
    assert (kira.health, kira.momentum, play.offered(owed)) == (1, 1, [])


def test_a_setback_may_be_paid_in_meters(table, play):
    kira = table.character(momentum=-5)
    table.make(kira, "suffer/face_a_setback", "major")
    owed = kira.moves.last()
    for option in ("exchange", "spirit", "supply"):
        table.take(owed, option)
    assert (kira.momentum, kira.spirit, table.campaign.supply) == (-6, 4, 4)
    assert play.offered(owed) == []
