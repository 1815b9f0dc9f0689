"""What the deeds do beyond adding and paying. The numbers are from the cards."""

import pytest

from campaigns.characters.models import HeldAsset
from forge.rules.refusal import Refusal
from tests.abilities.starforged.deeds_to_explorer.paying import (
    ACTION_DIE,
    ANY_DICE,
    boxes,
    paid,
    reroll,
    rerolls,
    swear,
)
from tests.moves.outcomes.playing import DANGEROUS, EXTREME, FORMIDABLE, MISS, STRONG, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def is_held(kira):
    return HeldAsset.objects.filter(pk=kira.held.pk).exists()


def test_bonded_1_joins_the_roll_to_develop_a_bond(holding):
    kira = holding("deed/bonded")
    mate = kira.track("connection", bonded=True)

    roll = kira.roll("develop_your_relationship", mate, MISS, tick=True)
    assert rerolls(kira) == ANY_DICE
    reroll(kira, 6, 1, 2)

    assert paid(kira, roll) == {"momentum": 1}


@pytest.mark.parametrize(
    ("marked", "choices"),
    [
        ([], ["shaken", "traumatized"]),
        (["shaken"], ["traumatized"]),
        (["traumatized"], ["shaken"]),
        (["shaken", "traumatized"], ["desolation"]),
    ],
)
def test_bonded_3_costs_an_impact_on_a_second_miss(holding, marked, choices):
    kira = holding("deed/bonded", 3, impacts=marked)
    kira.roll("face_danger", result=WEAK)
    assert rerolls(kira) == set()
    kira.roll("face_danger", result=MISS)
    reroll(kira, 6, 1, 2)
    assert kira.offered("Bonded") == []

    roll = kira.roll("face_danger", result=MISS)
    assert rerolls(kira) == ANY_DICE
    reroll(kira, 1, 9, 10)

    due = [button.label for menu, button in kira.table.buttons(roll) if menu.source]
    assert [label.split()[-1].lower() for label in due] == choices
    paid(kira, roll, choices[0])
    assert set(kira.impacts) == {*marked, choices[0]} - {"desolation"}


@pytest.mark.parametrize(("rank", "sworn", "fulfilled"), [(FORMIDABLE, 1, 2), (DANGEROUS, 0, 0)])
def test_homesteader_1_pays_for_a_formidable_vow(holding, table, rank, sworn, fulfilled):
    kira = holding("deed/homesteader")
    vow = kira.track("vow", rank=rank, ticks=36)
    if sworn:
        vow = swear(kira, WEAK, rank=rank, ticks=36)
        paid(kira, table.current_roll(kira.me))
    else:
        with pytest.raises(Refusal, match="formidable"):
            swear(kira, WEAK, rank=rank)

    paid(kira, table.roll(kira.me, vow, challenge=(1, 10)))

    assert kira.bonds == sworn + fulfilled


def test_homesteader_2_takes_a_weak_hit_without_dice(holding):
    roll = holding("deed/homesteader", 2).roll("sojourn", tick="automatic")

    assert (roll.kind, roll.outcome, roll.latest.adds) == ("automatic", WEAK, 0)


@pytest.mark.parametrize(
    ("path", "number", "move", "tick"),
    [
        ("deed/homesteader", 3, "set_a_course", None),
        ("deed/revenant", 1, "face_death", None),
        ("path/artist", 1, "compel", True),
    ],
    ids=["homesteader 3", "revenant 1", "artist 1"],
)
def test_the_action_die_is_rerolled_only_below_spirit(holding, path, number, move, tick):
    kira = holding(path, number, spirit=3, health=0, supply=2)
    type(kira.table.campaign).objects.update(supply=2)

    for die, allowed in ((2, ACTION_DIE), (3, set())):
        kira.roll(move, tick=tick, die=die, first=7, second=7)
        assert rerolls(kira) == allowed


def test_marked_2_stains_a_reputation_until_it_is_lost(holding):
    kira = holding("deed/marked", 2, values={"1-clock": 4})
    kira.roll("compel", result=WEAK)
    assert rerolls(kira) == set()

    for faces, stain in (((6, 1, 2), 4), ((1, 9, 10), 5)):
        roll = kira.roll("compel", result=MISS)
        assert rerolls(kira) == ANY_DICE
        reroll(kira, *faces)
        paid(kira, roll)
        assert kira.value("1-clock") == stain

    roll = kira.roll("compel", result=MISS)
    reroll(kira, 1, 9, 10)
    paid(kira, roll, "discard")
    assert not is_held(kira)


@pytest.mark.parametrize(("result", "due"), [(WEAK, {"fight": 8}), (MISS, {})])
def test_marked_3_is_once_a_fight(holding, result, due):
    kira = holding("deed/marked", 3)
    kira.track("fight")

    roll = kira.roll("gain_ground", result=result, tick=True)

    assert rerolls(kira) == ANY_DICE
    assert paid(kira, roll) == due
    assert boxes(kira, "gain_ground") == []


