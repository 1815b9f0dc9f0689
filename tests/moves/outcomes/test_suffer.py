import pytest

from tests.moves.outcomes.playing import (
    DANGEROUS,
    MISS,
    STRONG,
    WEAK,
    value,
)

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

DAMAGE, COMPANION = "suffer/withstand_damage", "suffer/companion_takes_a_hit"

harm_and_stress = pytest.mark.parametrize(
    ("move", "meter", "impact", "lasting"),
    [
        ("suffer/endure_harm", "health", "wounded", "permanently_harmed"),
        ("suffer/endure_stress", "spirit", "shaken", "traumatized"),
    ],
)


@pytest.mark.parametrize(("size", "loss"), [("minor", 1), ("serious", 2), ("major", 3)])
def test_each_suffer_move_takes_one_two_or_three(table, play, size, loss):
    kira = table.character(momentum=5)
    ship, bot = (
        table.asset(kira, "command_vehicle/starship"),
        table.asset(kira, "companion/combat_bot"),
    )

    for move in ("lose_momentum", "endure_harm", "endure_stress", "sacrifice_resources"):
        table.make(kira, f"suffer/{move}", size)
    table.make(kira, DAMAGE, size)
    table.make(kira, COMPANION, size)

    meters = [kira.momentum, kira.health, kira.spirit, table.campaign.supply]
    assert [*meters, value(ship, "integrity"), value(bot, "health")] == [5 - loss] * 6


@harm_and_stress
def test_a_loss_spills_into_momentum_and_at_zero_you_must_roll(
    table, play, move, meter, impact, lasting
):
    kira = table.character(momentum=2, **{meter: 2})

    assert play.offered(table.make(kira, move, "minor")) == ["roll", "press_on"]
    made = table.make(kira, move, "major")

    assert (getattr(kira, meter), kira.momentum) == (0, 0)
    assert play.barred(made) == {"press_on": f"Your {meter} is 0."}


@pytest.mark.parametrize(("health", "rolled"), [(5, ("health", 4)), (2, ("iron", 3))])
def test_resisting_rolls_the_higher_of_health_and_iron_in_one_click(table, play, health, rolled):
    kira = table.character(iron=3, health=health)

    table.take(table.make(kira, "suffer/endure_harm", "minor"), "roll")

    roll = table.current_roll(kira)
    assert (roll.label, roll.value) == rolled


def test_resisting_waits_for_the_player_if_an_ability_could_join_the_roll(table, play):
    kira = table.character()
    table.asset(kira, "companion/glowcat", marked=(0, 1, 2))

    response = table.take(table.make(kira, "suffer/endure_stress", "minor"), "roll")

    assert "step=roll" in response.url
    assert not kira.rolls.exists()


@harm_and_stress
@pytest.mark.parametrize(
    ("outcome", "choice", "after"),
    [
        (STRONG, "recover", (4, 2)),
        (STRONG, "momentum", (3, 3)),
        (WEAK, "exchange", (4, 1)),
        (WEAK, "press_on", (3, 2)),
        (MISS, "more", (2, 2)),
        (MISS, "momentum", (3, 0)),
    ],
)
def test_enduring(table, play, move, meter, impact, lasting, outcome, choice, after):
    kira = table.character(momentum=2, **{meter: 3})

    roll = play.take(kira, move, "highest", outcome, choice)

    assert (getattr(kira, meter), kira.momentum) == after
    assert play.offered(roll) == []


@harm_and_stress
def test_a_miss_that_reaches_zero_marks_an_impact_that_bars_recovery(
    table, play, move, meter, impact, lasting
):
    kira = table.character(**{meter: 1})

    roll = play.take(kira, move, "highest", MISS, "more")
    assert play.offered(roll) == [impact, lasting, "table"]
    table.take(roll, impact)

    assert play.barred(play.roll(kira, move, "highest", STRONG)) == {
        "recover": f"Not while {impact}."
    }
    assert play.barred(play.roll(kira, move, "highest", WEAK)) == {
        "exchange": f"Not while {impact}."
    }


def test_momentum_lost_past_minus_six_is_paid_in_progress_or_another_suffer_move(table, play):
    kira = table.character(momentum=-5)
    vow = table.track(kira, rank=DANGEROUS, ticks=20)

    table.make(kira, "suffer/lose_momentum", "major")
    table.take(play.last("suffer/lose_momentum"), "endure_harm")
    table.make(kira, "suffer/lose_momentum", "minor")
    table.take(play.last("suffer/lose_momentum"), "progress")

    assert (kira.momentum, kira.health, vow.ticks) == (-6, 3, 12)


