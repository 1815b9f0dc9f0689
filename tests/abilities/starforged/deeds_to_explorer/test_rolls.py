"""Abilities that join a roll, each on every move that its card names, and with every result.

The numbers are from the cards. A mark on a dangerous track is 8 ticks.
"""

from dataclasses import dataclass, field

import pytest

from campaigns.tracks.models import Track
from tests.abilities.starforged.deeds_to_explorer.paying import (
    ACTION_DIE,
    ANY_DICE,
    ONE_CHALLENGE_DIE,
    paid,
    put,
    rerolls,
)
from tests.moves.outcomes.playing import DANGEROUS, FORMIDABLE, MISS, STRONG, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

M1, M2 = {"momentum": 1}, {"momentum": 2}
S1, S2 = {"spirit": 1}, {"spirit": 2}
B1, B2 = {"bonds": 1}, {"bonds": 2}
FIGHT, VOW = {"fight": 8}, {"vow": 8}
ANY = "compel heal"
SWEAR = "swear_an_iron_vow"
IRON = {"values": {"linked_stat": "iron"}, "iron": 4}


@dataclass
class Case:
    """`strong` and `match` are all that is paid, and default to the result below them."""

    ability: str
    moves: str
    adds: int = 0
    hit: dict = field(default_factory=dict)
    strong: dict | None = None
    match: dict | None = None
    # What can be rerolled after a miss.
    rerolls: set = field(default_factory=set)
    # The value of the asset's own button, where it has one.
    rolls: int | None = None
    using: str | None = None
    tick: str | bool | None = True
    choice: str | None = None
    rank: int = DANGEROUS
    sheet: dict = field(default_factory=dict)


