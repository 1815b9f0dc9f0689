"""All that changes on the sheet, and for the foe, when a card joins a roll."""

import pytest

from tests.abilities.ironsworn.playing import Scene, play
from tests.moves.outcomes.playing import MISS, STRONG, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database, pytest.mark.usefixtures("ironsworn")]

SECURE, DANGER, GATHER = "secure_an_advantage", "face_danger", "gather_information"
FRAY, JOURNEY, VOW = "enter_the_fray", "undertake_a_journey", "swear_an_iron_vow"
TALENT = "combat_talent"


@pytest.mark.parametrize(
    ("ability", "roll", "box", "then", "adds", "changes"),
    [
        (f"{TALENT}/archer 1", f"{SECURE} instinct", None, "", 1, {"momentum": 2}),
        (f"{TALENT}/archer 1", f"{SECURE} careful aim", None, "", 1, {"momentum": 1}),
        (f"{TALENT}/archer 2", "strike", True, "", 0, {"harm": 5, "momentum": 1, "supply": -1}),
        (f"{TALENT}/berserker 2", "strike", True, "Endure Stress", 0, {"harm": 4, "spirit": -1}),
        (f"{TALENT}/brawler 1", f"{SECURE} +iron", True, "1 harm", 1, {"harm": 1}),
        (f"{TALENT}/brawler 2", "strike", True, "", 2, {"harm": 3}),
        (f"{TALENT}/cutthroat 1", "strike", "harm", "", 0, {"harm": 5}),
        (f"{TALENT}/duelist 1", "strike", True, "", 2, {"harm": 4}),
        (f"{TALENT}/fletcher 1", SECURE, True, "+1 supply", 1, {"supply": 1}),
        (f"{TALENT}/long_arm 1", "strike Long-Arm", None, "", 1, {"harm": 2, "momentum": 1}),
        (f"{TALENT}/skirmisher 1", f"{DANGER} +1 momentum", None, "", 0, {"momentum": 1}),
        (f"{TALENT}/skirmisher 2", "strike", True, "", 1, {"harm": 5}),
        (f"{TALENT}/slinger 1", FRAY, True, "", 0, {"harm": 2}),
        (f"{TALENT}/slinger 2", "strike", "1 momentum", "", 0, {"harm": 4, "momentum": -1}),
        (f"{TALENT}/slinger 2", "strike", "Keep them off", "", 0, {"harm": 2}),
        (f"{TALENT}/slinger 3", SECURE, True, "+1 supply", 1, {"supply": 1}),
        (f"{TALENT}/sunderer 1", "clash", True, "", 0, {"harm": 3, "momentum": -1}),
        (f"{TALENT}/swordmaster 3", VOW, True, "blood", 1, {"momentum": 2, "health": -1}),
        (
            f"{TALENT}/thunder_bringer 2",
            "strike",
            True,
            "",
            0,
            {"harm": 2, "momentum": 2, "next_move_adds": 1},
        ),
        ("companion/cave_lion 1", "resupply Cave Lion", None, "+1 supply", 0, {"supply": 3}),
        ("companion/giant_spider 3", f"{FRAY} +shadow", True, "", 1, {"harm": 2}),
        ("companion/hound 2", "strike", True, "+1 harm", 0, {"harm": 4}),
        ("companion/mammoth 3", "clash", True, "", 1, {"harm": 3}),
        (
            "companion/young_wyvern 1",
            JOURNEY,
            None,
            "+2 momentum",
            0,
            {"momentum": 2, "supply": -1},
        ),
        ("path/blade_bound 2", GATHER, True, "", 1, {"momentum": 2, "spirit": -2}),
        ("path/blade_bound 3", "strike", True, "", 1, {"harm": 5, "spirit": -2}),
        ("path/empowered 3", VOW, True, "+1 spirit", 1, {"spirit": 1}),
        ("path/herbalist 2", "heal +wits", True, "+1 spirit", 0, {"spirit": 1}),
        ("path/infiltrator 3", "resupply Infiltrator", None, "+1 supply", 0, {"supply": 3}),
        ("path/spirit_bound 2", "face_death", True, "", 1, {"experience": 1}),
    ],
)
def test_a_strong_hit(holding, ability, roll, box, then, adds, changes):
    scene = Scene(holding, ability)
    scene.hit(roll, tick=box)
    if then:
        scene.kira.press(then)
    assert (scene.made.latest.adds, scene.changes()) == (adds, changes)


