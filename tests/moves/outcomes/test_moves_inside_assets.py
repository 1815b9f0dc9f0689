import pytest

from forge.rules.refusal import Refusal
from tests.moves.outcomes.playing import (
    DANGEROUS,
    MISS,
    STRONG,
    WEAK,
    value,
)

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

GRAPPLER = "module/grappler.0.ready_grappler"
REFIT = "module/internal_refit.1.draw_reserves"
SHIELDS = "module/shields.0.raise_shields"
ARCHER = "path/archer.0.craft_projectiles"
FIREBRAND = "path/firebrand.0.gather_energy"
OUTCAST = "path/outcast.1.scrape_by"


def inside(path):
    return f"asset.ability.move:starforged/{path}"


@pytest.mark.parametrize(
    ("move", "using", "outcome", "changes"),
    [
        (GRAPPLER, "highest", WEAK, {"momentum": -1}),
        (GRAPPLER, "highest", MISS, {"integrity": -2}),
        (REFIT, "integrity", STRONG, {"supply": 1}),
        (SHIELDS, "wits", STRONG, {"shields": 4}),
        (SHIELDS, "integrity", WEAK, {"shields": 3}),
        (SHIELDS, "wits", MISS, {"shields": 2, "momentum": -1}),
        (ARCHER, "wits", STRONG, {"ammo": 6}),
        (ARCHER, "wits", WEAK, {"ammo": 4, "supply": -1}),
        (ARCHER, "wits", MISS, {"supply": -1}),
        ("path/artist.2.commemorate", "heart", STRONG, {"bonds": 2}),
        ("path/artist.2.commemorate", "heart", WEAK, {"bonds": 1}),
        ("path/empath.0.read_heart", "heart", STRONG, {"momentum": 2}),
        ("path/empath.0.read_heart", "heart", WEAK, {"momentum": 1}),
        (FIREBRAND, "spirit", STRONG, {"fire": 3}),
        (FIREBRAND, "spirit", WEAK, {"fire": 2}),
        (FIREBRAND, "spirit", MISS, {"fire": 2, "health": -2}),
        ("path/looper.1.loop_back", "fixed3", WEAK, {"spirit": -2}),
        (OUTCAST, "wits", STRONG, {"supply": 1}),
        (OUTCAST, "wits", WEAK, {"supply": 1, "momentum": -1}),
        (OUTCAST, "wits", MISS, {"momentum": -1}),
        ("path/sniper.0.snipe_minor_foe", "wits", STRONG, {"progress": 8}),
        ("path/sniper.0.snipe_minor_foe", "wits", WEAK, {"momentum": -1}),
    ],
)
def test_a_result_changes_these_numbers_and_no_others(table, play, move, using, outcome, changes):
    kira = table.character()
    table.house_rules(supply=3)
    fight = table.track(kira, kind="fight", rank=DANGEROUS)
    ship = table.asset(kira, "command_vehicle/starship")
    card, position, _name = move.split(".")
    held = table.asset(kira, card, marked=(int(position),), ammo=0)

    def numbers():
        on_cards = {c.key: c.value for card in (ship, held) for c in card.controls if c.is_number}
        own = {name: getattr(kira, name) for name in ("health", "spirit", "momentum", "bonds")}
        return {**on_cards, **own, "supply": table.campaign.supply, "progress": fight.ticks}

    before = numbers()
    using = f"asset{ship.pk}-integrity" if using == "integrity" else using
    roll = play.roll(kira, inside(move), using, outcome)
    table.take(roll, play.offered(roll)[0])

    assert {k: n - before[k] for k, n in numbers().items() if n != before[k]} == changes


def test_an_automatic_hit_acts_on_the_asset_that_the_move_is_printed_on(table, play):
    kira = table.character()
    shields = table.asset(kira, "module/shields")

    play.take(kira, inside(SHIELDS), "automatic", STRONG)

    assert value(shields, "shields") == 4


@pytest.mark.parametrize("using", ["wits", "automatic"])
def test_the_move_needs_its_asset_with_that_ability_marked(table, play, using):
    kira = table.character()

    with pytest.raises(Refusal, match="needs Outcast"):
        play.roll(kira, inside(OUTCAST), using, STRONG)
    table.asset(kira, "path/outcast", marked=(0,))
    with pytest.raises(Refusal, match="needs Outcast"):
        play.roll(kira, inside(OUTCAST), using, STRONG)

    panel = play.panel(kira, "move", key=inside(OUTCAST))
    assert "needs Outcast" in panel
    assert "move-roll" not in panel


def test_a_broken_module_makes_no_move(table, play):
    kira = table.character()
    table.asset(kira, "module/shields", broken=True)

    with pytest.raises(Refusal, match="Shields is broken"):
        play.roll(kira, inside(SHIELDS), "wits", STRONG)


def test_looping_back_allows_no_burn(table, play):
    kira = table.character(momentum=10)
    table.asset(kira, "path/looper", marked=(0, 1))
    roll = play.roll(kira, inside("path/looper.1.loop_back"), "fixed2", MISS)

    with pytest.raises(Refusal, match="can’t be burned"):
        table.burn_momentum(roll)
