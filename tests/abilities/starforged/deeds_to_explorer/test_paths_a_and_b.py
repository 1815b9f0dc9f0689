"""What Ace to Brawler do beyond adding and paying. The numbers are from the cards."""

import pytest

from forge.rules.refusal import Refusal
from tests.abilities.holder import saying
from tests.abilities.starforged.deeds_to_explorer.paying import (
    ANY_DICE,
    CHALLENGE_DICE,
    boxes,
    paid,
    put,
    reroll,
    rerolls,
    swear,
)
from tests.moves.outcomes.playing import DANGEROUS, EPIC, MISS, STRONG, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def repair(kira, *words):
    """Says how many points it took."""
    roll = kira.roll("repair", result=STRONG)
    kira.press("facility")
    roll.move.refresh_from_db()
    points = roll.move.points
    kira.press(*words)
    roll.move.refresh_from_db()
    return points - roll.move.points


def test_ace_2_keeps_a_high_die_until_a_strike_falls_short(holding, table):
    kira, tomas = holding("path/ace", 2), table.ally()
    kira.track("fight")
    for die, second in ((3, 2), (6, 10)):
        kira.roll("gain_ground", "+edge", tick=True, die=die, first=1, second=second)
        assert kira.offered("Ace:") == []
    assert boxes(kira, "strike") == []

    paid(kira, kira.roll("gain_ground", tick=True, die=4, first=1, second=2), "firing")
    assert "Ace" in table.page(tomas, open="move", key=kira.key("strike"))
    for second in (2, 10):
        roll = kira.roll("strike", tick=True, first=1, second=second)
        paid(kira, roll)
        assert roll.latest.die == 4
    assert boxes(kira, "strike") == []


def test_ace_2_gives_up_one_firing_position_for_the_next(holding):
    kira = holding("path/ace", 2, values={"firing": 4})

    kira.roll("gain_ground", tick=True, die=6, first=1, second=2)
    kira.press("Ace:", "firing")
    assert kira.value("firing") == 6
    kira.roll("gain_ground", result=MISS, tick=True)
    assert kira.value("firing") == 0


@pytest.mark.parametrize(("result", "due"), [(STRONG, {"momentum": 1}), (WEAK, {})])
def test_ace_3_rolls_the_integrity_of_the_vehicle_that_is_flown(holding, table, result, due):
    kira = holding("path/ace", 3)
    table.asset(kira.me, "command_vehicle/starship")
    put(kira, aboard=table.asset(kira.me, "support_vehicle/skiff", integrity=3))

    roll = kira.roll("endure_stress", "Ace", result)

    assert (roll.value, paid(kira, roll)) == (3, due)


def test_archer_1_spends_ammo_for_adds(holding):
    kira = holding("path/archer")
    assert kira.value("ammo") == 6

    for move, adds, ammo in (("strike", 2, 4), ("clash", 1, 3), ("clash", 2, 1)):
        roll = kira.roll(move, result=MISS, tick=f"add +{adds}")
        assert (roll.latest.adds, kira.value("ammo")) == (adds, ammo)
    assert len(boxes(kira, "strike")) == 1


@pytest.mark.parametrize(("result", "ammo", "supply"), [(STRONG, 6, 5), (WEAK, 4, 4), (MISS, 0, 4)])
def test_archer_1_crafts_more(holding, result, ammo, supply):
    kira = holding("path/archer", values={"ammo": 0})

    kira.take(kira.roll("craft_projectiles", "+wits", result))

    assert (kira.value("ammo"), kira.supply) == (ammo, supply)


@pytest.mark.parametrize(("result", "due"), [(WEAK, {"fight": 8}), (MISS, {})])
def test_archer_2_rolls_ammo_and_then_spends_one(holding, result, due):
    kira = holding("path/archer", 2, values={"ammo": 4})

    roll = kira.roll("enter_the_fray", "Archer", result, name="Raiders", rank=DANGEROUS)

    assert (roll.value, kira.value("ammo"), paid(kira, roll)) == (4, 3, due)


def test_archer_3_presets_a_5_for_one_ammo(holding):
    kira = holding("path/archer", 3, values={"ammo": 2})

    for first, due in ((1, {"momentum": 1}), (9, {})):
        roll = kira.roll("face_danger", tick=True, first=first, second=10)
        assert (roll.latest.die, paid(kira, roll)) == (5, due)
    assert (kira.value("ammo"), boxes(kira, "strike")) == (0, [])


@pytest.mark.parametrize(
    ("marked", "die"), [((1,), 4), ((1, 2), 5)], ids=["armored 1", "armored 2"]
)
def test_armor_presets_the_action_die(holding, marked, die):
    kira = holding("path/armored", *marked)

    for move in ("face_danger", "react_under_fire", "clash"):
        for second, due in ((1, {"momentum": 2}), (2, {})):
            roll = kira.roll(move, tick=True, first=1, second=second)
            assert (roll.latest.die, paid(kira, roll)) == (die, due)


def test_armored_3_takes_the_harm_and_may_break(holding, table):
    kira = holding("path/armored", 1, 3)

    for die, broken in ((4, False), (3, True)):
        table.dice.will_roll(die)
        kira.press("Armored", page=kira.form("endure_harm"))
        assert (kira.health, bool(kira.value("broken"))) == (5, broken)
    assert boxes(kira, "clash") == []
    assert "takes the hit" not in kira.form("endure_harm").html

    assert (repair(kira, "Armored"), kira.value("broken")) == (5, False)


