from dataclasses import replace

import pytest

from campaigns.characters.sheet import Sheet
from campaigns.moves.boosts import boosts_for
from forge.library.models import Asset, Move
from forge.rules.games import DEFAULT_GAME, GAMES
from tests.moves.outcomes.playing import (
    MISS,
    STRONG,
    WEAK,
)

FACE_DANGER = "move:starforged/adventure/face_danger"


@pytest.mark.parametrize(
    ("outcome", "choice", "momentum"),
    [(STRONG, "take", 4), (WEAK, "endure_harm", 3), (MISS, "take", 2)],
)
def test_one_tap_adds_one_and_its_momentum_comes_with_a_hits_outcome(
    table, play, outcome, choice, momentum
):
    kira = table.character(momentum=2)
    ace = table.asset(kira, "path/ace")

    roll = play.take(kira, FACE_DANGER, "edge", outcome, choice, boost=f"ability{ace.pk}-0")

    assert (roll.latest.adds, kira.momentum, play.offered(roll)) == (1, momentum, [])


def test_an_ability_gives_nothing_unless_it_is_marked_working_and_tapped(table, play):
    kira = table.character()
    ace = table.asset(kira, "path/ace")
    unmarked = table.asset(kira, "support_vehicle/shuttle", marked=())
    broken = table.asset(kira, "module/research_lab", marked=(0, 1, 2), broken=True)
    tapped = [f"ability{held.pk}-{n}" for held in (unmarked, broken) for n in range(3)]

    assert play.roll(kira, FACE_DANGER, "edge", STRONG, boost=tapped).boosts == []
    panel = play.panel(kira, "move", key=FACE_DANGER)
    assert f'name="boost" value="ability{ace.pk}-0"' in panel
    assert "Broken" in panel
    assert f"ability{unmarked.pk}-" not in panel


def test_a_module_says_when_you_are_not_aboard_its_ship(table, play):
    kira = table.character()
    ship = table.asset(kira, "command_vehicle/starship")
    table.asset(kira, "module/research_lab", marked=(0, 1, 2))

    assert "You are not aboard." in play.panel(kira, "move", key=FACE_DANGER)
    table.do(kira, "characters:board", ship, on="1")
    assert "You are not aboard." not in play.panel(kira, "move", key=FACE_DANGER)


def test_a_granted_reroll_is_good_on_a_progress_roll_and_only_once(table, play):
    kira = table.character()
    banner = table.asset(kira, "path/bannersworn", marked=(2,))
    expedition = table.track(kira, kind="expedition", ticks=24)
    finish = "exploration/finish_an_expedition"

    roll = play.roll(kira, finish, expedition, MISS, boost=f"ability{banner.pk}-2")
    assert "Bannersworn</b>: reroll" in table.page(kira)
    table.reroll(roll, challenge=(None, 2))

    assert (roll.outcome, roll.latest.reason) == (WEAK, "Bannersworn")
    assert "Bannersworn</b>: reroll" not in table.page(kira)


def test_an_undeclared_ability_is_listed_beside_each_move_that_it_enhances(
    table, play, monkeypatch
):
    monkeypatch.setitem(GAMES, DEFAULT_GAME.key, replace(DEFAULT_GAME, abilities={}))
    monkeypatch.setattr("forge.rules.games._CARDS", {})
    kira = table.character()
    for asset in Asset.objects.all():
        table.asset(kira, asset.key.partition("/")[2], marked=(0, 1, 2))
    sheet = Sheet(kira)

    listed = {boost.key for move in Move.objects.all() for boost in boosts_for(sheet, move)}

    enhancing = {
        f"ability{held.pk}-{ability.position}": f"{held} {ability.position}"
        for held in sheet.assets
        for ability in held.marked_abilities
        if ability.enhance_moves
    }
    assert len(enhancing) == 224
    assert [name for key, name in enhancing.items() if key not in listed] == []
    assert "Apply the rest by hand." in play.panel(kira, "move", key=FACE_DANGER)