def test_oathbreaker_1_is_an_impact_that_outlasts_a_forsaken_vow(holding, table):
    kira = holding("deed/oathbreaker", momentum=2)
    other = kira.track("vow")
    assert table.limits(kira.me) == (9, 1)
    with pytest.raises(Refusal, match="extreme"):
        swear(kira, MISS, rank=FORMIDABLE)

    vow = swear(kira, MISS, rank=EXTREME)
    assert boxes(kira, "swear_an_iron_vow") == []
    for track, momentum in ((other, 2), (vow, 4)):
        table.make(kira.me, "quest/reach_a_milestone", target=track)
        assert kira.momentum == momentum

    for track, held in ((other, True), (vow, False)):
        table.make(kira.me, "quest/forsake_your_vow", target=track)
        assert (is_held(kira), table.limits(kira.me)) == (held, (9, 1))


def test_oathbreaker_3_comes_free_with_redemption(holding, table):
    kira = holding("deed/oathbreaker")
    vow = swear(kira, MISS, rank=EXTREME, ticks=36)
    table.roll(kira.me, kira.track("vow", ticks=36), challenge=(1, 2))
    assert kira.offered("Oathbreaker") == []

    kira.take(table.roll(kira.me, vow, challenge=(1, 10)))
    assert (kira.held.marked, kira.experience_spent) == ([0, 2], 0)
    kira.press("Oathbreaker", "a stat")
    kira.press("Oathbreaker", "+1 iron")

    assert (kira.iron, is_held(kira), table.limits(kira.me)) == (2, False, (10, 2))


def test_revenant_1_needs_health_at_0(holding):
    assert holding("deed/revenant", health=1).roll("face_death", result=MISS).latest.adds == 0


@pytest.mark.parametrize(
    ("challenge", "outcome"), [((6, 6), WEAK), ((2, 6), STRONG), ((6, 9), WEAK), ((7, 9), None)]
)
def test_revenant_2_burns_momentum_to_cancel_one_die(holding, table, challenge, outcome):
    kira = holding("deed/revenant", 2, momentum=7, position="in_control")
    roll = table.roll(kira.me, kira.track("fight", ticks=20), challenge=challenge)

    assert bool(kira.offered("Revenant")) == bool(outcome)
    if outcome:
        kira.press("Revenant")
        assert (roll.outcome, kira.momentum, kira.spirit) == (outcome, 2, 3)


def test_revenant_2_is_a_burn_that_other_cards_answer(holding, table):
    kira = holding("deed/revenant", 2, momentum=7, position="in_control")
    table.asset(kira.me, "path/veteran")
    table.roll(kira.me, kira.track("fight", ticks=20), challenge=(2, 6))

    kira.press("Revenant")

    assert (kira.momentum, kira.next_move_adds) == (3, 1)


def test_survivor_1_costs_a_point_of_momentum_first(holding):
    kira = holding("deed/survivor", momentum=2)

    kira.roll("endure_stress", result=MISS, tick=True)

    assert kira.momentum == 1


@pytest.mark.parametrize(
    ("impact", "challenge", "legacy", "ticks"),
    [
        ("traumatized", (6, 7), "quests", 1),
        ("permanently_harmed", (6, 9), "bonds", 1),
        ("traumatized", (6, 6), "bonds", 2),
    ],
)
def test_survivor_2_rewards_a_burn(holding, table, impact, challenge, legacy, ticks):
    kira = holding("deed/survivor", 2, momentum=8, impacts=[impact])
    roll = table.roll(kira.me, "iron", move="adventure/face_danger", die=1, challenge=challenge)
    assert kira.offered("Survivor") == []

    table.burn_momentum(roll)
    kira.press("Survivor")

    assert paid(kira, roll, legacy) == {legacy: ticks}


@pytest.mark.parametrize(
    ("impacts", "limits"),
    [
        (["traumatized"], (10, 2)),
        (["permanently_harmed"], (10, 2)),
        (["shaken"], (9, 1)),
        (["traumatized", "permanently_harmed"], (9, 1)),
    ],
)
def test_survivor_3_forgives_one_lasting_effect(holding, table, impacts, limits):
    assert table.limits(holding("deed/survivor", 3, impacts=impacts).me) == limits


@pytest.mark.parametrize(("result", "adds"), [(STRONG, 2), (WEAK, 1)])
def test_vanguard_1_makes_a_haven_until_a_recovery_misses(holding, result, adds):
    kira = holding("deed/vanguard", discoveries=20)
    kira.roll("seek_safe_haven", result=MISS)
    assert kira.offered("Pay the Price")
    assert boxes(kira, "heal") == []

    roll = kira.roll("seek_safe_haven", result=result)
    kira.take(roll)
    assert (roll.kind, roll.latest.result.score) == ("progress", 5)
    assert boxes(kira, "compel") == []
    for move in ("sojourn", "heal", "hearten", "resupply", "repair"):
        assert kira.roll(move, result=WEAK, tick=True).latest.adds == adds

    paid(kira, kira.roll("hearten", result=MISS, tick=True))
    assert boxes(kira, "heal") == []
