"""What Courier to Explorer do beyond adding and paying. The numbers are from the cards."""

import pytest

from tests.abilities.starforged.deeds_to_explorer.paying import (
    CHALLENGE_DICE,
    boxes,
    paid,
    put,
    reroll,
    rerolls,
    swear,
)
from tests.moves.outcomes.playing import DANGEROUS, FORMIDABLE, MISS, STRONG, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


@pytest.mark.parametrize("move", ["undertake_an_expedition", "set_a_course"])
def test_courier_1_pays_the_cost_of_the_way_in_safety(holding, move):
    kira = holding("path/courier")
    assert "Overcome the threat" not in kira.part("panel", open="assets").html
    assert boxes(kira, move) == []
    vow = swear(kira, MISS)
    way = kira.track("expedition")
    assert kira.value("safety") == 5

    kira.roll(move, result=STRONG)
    assert kira.offered("safety") == []
    for result, match, safety in ((WEAK, False, 4), (MISS, False, 3), (MISS, True, 1)):
        kira.roll(move, result=result, match=match)
        assert not (match and kira.offered("Pay the Price"))
        kira.press("safety")
        assert kira.value("safety") == safety
        assert kira.offered("Pay the Price") == kira.offered("suffer move") == []
    assert way.ticks == (8 if move == "undertake_an_expedition" else 0)

    assert "Overcome the threat" not in kira.part("panel", open="assets").html
    kira.roll(move, result=MISS, match=True)
    kira.press("safety")
    assert kira.value("safety") == 0
    kira.roll(move, result=MISS, match=True)
    assert (len(kira.offered("Pay the Price")), kira.offered("safety")) == (1, [])
    kira.press_on_card("Overcome the threat")
    assert (vow.ticks, kira.value("safety")) == (16, 3)


@pytest.mark.parametrize("result", [STRONG, WEAK])
def test_courier_2_marks_an_unbonded_connection_twice(holding, result):
    kira = holding("path/courier", 2)
    bonded, _ = kira.track("connection", bonded=True), kira.track("connection")

    roll = kira.roll("fulfill_your_vow", kira.track("vow", ticks=20), result, tick=True)

    assert (paid(kira, roll), bonded.ticks) == ({"connection": 16}, 0)


def test_courier_3_may_restore_safety(holding):
    kira = holding("path/courier", 1, 3, values={"safety": 3})

    paid(kira, kira.roll("sojourn", "Courier", STRONG), "safety")

    assert kira.value("safety") == 4


@pytest.mark.parametrize("charge", [1, 2, 3])
def test_demolitionist_1_turns_a_weak_hit_by_its_charge(holding, charge):
    kira = holding("path/demolitionist", edge=4)

    for die, first, second, outcome in (
        (charge, charge, 10, STRONG),
        (charge, 10, charge, STRONG),
        (charge, charge + 1, 10, MISS),
        (charge + 1, charge + 1, 10, WEAK),
        (charge, charge + 1, charge + 1, STRONG),
    ):
        dice = {"die": die, "first": first, "second": second}
        assert kira.roll("face_danger", "+edge", tick=f"Charge {charge}", **dice).outcome == outcome


def test_demolitionist_3_resets_full_momentum_for_a_reroll(holding):
    kira = holding("path/demolitionist", 3, momentum=9, position="in_control")
    fight = kira.track("fight", ticks=20)
    assert boxes(kira, "take_decisive_action") == []
    put(kira, momentum=10)

    kira.roll("take_decisive_action", fight, MISS, tick=True)

    assert (kira.momentum, rerolls(kira)) == (2, CHALLENGE_DICE)


@pytest.mark.parametrize(
    ("path", "number", "how"),
    [("path/devotant", 2, {"using": "Devotant", "tick": None}), ("path/diplomat", 1, {})],
    ids=["devotant 2", "diplomat 1"],
)
def test_a_formidable_vow_also_marks_bonds_when_fulfilled(holding, table, path, number, how):
    kira = holding(path, number, values={"linked_stat": "iron"})

    for rank, first, due in (
        (FORMIDABLE, 1, {"bonds": 2}),
        (FORMIDABLE, 10, {}),
        (DANGEROUS, 1, {}),
    ):
        vow = swear(kira, MISS, rank=rank, ticks=36, **how)
        assert paid(kira, table.roll(kira.me, vow, challenge=(first, 10))) == due


def test_devotant_1_says_that_its_stat_has_not_been_chosen(holding):
    assert "chosen the stat on its card" in holding("path/devotant").form("gain_ground").html


def test_diplomat_2_tries_again_with_all_the_dice(holding):
    kira = holding("path/diplomat", 2)
    kira.roll("compel", result=WEAK, tick=True)
    assert rerolls(kira) == set()

    roll = kira.roll("compel", result=MISS, tick=True)
    reroll(kira, 1, 9, 10)

    assert (roll.latest.adds, rerolls(kira)) == (3, set())


@pytest.mark.parametrize("move", ["Heal", "Hearten", "Repair", "Resupply"])
def test_diplomat_3_gives_an_extra_recover_move(holding, table, move):
    kira = holding("path/diplomat", 3)
    kira.roll("sojourn", result=STRONG, match=True)

    kira.press("Diplomat", "recovery")
    kira.press("Diplomat", move)

    extra = kira.me.rolls.latest("pk")
    assert (extra.move.name, extra.kind, extra.outcome) == (move, "automatic", STRONG)


@pytest.mark.parametrize(("result", "momentum"), [(STRONG, 2), (WEAK, 1), (MISS, 0)])
def test_empath_1_reads_a_heart(holding, result, momentum):
    kira = holding("path/empath", momentum=0)

    roll = kira.roll("read_heart", "+heart", result)
    assert bool(kira.offered("Pay the Price")) == (result == MISS)
    kira.take(roll)

    assert kira.momentum == momentum
    assert len(boxes(kira, "compel")) == (result == STRONG)
    for _ in range(2 if result == STRONG else 0):
        assert kira.roll("compel", result=MISS, tick=True).latest.adds == 1


def test_empath_2_sways_them_too(holding):
    kira = holding("path/empath", 1, 2)

    assert paid(kira, kira.roll("read_heart", result=WEAK)) == {"momentum": 1}
    kira.track("fight")
    assert paid(kira, kira.roll("read_heart", result=MISS)) == {}
    roll = kira.roll("read_heart", result=STRONG)
    assert paid(kira, roll) == {"momentum": 1, "fight": 8}


def test_empath_3_gives_spirit_only_to_an_ally_who_was_soothed(holding, table):
    kira, tomas = holding("path/empath", 3, spirit=3), table.ally(spirit=1)

    kira.take(kira.roll("face_danger", "Empath", STRONG))
    assert tomas.spirit == 1
    kira.press("+2 spirit")

    assert (tomas.spirit, kira.spirit) == (3, 3)


def test_explorer_2_finds_inspiration(holding):
    kira = holding("path/explorer", 2, momentum=2)

    kira.press_on_card("+1 momentum")

    assert kira.momentum == 3
