"""Cards that change a move's own buttons, bar them, or take back what a move has cost."""

import pytest

from campaigns.characters.models import HeldAsset
from forge.rules.delving.keys import TAKE_A_HIATUS
from tests.abilities.test_stored import state
from tests.delving.test_threats import threatened
from tests.fixtures.content import stock
from tests.moves.outcomes.playing import MISS, STRONG, WEAK
from tests.transfer.files import exported, imported, read_every_page
from tests.transfer.undoing import undo_back_to

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

DANGER = "adventure/face_danger"


def set_ship(kira, **values):
    HeldAsset.objects.filter(pk=kira.ship.pk).update(values=values)


def repair_in_port(kira):
    """An automatic hit has no form in which an ability could join it."""
    kira.roll("sojourn", "+heart", STRONG)
    kira.press("Repair")
    kira.press("At anchor")
    return kira.table.current_roll(kira.me)


def damage_the_ship(kira, size, result):
    kira.press(size, "Flagship", page=kira.form("withstand_damage"))
    return kira.roll("withstand_damage", "integrity", result)


@pytest.mark.parametrize(
    ("path", "box", "points", "momentum"),
    [
        ("module/gilded_adornments", "broken", 2, 4),
        ("module/ironclad_hull", "broken", 1, 2),
        ("support_vehicle/longboat", "battered", 3, 2),
    ],
)
def test_repairs_one_button_has_the_cards_own_terms(holding, table, path, box, points, momentum):
    kira = holding(path, 1, 2, 3, values={box: True}, momentum=2)
    table.asset(kira.me, "module/map_room", broken=True)
    roll = repair_in_port(kira)
    assert len(set(kira.offered(f"clear {box}", kira.name))) == 1
    assert kira.offered("clear broken, −2 points · Map Room")

    kira.press(f"clear {box}", kira.name)
    assert (kira.value(box), roll.move.points, kira.momentum) == (False, points, momentum)


@pytest.mark.parametrize(
    ("path", "box", "points"),
    [("path/augmented", "first_broken", 4), ("path/armored", "broken", 2)],
)
def test_a_borrowed_card_is_mended_in_repairs_own_list(holding, path, box, points):
    kira = holding(path, 1, 3, values={box: True})
    kira.roll("sojourn", "+heart", STRONG)
    kira.press("Repair")
    assert not kira.offered(kira.name)

    kira.press("At a facility")
    assert len(set(kira.offered(kira.name))) == 1
    kira.press(kira.name)
    roll = kira.table.current_roll(kira.me)
    assert (kira.value(box), roll.move.points) == (False, points)


def test_a_vehicle_bay_leaves_one_price_for_a_battered_boat(holding, table):
    kira = holding("module/vehicle_bay")
    set_ship(kira, battered=True)
    table.asset(kira.me, "support_vehicle/captains_boat", battered=True)
    repair_in_port(kira)

    assert sorted(set(kira.offered("clear battered"))) == [
        "Clear battered, −2 points · Starship",
        "Vehicle Bay: clear battered, −1 point · Captain's Boat",
    ]


def test_a_hiatus_heals_no_construct(holding, table):
    kira = holding("path/construct", health=1, spirit=1, impacts=["wounded", "shaken"])
    table.post(table.owner, "oracles:parts", pack=stock("delve"), parts=["threats"])
    threatened(table, kira.me)
    table.make(kira.me, TAKE_A_HIATUS)

    assert (kira.health, kira.spirit, kira.impacts) == (1, 5, ["wounded"])


def test_a_construct_regains_health_only_by_repair(holding, table):
    kira = holding("path/construct", 1, 3, health=1, impacts=["wounded"])
    table.do(kira.me, "characters:switch-control", kira.held, control="fitting_broken", on=1)
    kira.roll("heal", "+iron", STRONG)
    assert not kira.offered("health")

    repair_in_port(kira)
    kira.press("clear wounded")
    kira.press("+1 health", "Construct")
    assert (kira.health, kira.impacts) == (2, [])
    assert not kira.offered("fitting broken")

    repair_in_port(kira)
    kira.press("clear fitting broken")
    kira.take(kira.roll("endure_harm", None, STRONG), "recover")
    assert (kira.health, kira.value("fitting_broken")) == (3, False)


def test_an_allys_shelter_heals_no_construct(holding, table):
    kira, tomas = holding("path/overlander", 2, health=1), table.ally(health=1, spirit=1)
    table.asset(tomas, "path/construct")
    roll = kira.roll("shelter", "+wits", STRONG)
    kira.take(roll, "both")
    kira.take(roll, "both", by=tomas)

    assert (kira.health, tomas.health, tomas.spirit) == (2, 1, 2)


@pytest.mark.parametrize(
    ("ship", "size"),
    [
        ({"integrity": 1}, "Major"),
        ({"integrity": 0}, "Minor"),
        ({"integrity": 2, "battered": True}, "Major"),
    ],
)
def test_the_figurehead_gives_back_all_that_the_damage_took(holding, ship, size):
    kira = holding("module/lucky_figurehead", 1, 3, momentum=5)
    set_ship(kira, **ship)
    damage_the_ship(kira, size, MISS)
    assert kira.momentum < 5
    kira.press("Figurehead", "broken")
    kira.press("Figurehead", size)

    assert (kira.value("integrity", kira.ship), kira.momentum) == (ship["integrity"], 5)


