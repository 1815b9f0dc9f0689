"""The eight moves that Sundered Isles replaces, each opened by Starforged's id for it."""

import pytest

from campaigns.moves.models import MoveMade, OracleRoll
from tests.fixtures.table import move_key
from tests.moves.outcomes.playing import DANGEROUS, MISS, STRONG, WEAK, value

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

COSTS = ["suffer", "suffer_twice", "peril"]
SITUATIONS = ["facility", "anchor", "underway", "under_fire"]
DAMAGE = "suffer/withstand_damage"


def its_own(path):
    return f"move:sundered_isles/{path}"


def rolled(play, kira, path, using, outcome, **data):
    roll = play.roll(kira, move_key(path), using, outcome, **data)
    assert roll.move.key == its_own(path)
    return roll


def made(table, kira, path, option):
    table.make(kira, move_key(path), option)
    return MoveMade.objects.get(key=its_own(path))


def last_table():
    return OracleRoll.objects.last().key.partition(":")[2]


def test_undertake_an_expedition(table, play, kira, ship):
    path = "exploration/undertake_an_expedition"
    voyage = table.track(kira, kind="expedition", rank=DANGEROUS)

    table.take(rolled(play, kira, path, "edge", STRONG))
    assert voyage.ticks == 8

    roll = rolled(play, kira, path, "shadow", WEAK)
    assert play.offered(roll) == COSTS
    table.take(roll, "suffer_twice")
    table.take(roll, "sacrifice_resources", target="hold")
    table.take(roll, "withstand_damage")
    assert (voyage.ticks, value(ship, "supply"), value(ship, "integrity")) == (16, 4, 4)
    assert (play.offered(roll), MoveMade.objects.last().key) == ([], its_own(DAMAGE))

    assert play.labels(rolled(play, kira, path, "wits", MISS)) == ["Pay the Price"]


def test_set_a_course(table, play, kira, ship):
    path = "exploration/set_a_course"

    roll = rolled(play, kira, path, f"asset{ship.pk}-supply", STRONG)
    table.take(roll)
    assert (roll.value, kira.momentum) == (5, 3)

    roll = rolled(play, kira, path, "supply", WEAK)
    assert (roll.value, play.offered(roll)) == (4, COSTS)
    table.take(roll, "suffer")
    table.take(roll, "sacrifice_resources", target="hold")
    assert value(ship, "supply") == 3

    assert play.labels(rolled(play, kira, path, "supply", MISS)) == ["Pay the Price"]


def test_make_a_discovery(table, play, kira):
    tomas = table.ally()
    table.dice.will_roll(5)
    move = made(table, kira, "exploration/make_a_discovery", "table")
    table.take(move, "engage")

    assert last_table().startswith("sundered_isles/")
    assert (kira.discoveries, tomas.discoveries, play.offered(move)) == (2, 2, [])


def test_confront_chaos(table, play, kira):
    tomas = table.ally()
    move = made(table, kira, "exploration/confront_chaos", "aspects_2")
    table.dice.will_roll(1, 50)
    for option in ("table", "confront", "confront"):
        table.take(move, option)

    assert (OracleRoll.objects.count(), last_table()[:15]) == (2, "sundered_isles/")
    assert (kira.discoveries, tomas.discoveries, play.offered(move)) == (2, 2, [])


@pytest.mark.parametrize(
    ("outcome", "choice", "momentum", "position"),
    [
        (STRONG, 0, 4, "in_control"),
        (WEAK, 0, 4, "bad_spot"),
        (WEAK, 1, 2, "in_control"),
        (MISS, 0, 2, "bad_spot"),
    ],
)
def test_enter_the_fray(table, play, kira, outcome, choice, momentum, position):
    roll = rolled(play, kira, "combat/enter_the_fray", "heart", outcome, name="Board her", rank=2)

    table.take(roll, play.offered(roll)[choice])

    assert (kira.momentum, kira.position) == (momentum, position)
    assert table.campaign.tracks.get().kind == "fight"


def test_withstand_damage_on_a_hit(table, play, kira, ship):
    integrity = f"asset{ship.pk}-integrity"
    made(table, kira, DAMAGE, "major")

    table.take(rolled(play, kira, DAMAGE, integrity, STRONG), "recover")
    assert value(ship, "integrity") == 3
    table.take(rolled(play, kira, DAMAGE, integrity, WEAK), "exchange")
    assert (value(ship, "integrity"), kira.momentum) == (4, 1)

    table.do(kira, "characters:switch-control", ship, control="battered", on=1)
    assert play.offered(rolled(play, kira, DAMAGE, integrity, STRONG)) == ["momentum"]
    assert play.offered(rolled(play, kira, DAMAGE, integrity, WEAK)) == ["press_on"]


def test_withstand_damage_with_no_integrity_left(table, play, kira, ship):
    table.asset(kira, "module/improved_hold")
    table.do(kira, "characters:step-control", ship, control="integrity", by=-4)
    made(table, kira, DAMAGE, "serious")
    assert (value(ship, "integrity"), kira.momentum) == (0, 1)

    roll = rolled(play, kira, DAMAGE, f"asset{ship.pk}-integrity", MISS)
    table.take(roll, "momentum")
    assert play.offered(roll) == ["battered", "cursed", "break", "table"]

    table.dice.will_roll(90)
    table.take(roll, "table")
    assert last_table().startswith("sundered_isles/")
    assert "If it is destroyed or sunk: Overcome Destruction" in play.labels(roll)
    table.take(roll, "supply", target="hold")
    assert (table.campaign.supply, value(ship, "supply")) == (4, 3)


def test_resupply(table, play, kira):
    path = "recover/resupply"
    table.house_rules(supply=0, unprepared=True)

    table.take(rolled(play, kira, path, "iron", STRONG), "supply")
    assert (table.campaign.supply, table.campaign.unprepared) == (1, False)
    table.take(rolled(play, kira, path, "shadow", WEAK), "supply")
    table.take(rolled(play, kira, path, "wits", WEAK), "item")
    assert (table.campaign.supply, kira.momentum) == (3, 3)

    assert play.labels(rolled(play, kira, path, "heart", MISS)) == ["Pay the Price"]


@pytest.mark.parametrize(("outcome", "points"), [(STRONG, (7, 4, 3, 2)), (WEAK, (5, 2, 1, 0))])
def test_repair_gives_points_by_situation(table, play, kira, outcome, points):
    roll = rolled(play, kira, "recover/repair", "wits", outcome)

    for situation, due in zip(SITUATIONS, points, strict=True):
        table.take(roll, situation)
        assert MoveMade.objects.last().points == due
        table.undo(kira)


def test_repair_buys_three_points_at_most_and_only_for_ones_own_work(table, play, kira, ship):
    table.do(kira, "characters:step-control", ship, control="integrity", by=-3)
    table.do(kira, "characters:switch-control", ship, control="battered", on=1)

    roll = rolled(play, kira, "recover/repair", "wits", WEAK)
    for option in ("under_fire", "hold", "hold", "hold", "battered", "integrity"):
        table.take(roll, option)
    assert [value(ship, key) for key in ("supply", "battered", "integrity")] == [2, False, 3]
    assert play.offered(roll) == []

    roll = rolled(play, kira, "recover/repair", "heart", STRONG)
    table.take(roll, "facility")
    assert play.offered(roll) == ["integrity", "device", "patch"]
    assert play.labels(rolled(play, kira, "recover/repair", "wits", MISS)) == ["Pay the Price"]
