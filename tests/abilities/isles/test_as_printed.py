"""What each card adds, rerolls, charges and pays, written from the cards alone."""

import pytest

from forge.rules.abilities.clauses import Reroll
from tests.abilities.isles.measuring import Trial
from tests.abilities.isles.rows import OnCard, OwnMove, Row

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

DANGER, SECURE = "adventure/face_danger", "adventure/secure_an_advantage"
ANY = f"{DANGER} gain_ground"
EDGE = f"{SECURE} gain_ground"
EXPEDITION, FRAY = "undertake_an_expedition", "enter_the_fray"
M1, M2, MARK = "momentum+1", "momentum+2", "fight+1"
HURT = "card.health-1|card.health-2|card.health-2 momentum-1"
FEAST = "bonds+2|momentum+2|hearten+1|health+2"
AID = "bonds+1|health+1|momentum+2|ship.integrity+1"
TRADES = "heal+1|hearten+1|repair+1|resupply+1|bonds+1|quests+1"
SPOILS = "quests+1|bonds+1"
PROVISIONS = "supply-2|ship.supply-2"
ONE_DIE = Reroll.ONE_CHALLENGE


def plus_one(ability, moves, **more):
    return Row(ability, moves, adds=1, hit=M1, **more)


def for_all(gains):
    return " ".join(f"{gain} ally.{gain}" for gain in gains.split())