@pytest.mark.parametrize(
    ("ability", "roll", "changes"),
    [
        (f"{TALENT}/brawler 2", "strike", {"harm": 2, "momentum": -1}),
        ("path/spirit_bound 1", GATHER, {"momentum": 3, "spirit": -1}),
        ("path/improviser 3", GATHER, {}),
    ],
)
def test_a_weak_hit(holding, ability, roll, changes):
    scene = Scene(holding, ability)
    scene.kira.take(scene.roll(roll, WEAK, tick=True))
    assert scene.changes() == changes


@pytest.mark.parametrize(
    ("ability", "roll", "box"),
    [
        (f"{TALENT}/archer 2", "clash", True),
        (f"{TALENT}/cutthroat 3", f"{SECURE} +shadow", True),
        (f"{TALENT}/duelist 2", f"{SECURE} +edge", True),
        ("path/animal_kin 3", "strike", True),
        ("path/banner_sworn 1", VOW, True),
        ("path/bonded 3", DANGER, None),
        ("path/empowered 1", "sojourn", None),
        ("path/lorekeeper 2", VOW, True),
        ("path/outcast 2", "sojourn", True),
        ("path/pretender 3", SECURE, True),
        ("path/waterborn 3", FRAY, True),
        ("path/wayfinder 3", VOW, True),
    ],
)
def test_a_reroll(holding, dice, ability, roll, box):
    scene = Scene(holding, ability)
    made = scene.roll(roll, MISS, tick=box)
    dice.will_roll(6, 1, 2)
    scene.kira.press(scene.kira.name, "reroll")
    assert made.outcome == (WEAK if "outcast" in ability else STRONG)


@pytest.mark.parametrize(
    ("ability", "experience"),
    [("path/banner_sworn 1", 4), ("path/lorekeeper 2", 4), ("path/wayfinder 3", 4)],
)
def test_a_vow_pays_more_experience(holding, ability, experience):
    scene = Scene(holding, ability)
    vow = scene.roll(VOW, STRONG, tick=True).move.track
    type(vow).objects.filter(pk=vow.pk).update(ticks=20)
    play(scene.kira, "fulfill_your_vow", STRONG, vow)
    assert scene.kira.experience == experience


@pytest.mark.parametrize(
    ("ability", "roll", "sheet", "after_the_reset"),
    [
        ("path/revenant 1", "face_death", {"health": 0}, 2),
        ("path/wayfinder 1", JOURNEY, {}, 2),
    ],
)
def test_a_burn(holding, table, ability, roll, sheet, after_the_reset):
    scene = Scene(holding, ability, momentum=9, **sheet)
    made = scene.roll(roll, None, die=1, first=7, second=8, tick=True)
    table.burn_momentum(made)
    scene.take_the_outcome()
    assert scene.kira.momentum == 2 + after_the_reset


def test_a_banner_is_paid_after_the_reset(holding, table):
    scene = Scene(holding, "path/banner_sworn 3", momentum=9)
    table.burn_momentum(scene.roll("strike", None, die=1, first=7, second=8))
    scene.kira.press("Banner-Sworn")
    assert scene.kira.momentum == 3


def test_a_gift_gives_one_reroll(holding):
    kira = holding("path/wright", 3)
    kira.press_on_card("Give")
    kira.roll("compel", result=MISS)
    kira.press("Wright", "reroll")
    kira.roll("compel", result=MISS)
    assert kira.offered("Wright") == []


def test_supply_buys_an_add_after_the_roll(holding):
    scene = Scene(holding, "path/improviser 2", wits=2)
    made = scene.roll(f"{DANGER} +wits", None, die=2, first=5, second=10, tick=True)
    scene.kira.press("Improviser", "supply")
    assert (made.outcome, scene.changes()) == (WEAK, {"supply": -1})
