"""Ironsworn's cards in a campaign of Starforged."""

import pytest

from campaigns.moves.models import MoveMade
from forge.rules.abilities.clauses import name_in_clauses
from forge.rules.abilities.lending import rewritten
from forge.rules.games import DEFAULT_GAME, GAMES
from forge.rules.moves import effects as do
from tests.abilities.ironsworn.playing import boxes, foe, harm_to, play
from tests.fixtures.content import stock
from tests.moves.outcomes.playing import (
    MISS,
    STRONG,
    WEAK,
)

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


@pytest.fixture
def lent(table, holding):
    table.campaign.packs.create(pack=stock("classic"), parts=["asset:classic/path/slayer"])
    table.refresh()
    return lambda path, *abilities, **sheet: holding(f"asset:classic/{path}", *abilities, **sheet)


def test_every_move_that_they_name_or_lead_to_is_the_games_own():
    lent, parts = DEFAULT_GAME.lent, []
    rewritten(
        (*lent.abilities.values(), *lent.moves.values()), lambda part: parts.append(part) or part
    )
    named = {name for part in parts for name in getattr(part, "moves", ())}
    led_to = {part.move for part in parts if isinstance(part, do.GoOn | do.Make)}
    real = {*DEFAULT_GAME.moves, *lent.moves}

    assert {name for name in named if name[0] != "*"} <= set(map(name_in_clauses, real))
    assert led_to <= real
    assert GAMES["sundered_isles"].lent is lent


@pytest.mark.parametrize(
    ("card", "ability", "move"),
    [
        ("companion/hawk", 1, "undertake_an_expedition"),
        ("path/outcast", 3, "finish_an_expedition"),
        ("path/weaponmaster", 1, "gain_ground"),
        ("combat_talent/brawler", 3, "react_under_fire"),
        ("path/banner_sworn", 2, "hearten"),
        ("path/storyweaver", 1, "make_a_connection"),
    ],
)
def test_a_clause_joins_the_move_with_its_role(lent, card, ability, move):
    kira = lent(card, ability)
    kira.track("expedition")
    assert len(boxes(kira, move)) == 1


@pytest.mark.parametrize(
    ("card", "ability", "how", "marks"),
    [
        ("companion/horse", 3, {"tick": True}, 3),
        ("companion/young_wyvern", 3, {"using": "+heart"}, 3),
        ("combat_talent/thunder_bringer", 2, {"tick": True}, 1),
        ("path/weaponmaster", 3, {"tick": "once a fight"}, 4),
    ],
)
def test_each_harm_is_a_mark_of_progress(lent, card, ability, how, marks):
    kira = lent(card, ability)
    track = foe(kira)
    play(kira, "strike", STRONG, **how)
    assert harm_to(track) == marks


def test_a_meal_heartens_the_herbalist_and_gives_allies_no_supply(lent, table):
    kira, tomas = lent("path/herbalist", 3, health=1, spirit=1), table.ally()
    play(kira, "hearten", STRONG)
    assert (kira.health, kira.offered("Herbalist", by=tomas)) == (2, [])


def test_a_ritual_leads_to_the_games_own_suffer_move(lent):
    kira = lent("ritual/invoke")
    play(kira, "invoke", WEAK)
    assert (kira.value("essence"), kira.spirit) == (5, 3)
    assert MoveMade.objects.last().key == "move:starforged/suffer/endure_stress"


def test_a_debility_is_the_impact_like_it(lent, table):
    kira = lent("path/lorekeeper", 3)
    table.asset(kira.me, "asset:classic/path/battle_scarred", marked=[1])
    kira.press_on_card("forbidden", die=1)
    kira.press("mark traumatized")
    table.do(kira.me, "characters:set-impact", impact="permanently_harmed", on="1")
    assert table.limits(kira) == (9, 1)


def test_a_link_on_a_card_opens_the_move_with_its_role(lent, table):
    shelf = table.campaign.shelf
    paths = ("combat/end_the_fight", "suffer/companion_endure_harm", "combat/strike")
    names = [shelf.move(f"move:classic/{path}").name for path in paths]
    assert names == ["Take Decisive Action", "Companion Takes a Hit", "Strike"]


def test_a_companion_takes_a_hit_and_is_put_out_of_action(lent, table):
    kira = lent("companion/young_wyvern", 2, values={"health": 1})
    table.make(kira.me, "suffer/companion_takes_a_hit", "minor")
    made = kira.roll("companion_takes_a_hit", result=MISS, query={"step": "roll"})
    kira.press("2 momentum")
    kira.press("out of action")
    assert (made.latest.adds, kira.value("out_of_action")) == (2, True)


def test_a_card_lowers_a_meter_though_its_pack_has_been_switched_off(table, lent):
    kira = lent("path/battle_scarred", 2, health=3)
    table.campaign.packs.filter(pack__key="classic").delete()

    table.do(kira.me, "characters:set-meter", "health", to=5)

    assert kira.health == 4