CARDS = {
    "companion/albatross": [
        Row(2, "finish_an_expedition", reroll=ONE_DIE),
        Row(3, SECURE, rolls="health", hit=M1, strong_match="bonds+1"),
    ],
    "companion/dolphin": [
        OwnMove(1, "call_dolphin", strong=M2, weak="", miss="price+1"),
        Row(2, ANY, rolls="health", hit=M1),
        Row(3, EXPEDITION, reroll=Reroll.BOTH_CHALLENGE, reroll_on="miss match"),
    ],
    "companion/dragon": [
        Row(1, SECURE, rolls="health"),
        OnCard(1, "supply-1|ship.supply-1|card.health-2"),
        Row(2, f"{EXPEDITION} strike", rolls="health", die=3),
        Row(2, "strike", rolls="health", die=2, always=HURT),
        Row(3, "companion_takes_a_hit", strong=M1),
    ],
    "companion/jungle_cat": [
        Row(1, "strike compel", adds=1),
        Row(1, "clash", way=-1, hit=M1),
        Row(2, EXPEDITION, adds=1, strong_match=M2),
        Row(3, "endure_stress hearten", adds=1, strong_match=M2),
    ],
    "companion/monkey": [
        OwnMove(1, "suffer_monkey_business", strong=M2, weak=M1, miss=f"{HURT}|"),
        Row(2, ANY, rolls="health", hit=M1),
        Row(3, "resupply", adds=1),
    ],
    "companion/parrot": [Row(3, f"{DANGER} {FRAY}", adds=2)],
    "companion/rat": [
        Row(1, ANY, adds=2),
        plus_one(2, ANY, strong_match=M1),
        Row(3, "explore_a_waypoint", rolls="health", reroll=ONE_DIE, reroll_on="miss"),
    ],
    "companion/kraken": [Row(2, f"compel {DANGER}", adds=2)],
    "deed/damned": [Row(2, "sojourn", reroll=Reroll.ANY)],
    "deed/fleet_commander": [
        Row(1, ANY, rolls="power"),
        OnCard(1, "card.power-1"),
        Row(3, EXPEDITION, reroll=Reroll.ACTION_DIE),
    ],
    "deed/old_salt": [
        OnCard(1, "momentum+2|spirit+2|momentum+1 spirit+1|momentum-1"),
        plus_one(2, f"{SECURE} {DANGER}"),
        Row(3, ANY, adds=1, strong_match="discoveries+1|bonds+1"),
    ],
    "deed/undead": [
        Row(1, "endure_harm", rolls="spirit"),
        Row(2, f"compel {DANGER}", reroll=Reroll.ANY, hit=M2),
        Row(3, EXPEDITION, rolls="spirit", strong="expedition+1"),
    ],
    "module/armored_prow": [
        Row(1, f"{DANGER} react_under_fire withstand_damage", adds=1),
        *(
            Row(2, "strike", way=n - 1, adds=n, strong=MARK, not_strong=f"ship.integrity-{n}")
            for n in (1, 2, 3)
        ),
        Row(3, EDGE, rolls="ship.integrity", strong=M1),
    ],
    "module/chase_guns": [
        Row(1, "strike", strong=M1),
        Row(2, "gain_ground", adds=1, strong_match=MARK),
        Row(3, "clash", reroll=Reroll.ANY, strong=M2),
    ],
    "module/gilded_adornments": [
        Row(1, SECURE, rolls="ship.integrity", hit=M1),
        OwnMove(2, "host_reception", strong="bonds+2", weak="bonds+2", miss="price+1"),
    ],
    "module/harpoon_cannon": [
        Row(2, EDGE, way=0, adds=2),
        Row(2, EDGE, way=1, hit=M1),
        Row(3, "gain_ground", strong=M1),
    ],
    "module/improved_armory": [
        Row(1, FRAY, rolls="ship.supply", hit=M1, strong_match=M1),
        Row(2, "resupply", adds=1),
        OnCard(3, "quests+4"),
    ],
    "module/improved_galley": [
        Row(1, "set_a_course", reroll=ONE_DIE),
        OwnMove(
            2,
            "indulge_with_provisions",
            strong=f"{PROVISIONS}|{FEAST}",
            weak=f"{PROVISIONS}|{FEAST}",
            miss=PROVISIONS,
            takes=(3, 2),
        ),
        Row(3, "sojourn", strong="supply+1|ship.supply+1"),
    ],
    "module/improved_gunnery": [
        plus_one(1, f"compel {FRAY}", strong_match=M1),
        plus_one(2, "strike"),
        Row(2, "strike", way=1, hit=MARK, always="momentum-1|supply-1|ship.supply-1"),
        Row(3, "clash", adds=1, weak_is="strong", hit=MARK),
    ],
    "module/improved_lookout": [
        Row(1, f"{EXPEDITION} {DANGER}", stat="wits", reroll=ONE_DIE),
        plus_one(2, SECURE, strong_match=M1),
        OnCard(3, "momentum+1|spirit+1"),
    ],
    "module/improved_sick_bay": [
        OwnMove(
            1,
            "aid_wounded",
            strong=AID,
            weak=AID,
            takes=(2, 1),
            miss="price+1",
        ),
    ],
    "module/ironclad_hull": [
        Row(2, f"{DANGER} react_under_fire", rolls="hull", strong=M1, strong_match=M2),
        Row(3, EXPEDITION, rolls="hull", reroll=Reroll.ACTION_DIE),
    ],
    "module/lucky_figurehead": [
        OwnMove(
            1,
            "depart_port",
            strong=for_all("momentum+2 spirit+1"),
            weak=for_all(M1),
            miss=for_all("momentum-1"),
        ),
    ],
    "module/map_room": [
        Row(1, f"{SECURE} gather_information", reroll=Reroll.ANY),
        OnCard(2, for_all(M1)),
        Row(3, "hearten", rolls="wits", hit="spirit+1|momentum+1", match="discoveries+2"),
    ],
    "module/rigged_for_speed": [
        Row(1, EXPEDITION, stat="edge", strong=M1),
        Row(1, EXPEDITION, stat="edge", die=6, strong=M2),
        Row(2, FRAY, adds=1, strong=M1),
        Row(2, FRAY, way=1, hit=M2),
    ],
    "module/submersible_mode": [
        Row(1, DANGER, adds=1),
        Row(1, FRAY, way=-1, adds=1, strong=MARK),
        Row(2, EXPEDITION, stat="shadow", reroll=Reroll.ACTION_DIE),
        Row(3, "strike", rolls="shadow", reroll=Reroll.ANY, strong_match=M2),
        Row(3, "strike", rolls="shadow", way=1, hit=MARK, strong_match=M2),
    ],
    "module/trophy_vault": [Row(3, f"compel {SECURE}", adds=2, hit=M1)],
    "path/cannoneer": [
        *(
            Row(1, "strike", way=n - 1, adds=n, strong=MARK, not_strong=f"momentum-{n + 1}")
            for n in (1, 2, 3)
        ),
        Row(3, EDGE, rolls="supply", hit=M1),
    ],
    "path/construct": [Row(2, "repair compel", rolls="spirit", match="bonds+1")],
    "path/cutthroat": [
        Row(1, "strike", adds=1),
        plus_one(1, ANY, way=-1),
        Row(2, "gain_ground", reroll=Reroll.ANY, hit=MARK),
        Row(2, "compel", way=1, adds=1),
        Row(3, "take_decisive_action", reroll=ONE_DIE),
    ],
    "path/duelist": [
        Row(1, f"{FRAY} battle", reroll=Reroll.ANY_CHALLENGE),
        OnCard(1, M2),
        Row(2, "gain_ground", hit=M1),
    ],
    "path/harpooner": [
        plus_one(1, f"strike {DANGER}"),
        Row(1, "strike clash", way=1, adds=2, not_strong="momentum-1"),
        Row(2, "strike", hit=MARK),
        Row(3, "resupply", adds=1, hit="supply+1|ship.supply+1"),
    ],
    "path/musician": [
        Row(1, f"hearten {EDGE}", adds=1, strong_match="bonds+1"),
        OwnMove(
            3,
            "memorialize_in_song",
            strong="bonds+2 spirit+2|bonds+2 momentum+2",
            weak="bonds+2|spirit+2|momentum+2",
            miss="price+1",
        ),
    ],
    "path/musketeer": [plus_one(3, "gain_ground react_under_fire")],
    "path/necromancer": [
        Row(1, "gather_information", rolls="heart", hit=M1),
        Row(2, "face_death", always="bonds+2"),
    ],
    "path/overlander": [
        Row(1, EXPEDITION, reroll=ONE_DIE),
        OwnMove(
            2,
            "shelter",
            strong="spirit+2|health+2|spirit+1 health+1",
            weak="health+1|spirit+1",
            miss="price+1",
        ),
        Row(3, "resupply", adds=1),
    ],
    "path/peddler": [
        OwnMove(
            1,
            "peddle_your_wares",
            strong=TRADES,
            weak=TRADES,
            takes=(2, 1),
            miss="price+1",
        ),
    ],
    "path/pirate_captain": [
        OwnMove(
            1,
            "seize_your_prize",
            strong=SPOILS,
            weak=SPOILS,
            miss=f"{SPOILS}|price+1",
            takes=(2, 1),
        ),
        Row(2, "set_a_course", reroll=Reroll.ACTION_DIE),
        plus_one(2, DANGER),
    ],
    "path/pistoleer": [
        Row(1, f"{FRAY} battle", adds=1, hit=M2),
        Row(2, "strike clash", strong=MARK),
        OnCard(3, M2),
    ],
    "path/scattershot": [
        Row(1, "strike clash", reroll=Reroll.ANY),
        plus_one(2, ANY),
        Row(3, "take_decisive_action", reroll=ONE_DIE),
    ],
    "path/scholar": [
        plus_one(1, "gather_information hearten", match="discoveries+1"),
        Row(2, f"{EDGE} compel", adds=1),
    ],
    "path/shapechanger": [
        Row(1, DANGER, rolls="health"),
        OnCard(1, "momentum-2"),
        OnCard(3, "health+1|spirit+1"),
    ],
    "path/shipwright": [
        Row(1, "repair", hit="points+1|momentum+1"),
        Row(2, FRAY, rolls="wits", strong=M2),
        Row(3, "resupply", reroll=Reroll.ANY_CHALLENGE, strong_match="windfall+3|windfall+2"),
    ],
    "path/socialite": [
        Row(1, f"compel {DANGER}", adds=1),
        OwnMove(2, "make_a_grand_entrance", strong="bonds+1 momentum+3", weak=M2, miss="spirit-2"),
        Row(3, "hearten", reroll=Reroll.ANY, strong=for_all(M1)),
    ],
    "path/sorcerer": [
        Row(1, EDGE, rolls="spirit", strong=M1, weak="spirit-1", match="discoveries+1"),
        Row(3, "swear_an_iron_vow", reroll=Reroll.ANY),
    ],
    "path/spy": [
        Row(2, f"{DANGER} {SECURE}", adds=1),
        Row(3, "make_a_connection forge_a_bond", reroll=ONE_DIE),
    ],
    "path/swashbuckler": [
        Row(1, ANY, reroll=Reroll.ACTION_DIE),
        Row(3, "react_under_fire", strong=MARK),
    ],
    "path/urchin": [
        plus_one(1, ANY),
        Row(1, ANY, way=1, adds=1, reroll=Reroll.ANY, weak_is="miss"),
        Row(2, "fulfill_your_vow", hit="bonds+2"),
    ],
    "path/waterborn": [
        Row(1, ANY, adds=1, price="card.air-1"),
        OnCard(2, "card.air-2 momentum+2|card.air+2 momentum-2"),
        Row(3, ANY, strong=M1),
    ],
    "path/windbinder": [
        Row(2, "bind_the_winds", also_marked=(1,), adds=1),
        OnCard(3, f"{for_all('momentum-2')} vow+1|{for_all('momentum-2')} fight+2"),
    ],
    "command_vehicle/flagship": [
        Row(2, "finish_an_expedition", hit=for_all("bonds+1")),
        OnCard(3, for_all(M1)),
    ],
    "support_vehicle/captains_boat": [
        plus_one(1, ANY),
        Row(3, SECURE, rolls="integrity", hit="momentum+1|spirit+1"),
    ],
    "support_vehicle/diving_bell": [
        OnCard(1, M1),
        Row(2, DANGER, rolls="integrity", adds=1),
        Row(2, "withstand_damage", strong="momentum+1|card.integrity+1"),
        Row(3, "explore_a_waypoint", adds=1),
    ],
    "support_vehicle/flying_machine": [
        plus_one(1, f"gather_information {SECURE}"),
        Row(2, f"{DANGER} react_under_fire", adds=2, weak_is="miss", strong=M2),
        Row(3, "set_a_course", adds=1, strong_match="discoveries+1"),
    ],
    "support_vehicle/longboat": [
        Row(1, "resupply", rolls="integrity", hit="supply+1|ship.supply+1|momentum+1"),
        Row(2, "withstand_damage", reroll=Reroll.ANY, reroll_on="miss"),
        plus_one(3, ANY),
    ],
}


@pytest.mark.parametrize("path", CARDS)
def test_a_card_does_what_it_says(holding, path):
    trial = Trial(holding, path)

    assert [fault for row in CARDS[path] for fault in row.faults(trial)] == []
