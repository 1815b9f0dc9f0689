"""Cards that remember something from one roll to the next."""

import pytest

from campaigns.characters.models import HeldAsset
from tests.abilities.holder import saying
from tests.moves.outcomes.playing import MISS, STRONG, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

DANGER = "adventure/face_danger"


def test_chase_guns_keep_the_range_while_in_control(holding):
    kira = holding("module/chase_guns", 2)
    kira.track("fight", rank=5)
    kira.take(kira.roll("gain_ground", "+edge", STRONG, tick="Find the range"), "momentum")
    adds = []
    for result in (STRONG, WEAK, STRONG):
        roll = kira.roll("strike", "+edge", result)
        kira.take(roll)
        adds.append(roll.latest.adds)

    assert adds == [1, 1, 0]


def test_a_harpoons_line_is_cut_by_a_1(holding):
    kira = holding("module/harpoon_cannon")
    kira.take(kira.roll("adventure/secure_an_advantage", "+wits", STRONG, tick="Fire"))
    kira.take(kira.roll(DANGER, "+edge", tick="grappled target", die=1, first=1, second=1))

    assert not kira.value("grappled")
    assert kira.offered("obvious")


def test_a_trophy_is_kept_by_a_strong_match(holding, dice):
    kira = holding("module/trophy_vault", 1, 2, values={"trophies": 1})
    roll = kira.roll(DANGER, "+wits", MISS)
    dice.will_roll(6, 2, 2)
    kira.press("Trophy Vault", "2 ticks")
    assert kira.value("trophies") == 0

    kira.take(roll)
    assert (kira.value("trophies"), kira.bonds) == (1, 2)


def test_a_called_dolphin_helps_once(holding):
    kira = holding("companion/dolphin")
    kira.take(kira.roll("call_dolphin", "+heart", WEAK))
    kira.roll(DANGER, "+wits", MISS)
    kira.press("Dolphin", "reroll")
    kira.roll(DANGER, "+wits", MISS)

    assert not kira.offered("Dolphin", "reroll")


def test_surroundings_last_for_one_fight(holding):
    kira = holding("path/swashbuckler", 2, momentum=2)
    fight = kira.track("fight")
    kira.press_on_card("+3 momentum")
    kira.roll("strike", "+edge", STRONG, tick="Use the surroundings")
    assert (kira.momentum, kira.value("aspects")) == (5, 2)

    kira.take(kira.roll("take_decisive_action", fight, MISS))
    assert not saying(kira.form(DANGER).inputs, "surroundings")


def test_the_damned_trade_two_assets_for_three(holding, table):
    kira = holding("deed/damned")
    for path in ("path/spy", "path/scholar"):
        table.asset(kira.me, path)
    kira.press_on_card("Be remade")
    for name in ("Spy", "Scholar"):
        kira.press("discard", name)
    kira.press("take 3 assets")

    assert (HeldAsset.objects.count(), kira.windfall) == (1, 9)