def test_the_figurehead_is_not_broken_for_nothing(holding):
    kira = holding("module/lucky_figurehead", 1, 3)
    kira.take(kira.roll("withstand_damage", "integrity", MISS), "momentum")

    assert not kira.offered("Figurehead", "broken")


@pytest.mark.parametrize(
    ("ship", "hold", "momentum"),
    [({"supply": 3}, 5, 3), ({"supply": 4}, 5, 2), ({"supply": 0, "unequipped": True}, 1, 2)],
)
def test_the_holds_one_button_pays_for_a_full_two(holding, table, ship, hold, momentum):
    kira, tomas = holding("module/improved_hold", momentum=2), table.ally(momentum=2)
    set_ship(kira, **ship)
    kira.roll("sojourn", "+heart", STRONG)
    kira.press("Resupply")
    assert len(set(kira.offered(" hold"))) == 1

    kira.press(" hold")
    assert (kira.value("supply", kira.ship), kira.momentum, tomas.momentum) == (
        hold,
        momentum,
        momentum,
    )


@pytest.mark.parametrize(
    ("ship", "hold", "momentum"),
    [({"supply": 1}, 5, 4), ({"supply": 2}, 5, 3), ({"supply": 0, "unequipped": True}, 3, 3)],
)
def test_the_hold_pays_for_all_that_one_resupply_gains(holding, table, ship, hold, momentum):
    kira = holding("module/improved_hold", momentum=2)
    set_ship(kira, **ship)
    table.asset(kira.me, "path/harpooner", marked=[2])
    table.asset(kira.me, "support_vehicle/longboat")
    kira.roll("resupply", "Longboat", STRONG, tick="Harpooner")
    kira.take(table.current_roll(kira.me), "supply", target="hold")
    assert "to spend" not in table.page(kira.me)
    kira.press("Harpooner", "+1 hold")
    kira.press("Longboat", "+1 hold")

    assert (kira.value("supply", kira.ship), kira.momentum) == (hold, momentum)


def test_a_fleet_is_refitted_once_a_community_is_satisfied(holding):
    kira = holding("deed/fleet_commander", values={"power": 0, "wrecked": True})
    kira.take(kira.roll("sojourn", "+heart", MISS), "done")
    assert not kira.offered("As a recovery")

    type(kira.me).objects.update(experience_granted=2)
    kira.press("As a recovery")
    assert (kira.value("power"), kira.value("wrecked"), kira.experience) == (2, False, 0)


def test_a_tested_relationship_is_developed_with_the_cards_rewards(holding, table):
    kira = holding("path/peddler", 3, momentum=2)
    urchin = table.asset(kira.me, "path/urchin", marked=[1])
    mentor = kira.track("connection", dedicated_to=[urchin.asset.key])
    kira.take(kira.roll("test_your_relationship", "+heart", WEAK, tick="trade"))

    assert (mentor.ticks, kira.momentum) == (16, 4)


def test_an_ambush_that_begins_a_fight_marks_progress(holding, table):
    kira = holding("path/cutthroat", 2)
    kira.take(kira.roll("enter_the_fray", "+shadow", STRONG, tick="ambush", name="Guards", rank=2))

    assert table.campaign.tracks.get().ticks == 8


def test_the_new_effects_are_exported_and_undone(holding, table, dice):
    kira = holding("module/lucky_figurehead", 1, 3, momentum=5, health=3, experience_granted=2)
    for path, marked in (
        ("path/construct", 0),
        ("deed/cohort", 0),
        ("path/windbinder", 0),
        ("path/sorcerer", 1),
    ):
        table.asset(kira.me, path, marked=[marked])
    kira.track("connection", name="Ash")
    set_ship(kira, integrity=1)
    before = state(table)
    kira.press_on_card("Name your specialist")
    kira.press("specialist", "Ash")
    kira.press_on_card("supernatural")
    kira.take(kira.roll("bind_the_winds", "+edge", STRONG))
    repair_in_port(kira)
    kira.press("+1 health", "Construct")
    damage_the_ship(kira, "Major", MISS)
    kira.press("Figurehead", "broken")
    file = exported(table.campaign.pk)
    kira.press("Figurehead", "Major")

    assert undo_back_to(0) == 13
    assert state(table) == before

    table.campaign = table.watch(imported(file, table.owner).campaign)
    kira.me = table.watch(table.campaign.characters.get())
    assert all(read_every_page(table.client(kira.me), table.campaign))
    assert "Fine winds" in kira.form(DANGER).html
    kira.press("Figurehead", "Major")
    ship = table.campaign.assets.get(asset=kira.ship.asset)
    assert (kira.health, kira.momentum, kira.value("integrity", ship)) == (4, 7, 1)
