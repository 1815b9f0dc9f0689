"""The modules' abilities that join a roll in a common way, with the values that the cards give."""

import pytest

from tests.abilities.starforged.gear_and_companions.cases import (
    A_MOVE,
    ACTION_DIE,
    ANY_DICE,
    INTEGRITY,
    ONE_CHALLENGE,
    PROGRESS,
    Kira,
    Rerolled,
    Ticked,
    each,
    momentum,
)

pytestmark = [pytest.mark.slow, pytest.mark.one_database, pytest.mark.usefixtures("starforged")]

ONE, TWO = momentum(1), momentum(2)
STUDY = "secure_an_advantage gather_information"
CASES = [
    Ticked("engine_upgrade 1", "undertake_an_expedition", stat="+edge", tick=None, strong=ONE),
    Ticked("engine_upgrade 2", "enter_the_fray", 1, tick="add +1", strong=ONE),
    Ticked("engine_upgrade 2", "enter_the_fray", tick="+2 momentum", hit=TWO),
    Ticked("expanded_hold 1", "check_your_gear", 2, values={"cargo": 2}),
    Ticked(
        "expanded_hold 3",
        A_MOVE,
        1,
        tick="add +1",
        price={"cargo": -1},
        hit=TWO,
        values={"cargo": 3},
    ),
    Ticked(
        "expanded_hold 3",
        "face_danger",
        3,
        stat="+iron",
        tick="add +3",
        price={"cargo": -3},
        hit=TWO,
        values={"cargo": 3},
    ),
    Ticked("heavy_cannons 1", "strike", 1, tick="add +1", hit=ONE),
    Ticked("heavy_cannons 1", "strike", tick="progress", price=momentum(-1), hit=PROGRESS),
    Ticked("heavy_cannons 3", "gain_ground compel enter_the_fray", 1, hit=ONE, match=ONE),
    Ticked(
        "internal_refit 3",
        "enter_the_fray",
        reroll=ANY_DICE,
        strong=momentum(INTEGRITY),
        match=PROGRESS,
    ),
    Rerolled("medbay 1", "heal", ACTION_DIE, below=INTEGRITY, never_on="face_danger"),
    Ticked("medbay 3", "face_danger gather_information", reroll=ANY_DICE, hit=ONE),
    Ticked("missile_array 1", "strike clash", price={"ammo": -1}, hit=PROGRESS),
    Ticked("missile_array 2", "gain_ground", 1, hit=ONE, values={"ammo": 1}),
    Ticked("overseer 1", "secure_an_advantage gain_ground", rolls=INTEGRITY, hit=ONE),
    Ticked("overseer 3", "face_danger", rolls=INTEGRITY, hit=ONE),
    Ticked("reinforced_hull 1", "withstand_damage", 1, tick=None, strong=ONE),
    Ticked("reinforced_hull 2", "enter_the_fray", strong=momentum(INTEGRITY)),
    Ticked("research_lab 1", STUDY, 1, hit=ONE),
    Rerolled("research_lab 2", "face_danger", ANY_DICE, never_on="compel"),
    Rerolled(
        "sensor_array 1",
        "undertake_an_expedition",
        ONE_CHALLENGE,
        stat="+wits",
        never_on="undertake_an_expedition",
    ),
    Ticked("sensor_array 2", STUDY, 1, tick="add +1", hit=ONE),
    Ticked("sensor_array 2", STUDY, tick="action die", hit=ONE),
    Ticked(
        "sensor_array 3", "face_danger enter_the_fray", rolls=INTEGRITY, reroll=ANY_DICE, hit=ONE
    ),
    Ticked("shields 2", "react_under_fire", rolls=2, hit=TWO, values={"shields": 2}),
    Ticked("stealth_tech 1", A_MOVE, 1),
    Ticked("stealth_tech 1", "enter_the_fray", 1, tick="progress", strong=PROGRESS),
    Rerolled(
        "stealth_tech 2",
        "undertake_an_expedition",
        ACTION_DIE,
        stat="+shadow",
        never_on="undertake_an_expedition",
    ),
    Ticked("vehicle_bay 3", A_MOVE, reroll=ANY_DICE, hit=ONE),
    Ticked("workshop 1", "repair", 1),
    Rerolled("workshop 2", "face_danger repair", ACTION_DIE, below=INTEGRITY),
]


@each(CASES)
def test_it_pays_what_its_card_says(table, case):
    case.check(Kira(table, case.name, values=case.values))
