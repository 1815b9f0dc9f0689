"""What each card adds to a roll, and the momentum that it gives on top of the move's own."""

import pytest

from tests.abilities.ironsworn.playing import Scene, boxes, foe
from tests.moves.outcomes.playing import WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database, pytest.mark.usefixtures("ironsworn")]

SECURE, DANGER, GATHER = "secure_an_advantage", "face_danger", "gather_information"
FRAY, JOURNEY, VOW = "enter_the_fray", "undertake_a_journey", "swear_an_iron_vow"

# By card: the ability, the roll, the add and the momentum. A fifth is the words of its box.
CARDS = {
    "combat_talent/archer": [(3, "resupply", 1, 1)],
    "combat_talent/berserker": [(1, "compel", 1, 1)],
    "combat_talent/brawler": [(3, "clash", 1, 1)],
    "combat_talent/cutthroat": [(1, "strike", 2, 1, "add +2"), (2, DANGER, 1, 0)],
    "combat_talent/duelist": [
        (3, "draw_the_circle", 2, 0, "add +2"),
        (3, "draw_the_circle", 0, 2, "+2 momentum"),
    ],
    "combat_talent/fletcher": [(2, "resupply", 2, 0)],
    "combat_talent/ironclad": [(3, "compel", 2, 0)],
    "combat_talent/long_arm": [(2, f"{SECURE} +edge", 1, 1)],
    "combat_talent/shield_bearer": [
        (1, DANGER, 1, 0),
        (1, "clash", 0, 1),
        (2, "endure_stress", 1, 1),
    ],
    "combat_talent/skirmisher": [(3, SECURE, 1, 1)],
    "combat_talent/sunderer": [(2, "compel", 1, 1)],
    "combat_talent/thunder_bringer": [(1, DANGER, 1, 1)],
    "companion/giant_spider": [(1, SECURE, 1, 1)],
    "companion/hawk": [
        (1, JOURNEY, 1, 0),
        (2, f"{SECURE} +edge", 1, 1),
        (3, f"{FRAY} +wits", 2, 0),
    ],
    "companion/horse": [
        (1, f"{DANGER} +edge", 1, 0),
        (1, JOURNEY, 1, 0),
        (2, f"{FRAY} +heart", 1, 1),
    ],
    "companion/hound": [(1, GATHER, 1, 1), (3, "endure_stress", 1, 0)],
    "companion/kindred": [(2, "battle", 1, 0), (3, "face_desolation", 1, 0)],
    "companion/mammoth": [(1, JOURNEY, 2, -1)],
    "companion/owl": [(1, "resupply", 0, 2), (1, f"{FRAY} +wits", 1, 1), (3, "face_death", 0, 3)],
    "companion/raven": [(1, f"{DANGER} +shadow", 1, 1), (2, "face_death", 2, 1)],
    "path/animal_kin": [(1, "heal +wits", 1, 1)],
    "path/banner_sworn": [(2, "make_camp", 1, 1), (3, FRAY, 1, 1)],
    "path/blade_bound": [(1, "draw_the_circle", 1, 1)],
    "path/dancer": [(2, f"{DANGER} +edge", 1, 1)],
    "path/empowered": [(2, "compel", 1, 1)],
    "path/herbalist": [(1, "heal +wits", 2, 0, "add +2")],
    "path/honorbound": [(2, SECURE, 1, 1)],
    "path/improviser": [(2, DANGER, 1, 1), (3, GATHER, 2, 1)],
    "path/infiltrator": [(1, DANGER, 1, 1)],
    "path/lorekeeper": [(1, GATHER, 1, 1, "add +1"), (1, SECURE, 2, 1, "add +2")],
    "path/revenant": [(2, "compel", 1, 0)],
    "path/rider": [(1, DANGER, 1, 1), (3, f"{SECURE} +wits", 1, 1)],
    "path/ritualist": [(1, SECURE, 1, 1)],
    "path/sighted": [(1, GATHER, 1, 1), (2, "test_your_bond", 1, 1)],
    "path/slayer": [(1, GATHER, 1, 1)],
    "path/spirit_bound": [(1, GATHER, 1, 2)],
    "path/storyweaver": [(1, "compel", 1, 1)],
    "path/trickster": [(1, "compel", 1, 0)],
    "path/veteran": [(2, VOW, 2, 2), (3, "resupply", 1, 1)],
    "path/waterborn": [(1, GATHER, 1, 1)],
    "path/wayfinder": [(1, JOURNEY, 0, 1), (2, GATHER, 1, 1)],
    "path/weaponmaster": [(1, SECURE, 1, 1)],
    "path/wildblood": [(1, GATHER, 1, 0), (2, DANGER, 1, 1)],
    "path/wright": [(1, DANGER, 1, 1)],
}


