"""Cards that take a loss, set a price, or use up one of a move's choices."""

import pytest

from campaigns.characters.models import HeldAsset
from campaigns.characters.sheet import Sheet
from forge.rules.refusal import Refusal
from tests.moves.outcomes.playing import MISS, STRONG, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

DANGER = "adventure/face_danger"


@pytest.mark.parametrize(
    ("hull", "size", "after"), [(4, "Major", (3, 5, False)), (1, "Major", (0, 3, True))]
)
def test_an_ironclad_hull_takes_what_it_can(holding, hull, size, after):
    kira = holding("module/ironclad_hull", values={"hull": hull})
    kira.press("Ironclad", size, page=kira.form("withstand_damage"))

    assert (kira.value("hull"), kira.value("integrity", kira.ship), kira.value("broken")) == after
    assert bool(kira.offered("Roll to resist")) == (hull == 1)


def test_an_ironclad_hull_is_mended_with_repair_points(holding):
    kira = holding("module/ironclad_hull", values={"hull": 0, "broken": True})
    kira.take(kira.roll("repair", "+wits", STRONG), "anchor")
    kira.press("Ironclad Hull", "clear broken")
    kira.press("+1 hull")

    assert (kira.value("hull"), kira.value("broken")) == (1, False)
    assert not kira.offered("+1 hull")


def test_the_figurehead_takes_the_damage_after_the_roll(holding, table):
    kira = holding("module/lucky_figurehead", 1, 3)
    HeldAsset.objects.filter(pk=kira.ship.pk).update(values={"integrity": 3})
    kira.roll("withstand_damage", "integrity", MISS)
    kira.press("Figurehead", "broken")
    kira.press("Serious")

    assert (kira.value("integrity", kira.ship), kira.value("broken")) == (5, True)


def test_the_undead_pay_for_harm_with_momentum(holding):
    kira = holding("deed/undead", momentum=5, health=5)
    kira.press("Undead", "Major", "2 momentum", page=kira.form("endure_harm"))

    assert (kira.momentum, kira.health) == (3, 4)
    assert kira.offered("Roll to resist")


def test_reloading_uses_up_one_choice(holding):
    kira = holding("path/scattershot")
    kira.track("fight")
    kira.roll("strike", "+edge", STRONG, tick=True)
    assert "Only once it is reloaded" in kira.form("strike").html

    roll = kira.roll("gain_ground", "+edge", STRONG)
    kira.take(roll, "momentum")
    kira.press("Scattershot", "As a choice")
    assert not kira.value("fired")
    with pytest.raises(Refusal):
        kira.take(roll, "next_move")


def test_light_cannons_mark_one_fewer(holding):
    kira = holding("support_vehicle/captains_boat", 2, momentum=2)
    fight = kira.track("fight")
    kira.roll("clash", "+edge", STRONG, tick=True)
    kira.press("mark progress")

    assert (fight.ticks, kira.momentum, kira.position) == (8, 3, "in_control")


def test_the_sick_bay_halves_a_weak_hits_cost(holding):
    kira = holding("module/improved_sick_bay", 2, health=1, momentum=2)
    kira.roll("heal", "+iron", WEAK)
    for words in ("only 1", "+3 health", "1 momentum"):
        kira.press(words)

    assert (kira.health, kira.momentum) == (4, 1)


def test_reserves_refill_an_empty_hold(holding):
    kira = holding("module/improved_hold", 1, 2, momentum=2)
    HeldAsset.objects.filter(pk=kira.ship.pk).update(values={"supply": 0, "unequipped": True})
    kira.take(kira.roll("draw_reserves", None, STRONG))
    kira.roll("resupply", "+heart", STRONG)
    kira.press("Improved Hold", "+2 hold")

    assert (kira.value("supply", kira.ship), kira.momentum) == (3, 3)


@pytest.mark.parametrize(
    ("path", "ability", "presses", "saved", "to_spend"),
    [
        ("path/sorcerer", 2, ["supernatural"], 0, 3),
        ("deed/damned", 1, ["For a damned asset"], 0, 2),
        ("path/construct", 3, ["Install"], 1, 3),
        ("path/urchin", 1, ["Come of age", "take 2 assets"], 1, 6),
    ],
)
def test_a_cheap_asset_is_experience_to_spend_now(holding, path, ability, presses, saved, to_spend):
    kira = holding(path, ability, experience_granted=1)
    kira.press_on_card(presses[0])
    for words in presses[1:]:
        kira.press(words)

    assert (kira.experience, kira.windfall) == (saved, to_spend)


def test_a_pirate_buys_a_sojourn_only_with_experience(holding):
    kira = holding("path/pirate_captain", 3, experience_granted=1)
    assert kira.roll("sojourn", "+heart", tick=True).outcome == STRONG
    assert kira.offered("One more recovery")
    assert "Not enough experience" in kira.form("sojourn").html


def test_an_allys_extra_recovery_is_their_own_to_choose(holding, table):
    kira, tomas = holding("path/pirate_captain", 3, experience_granted=1), table.ally()
    made = kira.roll("sojourn", "+heart", tick=True)
    table.take(made, "extra", by=tomas)
    chooses = [
        any("/extra/" in menu.path for menu, _button in table.buttons(made, who))
        for who in (kira, tomas)
    ]
    assert chooses == [False, True]


def test_a_dead_albatross_leaves_an_impact(holding):
    kira = holding("companion/albatross", values={"health": 1, "at_sea": True})
    assert Sheet(kira.me).limits.reset == 3
    kira.roll("companion_takes_a_hit", "health", MISS, match=True)
    kira.press("Albatross", "discard")

    assert (Sheet(kira.me).limits.reset, HeldAsset.objects.count()) == (1, 0)


def test_a_corpse_crumbles_after_four_uses(holding):
    kira = holding("path/necromancer", 3, values={"corpse": True, "decay": 3})
    roll = kira.roll(DANGER, "+iron", STRONG, tick="corpse helps")

    assert (roll.latest.adds, kira.value("corpse")) == (2, False)


@pytest.mark.parametrize(("path", "ability"), [("companion/monkey", 1), ("path/duelist", 3)])
def test_a_miss_can_be_paid_for_in_the_cards_own_way(holding, path, ability):
    kira = holding(path, ability)
    kira.take(kira.roll(DANGER, "+wits", MISS, match=True))
    kira.press(kira.name, "mark")

    assert kira.value("used0" if ability == 1 else "challenged")


@pytest.mark.parametrize(("first", "ticks"), [(1, 4), (10, 2)])
def test_a_spys_truth_raises_only_a_strong_hits_reward(holding, first, ticks):
    kira = holding("path/spy", 3)
    person = kira.track("connection", ticks=20)
    roll = kira.roll("forge_a_bond", person, tick="Own up", first=first, second=2)
    if first == 10:
        kira.take(roll, "done")
    kira.press("they add +2")

    assert kira.bonds == ticks


@pytest.mark.parametrize("path", ["module/gilded_adornments", "module/lucky_figurehead"])
def test_an_ornament_breaks_in_place_of_the_ships_damage_but_not_a_boats(holding, table, path):
    kira = holding(path, 1, 3)
    table.asset(kira.me, "support_vehicle/longboat")
    for vehicle in ("Longboat", "Flagship"):
        kira.take(kira.roll(DANGER, "+wits", MISS))
        for words in (["obvious"], ["serious loss"], ["Withstand", vehicle]):
            kira.press(*words)
        assert bool(kira.offered("It takes the damage")) == (vehicle == "Flagship")
    kira.press("It takes the damage")

    assert (kira.value("integrity", kira.ship), kira.value("broken")) == (5, True)