def test_running_out_of_supply_marks_unprepared_and_further_losses_go_elsewhere(table, play):
    kira = table.character()
    table.house_rules(supply=1)

    table.make(kira, "suffer/sacrifice_resources", "minor")
    assert (table.campaign.supply, kira.marked_impacts) == (0, ["unprepared"])
    table.make(kira, "suffer/sacrifice_resources", "serious")
    table.take(play.last("suffer/sacrifice_resources"), "endure_stress")

    assert kira.spirit == 3


@pytest.mark.parametrize(
    ("move", "outcome", "choice", "after"),
    [
        (COMPANION, STRONG, "take", (3, 2)),
        (COMPANION, WEAK, "exchange", (3, 1)),
        (COMPANION, MISS, "more", (1, 2)),
        (COMPANION, MISS, "momentum", (2, 0)),
        (DAMAGE, STRONG, "recover", (3, 2)),
        (DAMAGE, STRONG, "momentum", (2, 3)),
        (DAMAGE, WEAK, "exchange", (3, 1)),
        (DAMAGE, MISS, "more", (1, 2)),
        (DAMAGE, MISS, "momentum", (2, 0)),
    ],
)
def test_companions_and_vehicles_roll_their_own_meter(table, play, move, outcome, choice, after):
    kira = table.character(momentum=2)
    path, meter = (
        ("companion/sidekick", "health")
        if move == COMPANION
        else ("support_vehicle/rover", "integrity")
    )
    held = table.asset(kira, path, **{meter: 2})

    roll = play.take(kira, move, f"asset{held.pk}-{meter}", outcome, choice)

    assert roll.value == 2
    assert (value(held, meter), kira.momentum) == after


def test_a_companion_at_zero_is_out_of_action_on_a_miss_and_lost_on_a_match(table, play):
    kira = table.character(momentum=5)
    sidekick = table.asset(kira, "companion/sidekick", health=1)
    health = f"asset{sidekick.pk}-health"

    table.make(kira, COMPANION, "serious")
    assert (value(sidekick, "health"), kira.momentum) == (0, 4)
    play.take(kira, COMPANION, health, MISS, "momentum", "take")
    assert value(sidekick, "out_of_action")
    play.take(kira, COMPANION, health, MISS, "momentum", "take", match=True)

    assert not kira.assets.exists()


def test_what_a_wrecked_vehicle_suffers_depends_on_its_kind(table, play):
    kira = table.character(momentum=10)
    table.asset(kira, "command_vehicle/starship")
    table.asset(kira, "support_vehicle/rover")
    table.do(kira, "characters:borrow-vehicle", name="Mule", integrity=3)
    kira.assets.update(values={"integrity": 0})
    vehicles = list(kira.assets.all())
    table.asset(kira, "module/shields")

    rolls = [play.take(kira, DAMAGE, f"asset{v.pk}-integrity", MISS, "momentum") for v in vehicles]

    assert [play.offered(roll) for roll in rolls] == [
        ["battered", "cursed", "break", "table"],
        ["battered", "table"],
        ["table"],
    ]


def test_a_battered_vehicle_regains_no_integrity(table, play):
    kira = table.character()
    rover = table.asset(kira, "support_vehicle/rover", integrity=2, battered=True)

    roll = play.roll(kira, DAMAGE, f"asset{rover.pk}-integrity", STRONG)

    assert play.barred(roll) == {"recover": "Not while battered."}


@pytest.mark.parametrize("using", ["heart", "automatic"])
def test_damage_withstood_without_rolling_integrity_is_still_that_vehicles(table, play, using):
    kira = table.character()
    ship = table.asset(kira, "command_vehicle/starship", marked=(0, 1, 2), integrity=2)
    rover = table.asset(kira, "support_vehicle/rover", integrity=2)
    table.do(kira, "characters:board", rover, on="1")

    play.take(kira, DAMAGE, using, STRONG, "recover")
    assert (value(ship, "integrity"), value(rover, "integrity")) == (2, 3)
    play.take(kira, DAMAGE, using, STRONG, "recover", asset=ship)
    assert (value(ship, "integrity"), value(rover, "integrity")) == (3, 3)


def test_the_ships_own_way_to_withstand_damage_is_not_offered_for_another_vehicle(table, play):
    kira, key = table.character(), f"move:starforged/{DAMAGE}"
    ship = table.asset(kira, "command_vehicle/starship", marked=(0, 1, 2))
    rover = table.asset(kira, "support_vehicle/rover")

    assert f"by{ship.pk}:heart" in play.panel(kira, "move", key=key, asset=ship.pk)
    assert f"by{ship.pk}:heart" not in play.panel(kira, "move", key=key, asset=rover.pk)