@pytest.mark.parametrize(
    ("ability", "roll", "adds", "momentum", "box"),
    [(f"{card} {n}", *(*row, True)[:4]) for card, rows in CARDS.items() for n, *row in rows],
)
def test_a_ticked_ability(holding, ability, roll, adds, momentum, box):
    scene = Scene(holding, ability)
    scene.hit(roll, tick=box)
    assert (scene.made.latest.adds, scene.changes().get("momentum", 0)) == (adds, momentum)


def test_a_kindreds_skill_is_no_help_in_a_fight(holding):
    kira = holding("companion/kindred")
    assert kira.roll(GATHER, result=WEAK, tick=True).latest.adds == 1
    foe(kira)
    assert boxes(kira, GATHER) == []


def test_a_mask_adds_to_its_stat_when_an_ability_rolls_that(holding):
    kira = holding("path/masked", 1, 3, values={"material": "ghostwood"})
    assert kira.roll("face_death", "Masked", WEAK, tick="add +1").latest.adds == 1


@pytest.mark.parametrize(
    ("ability", "roll", "value", "momentum"),
    [
        ("companion/cave_lion 2", "strike Cave Lion", "edge", 2),
        ("path/commander 1", "battle Commander", "strength", 0),
        ("path/commander 2", f"{GATHER} Commander", "strength", 0),
        ("path/devotant 1", f"{SECURE} Devotant", "shadow", 2),
        ("path/devotant 3", "sojourn Devotant", "shadow", 1),
        ("path/improviser 1", "check_your_gear Improviser", "wits", 1),
        ("path/infiltrator 2", f"{GATHER} Infiltrator", "shadow", 1),
        ("path/masked 3", "face_desolation Masked", "shadow", 0),
        ("path/shadow_kin 3", "face_death Shadow-Kin", "shadow", 0),
        ("path/trickster 2", f"{GATHER} Trickster", "shadow", 2),
    ],
)
def test_another_value_is_rolled(holding, ability, roll, value, momentum):
    stats = {"edge": 3, "heart": 1, "iron": 1, "shadow": 2, "wits": 0}
    written = {"stat": "shadow", "material": "ghostwood", "strength": 4}
    scene = Scene(holding, ability, values=written, **stats)
    scene.hit(roll)
    rolled = {**written, **stats}[value]
    assert (scene.made.value, scene.changes().get("momentum", 0)) == (rolled, momentum)


@pytest.mark.parametrize(
    ("ability", "box", "adds", "changes"),
    [
        ("companion/owl 2", "add +1", 1, {}),
        ("companion/owl 2", "+1 momentum", 0, {"momentum": 1}),
        ("path/ritualist 2", True, 1, {"supply": -1}),
        ("path/shadow_kin 2", True, 1, {}),
    ],
)
def test_help_with_any_ritual(holding, table, ability, box, adds, changes):
    scene = Scene(holding, ability)
    table.asset(scene.kira.me, "ritual/keen")
    scene.hit("keen", tick=box)
    assert (scene.made.latest.adds, scene.changes()) == (adds, changes)


@pytest.mark.parametrize(
    ("card", "move", "momentum"),
    [("augur", "augur", 3), ("shadow_walk", "shadow_walk", 2), ("visage", "paint_visage", 1)],
)
def test_a_rituals_third_ability(holding, card, move, momentum):
    scene = Scene(holding, f"ritual/{card} 1 3")
    scene.hit(move)
    assert (scene.made.latest.adds, scene.changes()) == (1, {"momentum": momentum})


@pytest.mark.parametrize(
    ("ability", "first", "roll", "adds", "changes"),
    [
        ("path/pretender 1", "establish_false_identity", "compel", 2, {}),
        ("ritual/augur 1 2", "augur", JOURNEY, 1, {}),
        ("ritual/awakening 1", "awaken_simulacrum", DANGER, 2, {}),
        ("ritual/communion 1", "commune", GATHER, 1, {}),
        ("ritual/divination 1", "cast_runes", "compel", 1, {}),
        ("ritual/keen 1", "keen", "strike", 0, {"harm": 4}),
        ("ritual/keen 1 2", "keen", "battle", 1, {"momentum": 2}),
        ("ritual/lightbearer 1", "capture_light", DANGER, 2, {}),
        ("ritual/talisman 1", "fashion_talisman", DANGER, 2, {}),
        ("ritual/totem 1", "focus_totem", DANGER, 1, {"momentum": 1}),
        ("ritual/visage 1", "paint_visage", "compel", 2, {"momentum": 1}),
        ("ritual/visage 1 2", "paint_visage", "battle", 1, {}),
    ],
)
def test_what_a_cards_own_move_leaves(holding, ability, first, roll, adds, changes):
    scene = Scene(holding, ability)
    scene.hit(first)
    scene.count_from_here()
    scene.hit(roll, tick=True)
    assert (scene.made.latest.adds, scene.changes()) == (adds, changes)
