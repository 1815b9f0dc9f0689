"""What is cast or brewed, and how long it lasts."""

import pytest

from campaigns.characters.models import Character
from tests.abilities.holder import saying
from tests.abilities.ironsworn.playing import ally_roll, boxes, play
from tests.moves.outcomes.playing import (
    MISS,
    STRONG,
    WEAK,
)

pytestmark = [pytest.mark.slow, pytest.mark.one_database, pytest.mark.usefixtures("ironsworn")]


@pytest.mark.parametrize(
    ("card", "move", "option", "control", "value", "cost"),
    [
        ("invoke", "invoke", "take", "essence", 5, {"spirit": 3}),
        ("awakening", "awaken_simulacrum", "take", "unruly", True, {}),
        ("bind", "bind", "iron", "iron", 1, {"spirit": 3}),
        ("divination", "cast_runes", "take", "active", True, {"momentum": 0}),
        ("talisman", "fashion_talisman", "take", "charm", 1, {}),
        ("visage", "paint_visage", "take", "active", True, {"health": 3}),
    ],
)
def test_a_weak_hit(holding, card, move, option, control, value, cost):
    kira = holding(f"ritual/{card}", momentum=2)
    play(kira, move, WEAK, option=option)
    sheet = {"health": 5, "spirit": 5, "momentum": 2, **cost}
    assert (kira.value(control), {name: getattr(kira, name) for name in sheet}) == (value, sheet)


def test_a_beasts_pelt_adds_to_its_stat_until_a_one(holding):
    kira = holding("ritual/bind", 1, 2, iron=3, health=2)
    play(kira, "bind", STRONG, option="beast_iron")
    assert boxes(kira, "gather_information") == []
    made = kira.roll("endure_harm", die=1, first=1, second=2, tick=True, query={"step": "roll"})
    kira.take(made, "momentum")
    assert (made.latest.adds, kira.value("iron")) == (2, 0)


def test_an_elixir_is_brewed_drunk_and_wears_off(holding, table):
    kira = holding("path/alchemist", 1, 2, momentum=1)
    assert "dose of" not in table.page(kira.me, open="assets").lower().replace("doses of", "")
    play(kira, "create_elixir", WEAK, option="dose_edge_wits")
    assert (kira.supply, kira.value("dose_edge_wits")) == (3, 1)
    play(kira, "face_danger", STRONG, "Drink")
    adds = [
        kira.roll("face_danger", stat, WEAK).latest.adds for stat in ("+edge", "+wits", "+iron")
    ]
    assert (adds, kira.value("dose_edge_wits")) == ([1, 1, 0], 0)
    Character.objects.update(momentum=0)
    assert (kira.roll("face_danger", "+edge", WEAK).latest.adds, kira.value("wits")) == (0, False)


def test_a_mask_adds_to_its_own_stat_and_bites_on_a_one(holding):
    kira = holding("path/masked", 1, 2, values={"material": "ghostwood"})
    made = play(kira, "face_danger", MISS, "+shadow", tick="add +2")
    assert (made.latest.adds, kira.spirit, boxes(kira, "strike")) == (2, 3, [])


def test_a_tether_is_lost_to_desolation(holding):
    kira = holding("ritual/tether", 1, 2)
    play(kira, "tether", STRONG)
    assert len(boxes(kira, "sojourn")) == 1
    kira.roll("face_desolation", result=STRONG)
    assert boxes(kira, "sojourn") == []


def test_an_allys_elixir_works_for_them_alone(holding, table):
    kira, tomas = holding("path/alchemist", values={"dose_wits": 1}), table.ally()
    form = kira.part("panel", by=tomas, open="move", key=kira.key("face_danger"))
    drink = saying(form.buttons, "Drink")[0].attrs["value"]
    table.take(ally_roll(table, tomas, "adventure/face_danger", drink))
    made = ally_roll(table, tomas, "adventure/gather_information", "wits")
    assert (made.latest.adds, kira.roll("gather_information", result=WEAK).latest.adds) == (1, 0)


def test_an_elixir_wears_off_as_its_drinkers_meter_falls_though_it_rises_again(holding, table):
    kira = holding("path/alchemist", values={"wits": True, "ally_iron": True})
    tomas = table.ally(health=1)

    table.do(tomas, "characters:step-meter", "health", by=-1)
    assert (kira.value("wits"), kira.value("ally_iron")) == (True, False)
    table.do(kira.me, "characters:set-momentum", to=1)
    assert kira.value("wits")
    table.do(kira.me, "characters:set-momentum", to=0)
    table.do(kira.me, "characters:set-momentum", to=3)
    assert kira.roll("face_danger", "+wits", WEAK).latest.adds == 0