@pytest.mark.parametrize(("result", "ticks"), [(STRONG, 2), (WEAK, 1), (MISS, 0)])
def test_artist_3_makes_a_memorial(holding, result, ticks):
    kira = holding("path/artist", 3)

    roll = kira.roll("commemorate", "+shadow", result)
    assert bool(kira.offered("Pay the Price")) == (result == MISS)
    kira.take(roll)

    assert kira.bonds == ticks


def test_augmented_1_breaks_on_a_miss_with_a_match(holding):
    kira = holding("path/augmented")

    for match in (False, True):
        paid(kira, kira.roll("compel", result=MISS, match=match, tick=True))
        assert len(boxes(kira, "compel")) == (0 if match else 1)

    assert (repair(kira, "Augmented"), len(boxes(kira, "compel"))) == (3, 1)


def test_augmented_2_is_a_second_that_does_not_stack(holding):
    kira = holding("path/augmented", 1, 2)

    with pytest.raises(Refusal, match="just one"):
        kira.roll("compel", result=STRONG, tick=["The first", "The second"])
    roll = kira.roll("compel", result=STRONG, match=True, tick="The second")
    assert (roll.latest.adds, paid(kira, roll)) == (1, {"momentum": 2})
    paid(kira, kira.roll("compel", result=MISS, match=True, tick="second augment"))

    assert ["first" in words.lower() for words in boxes(kira, "compel")] == [True]
    assert repair(kira, "Augmented") == 3


@pytest.mark.parametrize("move", ["endure_harm", "face_death"])
def test_augmented_3_breaks_an_augment_instead(holding, move):
    kira = holding("path/augmented", 1, 3)
    assert len(saying(kira.form(move).buttons, "Augmented")) == 1

    kira.press("Augmented", "broken", page=kira.form(move))

    assert (kira.health, boxes(kira, "compel")) == (5, [])


@pytest.mark.parametrize(("rank", "ticks"), [(DANGEROUS, 4), (EPIC, 16)])
def test_bannersworn_2_raises_a_bonds_reward(holding, rank, ticks):
    kira = holding("path/bannersworn", 2)
    friend = kira.track("connection", rank=rank, ticks=36)

    kira.roll("forge_a_bond", friend, STRONG, tick=True)
    kira.press("they add +2")

    assert kira.bonds == ticks


def test_bannersworn_2_meets_someone_on_anybodys_sojourn(holding, table):
    kira, tomas = holding("path/bannersworn", 2), table.ally()

    for who in (kira.me, tomas):
        table.roll(who, "heart", move="recover/sojourn", die=5, challenge=(1, 2))
        assert kira.offered("Bannersworn") == []
        table.roll(who, "heart", move="recover/sojourn", die=5, challenge=(1, 1))
        kira.press("Bannersworn", "Make a Connection")


def test_blademaster_3_fills_a_box_that_buys_one_reroll(holding, table):
    kira = holding("path/blademaster", 3)
    for result, filled in ((MISS, False), (WEAK, True)):
        swear(kira, result)
        roll = table.current_roll(kira.me)
        paid(kira, roll)
        assert (roll.latest.adds, bool(kira.value("2-oathbound"))) == (1, filled)

    kira.roll("compel", result=WEAK)
    assert rerolls(kira) == set()
    table.roll(kira.me, kira.track("vow", ticks=20), challenge=(9, 10))
    assert rerolls(kira) == CHALLENGE_DICE
    kira.roll("compel", result=MISS)
    assert rerolls(kira) == ANY_DICE
    reroll(kira, 1, 9, 10)

    assert (kira.value("2-oathbound"), rerolls(kira)) == (False, set())


@pytest.mark.parametrize(("rank", "second", "ticks"), [(DANGEROUS, 2, 4), (EPIC, 2, 16)])
def test_bounty_hunter_1_raises_a_hunts_reward(holding, table, rank, second, ticks):
    kira = holding("path/bounty_hunter")
    hunt = swear(kira, MISS, rank=rank, ticks=36)

    kira.take(table.roll(kira.me, hunt, challenge=(1, second)))

    assert kira.quests == ticks


def test_bounty_hunter_2_offers_its_choice_on_a_miss_with_a_match_too(holding, table):
    kira = holding("path/bounty_hunter", 2)
    hunt = kira.track("vow")

    roll = kira.roll("gather_information", result=MISS, match=True, tick=True)
    assert paid(kira, roll, "hunting") == {"vow": 8}
    roll = kira.roll("gather_information", result=MISS, match=True, tick=True)
    assert paid(kira, roll, "sides") == {"bonds": 2}

    assert hunt.status == "forsaken"


@pytest.mark.parametrize(
    ("way", "rolled", "counts"),
    [
        ("Aggressive", WEAK, STRONG),
        ("Aggressive", MISS, MISS),
        ("Defensive", MISS, WEAK),
        ("Defensive", WEAK, WEAK),
    ],
)
def test_brawler_2_pays_momentum_to_count_one_result_as_another(holding, way, rolled, counts):
    kira = holding("path/brawler", 2, momentum=5)

    roll = kira.roll("clash", result=rolled, tick=way)

    assert (roll.outcome, kira.momentum, kira.failure_ticks) == (counts, 3, counts == MISS)