DEEDS = [
    Case("bonded 1", "sojourn hearten test_your_relationship", strong=M1, rerolls=ANY_DICE),
    Case("bonded 2", "set_a_course", adds=3, match=B2, sheet={"heart": 3}),
    Case("homesteader 1", SWEAR, hit=B1, rerolls=ANY_DICE, rank=FORMIDABLE),
    Case("homesteader 2", "sojourn", adds=1, hit=M1, tick="add +1"),
    Case("marked 1", "compel make_a_connection", adds=1, match=B2),
    Case("oathbreaker 2", "secure_an_advantage compel", adds=1, hit=M1),
    Case("revenant 1", "endure_harm face_death", 1, rerolls=ACTION_DIE, sheet={"health": 0}),
    Case("revenant 3", "gather_information", hit=M1, match=M2, rolls=3, sheet={"heart": 3}),
    Case("survivor 1", "endure_stress", strong=M1, rerolls=ANY_DICE),
    Case("vanguard 2", "face_danger gather_information", match=M1, using="+wits", tick=None),
    Case("vanguard 2", "face_danger", using="+edge", tick=None),
    Case("vanguard 3", "endure_stress", hit=M1, rolls=3, sheet={"wits": 3}),
]
PATHS = [
    Case("ace 1", "face_danger react_under_fire", adds=1, hit=M1),
    Case("ace 2", "gain_ground", adds=1),
    Case("archer 1", "strike clash", adds=1, tick="add +1"),
    Case("artist 1", ANY, strong=M1, choice="momentum", rerolls=ACTION_DIE),
    Case("artist 1", "compel", strong=S1, choice="spirit", rerolls=ACTION_DIE),
    Case("artist 2", "gather_information secure_an_advantage", adds=2),
    Case("augmented 1", ANY, adds=1, match=M2),
    Case("bannersworn 1", SWEAR, hit=B1, rerolls=ANY_DICE),
    Case("bannersworn 2", "make_a_connection", hit=B1),
    Case(
        "bannersworn 3",
        "fulfill_your_vow finish_an_expedition",
        match=B1,
        rerolls=ONE_CHALLENGE_DIE,
    ),
    Case("blademaster 1", "clash strike", adds=1, match=FIGHT),
    Case("blademaster 2", "gain_ground", hit=FIGHT, using="Charge", rolls=2),
    Case("blademaster 2", "gain_ground", hit=M1, using="Evade", rolls=3),
    Case("bounty_hunter 1", SWEAR, adds=1, strong=VOW, choice="progress"),
    Case("bounty_hunter 2", "gather_information", adds=1, match=VOW | M2, choice="hunting"),
    Case("bounty_hunter 3", "take_decisive_action", rerolls=ONE_CHALLENGE_DIE, tick=None),
    Case("brawler 1", "gain_ground", adds=1, hit=M1),
    Case("brawler 3", "enter_the_fray", hit=FIGHT, match=FIGHT | M2),
    Case(
        "courier 3",
        "sojourn",
        strong=M1,
        choice="momentum",
        rolls=3,
        sheet={"values": {"safety": 3}},
    ),
    Case("demolitionist 2", ANY, adds=1, hit=M1),
    Case(
        "devotant 1",
        "secure_an_advantage gain_ground",
        hit=M1,
        match=M2,
        choice="momentum",
        rolls=4,
        sheet=IRON,
    ),
    Case("devotant 1", "gain_ground", hit=S1, match=S2, choice="spirit", rolls=4, sheet=IRON),
    Case("devotant 2", SWEAR, hit=M2, choice="momentum", rolls=4, sheet=IRON),
    Case("devotant 2", SWEAR, hit=S2, choice="spirit", rolls=4, sheet=IRON),
    Case("devotant 3", "hearten", strong=M1, choice="momentum", rolls=4, sheet=IRON),
    Case("devotant 3", "hearten", strong=S1, choice="spirit", rolls=4, sheet=IRON),
    Case("diplomat 1", SWEAR, adds=1, strong=VOW),
    Case("diplomat 2", ANY, adds=1, rerolls={("die", "first", "second")}),
    Case("diplomat 3", "make_a_connection", adds=1, tick=None),
    Case("diplomat 3", "sojourn", adds=1, match=M2, choice="momentum", tick=None),
    Case("empath 3", "face_danger", hit=M1, rolls=3),
    Case("explorer 1", "explore_a_waypoint", hit=M1, tick=None),
    Case("explorer 1", "finish_an_expedition", hit={"discoveries": 1}, tick=None),
    Case("explorer 2", "hearten", adds=1, hit=M1),
    Case("explorer 3", "secure_an_advantage", adds=1, hit=M1, match=M2),
]
CASES = {"deed": DEEDS, "path": PATHS}
TRACKS = {
    "fight": "strike clash gain_ground take_decisive_action",
    "vow": "fulfill_your_vow gather_information",
    "expedition": "finish_an_expedition",
    "connection": "test_your_relationship",
}


@pytest.mark.parametrize(
    ("kind", "case", "move"),
    [
        pytest.param(kind, case, move, id=f"{case.ability} {move} {case.choice or ''}".strip())
        for kind, cases in CASES.items()
        for case in cases
        for move in case.moves.split()
    ],
)
def test_it_adds_and_pays_what_its_card_says(holding, kind, case, move):
    asset, number = case.ability.split()
    kira = holding(f"{kind}/{asset}", int(number), **case.sheet)
    for track, moves in TRACKS.items():
        if move in moves.split():
            kira.track(track)
    strong = case.hit if case.strong is None else case.strong
    match = strong if case.match is None else case.match
    begun = {"name": "New", "rank": case.rank} if move in (SWEAR, "enter_the_fray") else {}
    how = (
        {"using": case.using or kira.name}
        if case.rolls
        else {"using": case.using, "tick": case.tick}
    )

    for result, matched, due in (
        (STRONG, True, match),
        (STRONG, False, strong),
        (WEAK, False, case.hit),
        (MISS, False, {}),
    ):
        put(kira, momentum=2, spirit=3, position="in_control")
        Track.objects.update(ticks=20)
        # A near miss, since a reroll is offered only where it could help.
        dice = {"first": 6, "second": 7} if result == MISS and case.rerolls else {}
        roll = kira.roll(move, result=result, match=matched, **how, **begun, **dice)

        assert (roll.outcome, roll.latest.adds) == (result, case.adds)
        assert case.rolls in (None, roll.value)
        if result == MISS:
            assert rerolls(kira) == case.rerolls
        assert paid(kira, roll, case.choice) == due, (result, matched)
