import pytest

from tests.moves.outcomes.playing import (
    MISS,
    STRONG,
    WEAK,
    value,
)

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

SOJOURN, HEAL, REPAIR = "recover/sojourn", "recover/heal", "recover/repair"


@pytest.mark.parametrize(("impacts", "health"), [([], 4), (["wounded"], 3)])
def test_healing_gives_three_health_or_clears_wounded_and_gives_two(table, play, impacts, health):
    kira = table.character(health=1, impacts=impacts)

    play.take(kira, HEAL, "iron", STRONG, "you")

    assert (kira.health, kira.impacts) == (health, [])


@pytest.mark.parametrize(("cost", "after"), [("momentum", (0, 5)), ("supply", (2, 3))])
def test_mending_yourself_rolls_the_lower_stat_and_a_weak_hit_costs_two(table, play, cost, after):
    kira = table.character(iron=3, wits=1, health=1, momentum=2)

    roll = play.take(kira, HEAL, "lowest", WEAK, "you", cost)

    assert (roll.label, kira.health) == ("wits", 4)
    assert (kira.momentum, table.campaign.supply) == after


def test_providing_care_heals_an_ally_at_the_carers_cost(table, play):
    kira, tomas = table.character(health=1, momentum=2), table.ally(health=0, impacts=["wounded"])

    play.take(kira, HEAL, "wits", WEAK, "ally", "momentum")

    assert (tomas.health, tomas.impacts, tomas.momentum) == (2, [], 2)
    assert (kira.health, kira.momentum) == (1, 0)


def test_treatment_brings_back_a_living_companion_and_not_a_machine(table, play):
    kira = table.character()
    sidekick = table.asset(kira, "companion/sidekick", health=0, out_of_action=True)
    table.asset(kira, "companion/utility_bot", health=0)

    play.take(kira, HEAL, "heart", STRONG, "companion")

    assert (value(sidekick, "health"), value(sidekick, "out_of_action")) == (3, False)


@pytest.mark.parametrize(
    ("outcome", "impacts", "after"),
    [(STRONG, [], (3, 2)), (STRONG, ["shaken"], (2, 2)), (WEAK, [], (3, 1))],
)
def test_hearten_gives_two_spirit_or_clears_shaken_and_gives_one(
    table, play, outcome, impacts, after
):
    kira = table.character(spirit=1, momentum=2, impacts=impacts)

    play.take(kira, "recover/hearten", "heart", outcome)

    assert (kira.spirit, kira.momentum, kira.impacts) == (*after, [])


@pytest.mark.parametrize("outcome", [STRONG, WEAK])
@pytest.mark.parametrize(
    ("unprepared", "choice", "after"),
    [(False, "supply", (2, 2)), (True, "supply", (1, 2)), (False, "item", (0, 3))],
)
def test_resupply_gives_supply_or_the_thing_you_need(
    table, play, outcome, unprepared, choice, after
):
    kira = table.character(momentum=2)
    table.house_rules(supply=0, unprepared=unprepared)

    play.take(kira, "recover/resupply", "wits", outcome, choice)

    assert (table.campaign.supply, kira.momentum, table.campaign.unprepared) == (*after, False)


def test_a_safe_refuge_gives_two_automatic_hits_and_hearten_gives_one_more(table, play):
    kira = table.character(spirit=0, health=1)

    sojourn = play.take(kira, SOJOURN, "heart", STRONG, "hearten")
    table.take(table.current_roll(kira))
    table.take(sojourn, "heal")
    table.take(table.current_roll(kira), "you")

    assert (kira.spirit, kira.health, play.offered(sojourn)) == (3, 4, [])


def test_a_weak_sojourn_gives_one_move_each_and_three_among_the_group(table, play):
    kira, *allies = table.character(), table.ally(), table.ally(), table.ally()

    sojourn = play.take(kira, SOJOURN, "heart", WEAK, "heal")
    assert play.offered(sojourn) == []
    for ally in allies[:2]:
        table.take(sojourn, "resupply", by=ally)

    assert play.offered(sojourn, allies[2]) == []


def test_meeting_the_communitys_demand_turns_a_miss_into_a_safe_refuge(table, play):
    kira = table.character()

    sojourn = play.take(kira, SOJOURN, "heart", MISS, "done", "heal", "heal")

    assert (kira.rolls.filter(kind="automatic").count(), play.offered(sojourn)) == (2, [])


@pytest.mark.parametrize(
    ("where", "strong", "weak"), [("facility", 5, 3), ("field", 3, 1), ("under_fire", 2, 0)]
)
def test_repair_points_depend_on_the_situation(table, play, where, strong, weak):
    kira = table.character()

    for outcome, points in ((STRONG, strong), (WEAK, weak)):
        play.take(kira, REPAIR, "wits", outcome, where)
        assert play.last(REPAIR).points == points


def test_repair_points_are_spent_and_up_to_three_more_are_bought_with_supply(table, play):
    kira = table.character()
    ship = table.asset(kira, "command_vehicle/starship", integrity=1, battered=True)
    medbay = table.asset(kira, "module/medbay", broken=True)
    bot = table.asset(kira, "companion/utility_bot", health=1)

    repair = play.take(kira, REPAIR, "wits", STRONG, "field", "supply", "supply", "supply")
    assert (play.last(REPAIR).points, table.campaign.supply) == (6, 2)
    assert play.barred(repair) == {"integrity": "Not while battered."}
    for mend in ("battered", "module", "integrity", "companion"):
        table.take(repair, mend)

    assert (value(ship, "battered"), value(medbay, "broken")) == (False, False)
    assert (value(ship, "integrity"), value(bot, "health")) == (2, 2)
    assert (play.last(REPAIR).points, play.offered(repair)) == (0, [])


def test_a_device_takes_three_points_or_two_with_a_flaw_and_none_is_wasted(table, play):
    kira = table.character()
    table.asset(kira, "command_vehicle/starship")

    repair = play.take(kira, REPAIR, "wits", STRONG, "facility", "device")
    barred = play.barred(repair)
    table.take(repair, "patch")

    assert (barred["device"], barred["integrity"]) == ("Not enough points.", "Already full.")
    assert play.last(REPAIR).points == 0


@pytest.mark.parametrize(("move", "option"), [(SOJOURN, "heal"), (REPAIR, "facility")])
def test_a_move_that_is_still_being_spent_stays_open_beside_the_log(table, play, move, option):
    roll = play.roll(table.character(), move, "heart", STRONG)

    assert f"?open=outcome&id={roll.move_id}" in table.take(roll, option).url


def test_it_closes_when_the_last_choice_is_made(table, play):
    sojourn = play.take(table.character(), SOJOURN, "heart", STRONG, "heal")

    response = table.take(sojourn, "heal", at="panel", next="/here/?open=outcome")

    assert response.url == "/here/#log-end"
