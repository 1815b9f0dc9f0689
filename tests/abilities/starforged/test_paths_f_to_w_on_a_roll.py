"""The paths from Fated to Weapon Master: what is chosen before a roll, as each card gives it."""

from collections import Counter
from dataclasses import dataclass, field

import pytest

from tests.abilities.starforged.paths import (
    DANGER,
    MATCH,
    MISS_MATCH,
    SECURE,
    and_back,
    hold,
    play,
    rerollable,
    roll,
)
from tests.moves.outcomes.playing import FORMIDABLE, MISS, STRONG, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

ANY_DICE, CHALLENGE_DICE = ["die", "first", "second"], ["first", "second"]
ONE = {"momentum": 1}
GATHER, CONNECT, GEAR = "gather_information", "make_a_connection", "check_your_gear"


@dataclass
class Case:
    """Each of `always`, `hit`, `strong` and `match` comes on top of those before it."""

    ability: str
    moves: list
    adds: int = 0
    always: dict = field(default_factory=dict)
    hit: dict = field(default_factory=dict)
    strong: dict = field(default_factory=dict)
    match: dict = field(default_factory=dict)
    weak: dict = field(default_factory=dict)
    miss_match: dict = field(default_factory=dict)
    # Words of its box, or of its button and the value that it rolls.
    tick: object = True
    using: str | None = None
    value: int | None = None

    def due(self, result):
        parts = {
            MISS: [],
            MISS_MATCH: [self.miss_match],
            WEAK: [self.hit, self.weak],
            STRONG: [self.hit, self.strong],
            MATCH: [self.hit, self.strong, self.match],
        }
        total = Counter(self.always)
        for part in parts[result]:
            total.update(part)
        return {name: n for name, n in total.items() if n}


def rolls(ability, moves, value, **more):
    name = ability.split()[0].replace("_", " ")
    return Case(ability, moves, tick=None, using=name, value=value, **more)


DISCOVERY = {"discoveries": 1}
CASES = [
    Case("fugitive 2", [DANGER], 1, hit=ONE),
    Case("gearhead 1", [DANGER], 1, hit=ONE),
    Case("gearhead 2", [GATHER], match=DISCOVERY, miss_match=DISCOVERY),
    Case("gunner 1", ["strike"], 1, hit=ONE, tick="add +1"),
    Case("gunner 1", ["strike"], hit={"progress": 8}, tick="progress"),
    Case("gunner 3", ["clash"], 1),
    Case("gunner 3", ["enter_the_fray", "endure_stress"], 1, hit=ONE),
    Case("gunslinger 1", ["enter_the_fray"], 1, hit=ONE, match={"progress": 16}, using="+heart"),
    Case("gunslinger 1", ["enter_the_fray"], 1, hit=ONE, match={"progress": 16}, using="+shadow"),
    Case("gunslinger 2", ["gain_ground", "react_under_fire"], 1),
    Case("gunslinger 3", ["compel", "gain_ground"], 1, hit=ONE),
    Case("haunted 1", [GATHER], 1, weak={"spirit": -1}, match={"bonds": 1}),
    Case("haunted 2", ["face_death"], 1, strong={"bonds": 2}),
    Case("healer 2", [GATHER], 1, hit=ONE, match=DISCOVERY),
    Case("infiltrator 1", [DANGER], 1, hit=ONE, match=ONE),
    Case("infiltrator 2", [DANGER, SECURE], 1),
    Case("infiltrator 3", [GEAR], 1),
    Case("kinetic 1", [DANGER], 2, always={"momentum": -2}),
    Case("leader 3", ["compel"], 1, hit=ONE, match={"momentum": 1, "bonds": 1}),
    Case("lore_hunter 2", [GATHER], match=DISCOVERY, miss_match=DISCOVERY),
    Case("lore_hunter 3", [SECURE, "gain_ground"], 1, hit=ONE),
    Case("mercenary 2", [CONNECT], 1, hit=ONE, match={"quests": 2}),
    Case("mercenary 3", [GEAR, "resupply"], 2),
    Case("naturalist 1", [SECURE, GATHER], 1, hit=ONE, match=DISCOVERY),
    Case("naturalist 2", [DANGER], always={"momentum": -2}),
    Case("naturalist 3", ["resupply"], hit={"supply": 1}),
    Case("naturalist 3", [DANGER], 1, hit=ONE),
    Case("navigator 1", ["set_a_course"], strong={"momentum": 2}, match=DISCOVERY, tick="+2 mom"),
    Case("navigator 1", ["set_a_course"], 1, match=DISCOVERY, tick="add +1"),
    Case("navigator 2", [SECURE, DANGER, GATHER], 1, hit=ONE),
    Case("scavenger 1", [GATHER, "resupply"], 1, hit=ONE, match={"momentum": 2, "discoveries": 2}),
    rolls("scavenger 3", [GEAR], 3, hit=ONE),
    Case("scoundrel 1", ["compel"], 2, match=ONE),
    rolls("scoundrel 2", [CONNECT], 1),
    rolls("seer 2", [GATHER], 3, hit=ONE),
    Case("slayer 1", [GATHER], 1, hit=ONE),
    Case("sleuth 2", [DANGER], 1, hit=ONE),
    rolls("sniper 2", ["strike"], 2, strong={"progress": 8}),
    *(
        Case("sniper 3", [SECURE, "gain_ground"], n, {"momentum": -n}, strong=ONE, tick=f"add +{n}")
        for n in (1, 2, 3)
    ),
    Case("tech 1", [DANGER], 1),
    Case("tech 3", [DANGER, SECURE], 2, hit=ONE),
    rolls("trader 1", ["sojourn", "compel"], 3, always={"supply": -1}),
    Case("trader 2", [CONNECT], 1),
    Case(
        "vestige 1", ["face_death", "face_desolation"], match={"momentum": 2, "bonds": 2}, tick=None
    ),
    Case("vestige 2", [SECURE, "compel"], 1, hit=ONE),
    Case("veteran 3", [SECURE, "gain_ground"], 1, hit=ONE),
    Case("voidborn 2", ["sojourn", CONNECT], 1),
    Case("voidborn 3", [DANGER], 1, hit=ONE, match=ONE),
    Case("weapon_master 1", ["enter_the_fray"], 1, hit=ONE),
    Case("weapon_master 2", ["strike"], 1, always={"supply": -1}, hit={"progress": 8}),
    rolls("weapon_master 3", [SECURE], 3, hit={"momentum": 2}),
]


@pytest.mark.parametrize(
    ("ability", "case"), [pytest.param(c.ability, c, id=c.ability) for c in CASES]
)
def test_it_adds_and_pays_this_and_no_more(holding, ability, case):
    kira = hold(holding, ability, momentum=3)
    kira.track("fight")
    results = [MISS, WEAK, STRONG, MATCH, *([MISS_MATCH] if case.miss_match else [])]

    for move in case.moves:
        for result in results:
            with and_back(kira):
                made, changed = play(kira, move, result, case.using, tick=case.tick)

                assert (made.latest.adds, changed) == (case.adds, case.due(result)), (move, result)
                assert case.value in (None, made.value)


REROLLS = [
    ("gearhead 2", GATHER, {"tick": True}, ANY_DICE),
    ("lore_hunter 1", "swear_an_iron_vow", {"tick": True, "rank": FORMIDABLE}, ANY_DICE),
    ("lore_hunter 2", GATHER, {"tick": True}, CHALLENGE_DICE),
    ("mercenary 1", "swear_an_iron_vow", {"tick": True}, ANY_DICE),
    ("naturalist 2", DANGER, {"tick": True}, ANY_DICE),
    ("outcast 1", "hearten", {"tick": True}, ANY_DICE),
    ("scoundrel 2", CONNECT, {"using": "Scoundrel"}, ANY_DICE),
    ("slayer 2", "swear_an_iron_vow", {"tick": True, "rank": FORMIDABLE}, ANY_DICE),
    ("vestige 1", "face_death", {}, ANY_DICE),
    ("vestige 1", "face_desolation", {}, ANY_DICE),
    ("vestige 3", DANGER, {}, ["die"]),
]


@pytest.mark.parametrize(("ability", "move", "how", "dice"), REROLLS)
def test_it_rerolls_these_dice_once(holding, ability, move, how, dice):
    kira = hold(holding, ability)
    made = roll(kira, move, die=1, first=5, second=6, **how)
    assert rerollable(kira) == dice

    kira.press("Reroll these dice", dice=dice[0], **{dice[0]: 3})

    assert (getattr(made.latest, dice[0]), rerollable(kira)) == (3, [])


@pytest.mark.parametrize(
    ("ability", "move", "using"),
    [("scoundrel 2", CONNECT, "Scoundrel"), ("vestige 3", DANGER, None)],
)
def test_its_reroll_is_only_for_a_miss(holding, ability, move, using):
    kira = hold(holding, ability)

    assert roll(kira, move, using=using, die=2, first=1, second=6).outcome == WEAK
    assert rerollable(kira) == []


SET_UP = [
    ("gunslinger 2", "gain_ground", "strike", 1),
    ("gunslinger 2", "react_under_fire", "clash", 1),
    ("infiltrator 2", DANGER, "compel", 1),
    ("infiltrator 2", SECURE, "compel", 1),
    ("scavenger 2", SECURE, "compel", 1),
]


@pytest.mark.parametrize(("ability", "made_by", "used_on", "adds"), SET_UP)
def test_what_one_roll_sets_up_adds_to_others_until_it_is_lost(
    holding, ability, made_by, used_on, adds
):
    kira = hold(holding, ability)
    kira.track("fight")
    too_little, enough = (WEAK, STRONG) if ability == "gunslinger 2" else (MISS, WEAK)
    survives, ends = (MISS, MISS_MATCH) if ability == "infiltrator 2" else (WEAK, MISS)

    play(kira, made_by, too_little, tick=True)
    assert kira.name not in kira.form(used_on).html
    play(kira, made_by, enough, tick=True)
    assert play(kira, used_on, survives, tick=True)[0].latest.adds == adds
    assert play(kira, used_on, ends, tick=True)[0].latest.adds == adds
    assert kira.name not in kira.form(used_on).html


@pytest.mark.parametrize(
    ("ability", "made_by"), [("infiltrator 3", GEAR), ("tech 3", DANGER), ("tech 3", SECURE)]
)
def test_what_one_roll_sets_up_rerolls_one_other(holding, ability, made_by):
    kira = hold(holding, ability)
    play(kira, made_by, WEAK, tick=True)

    roll(kira, "compel", MISS, tick=True)
    assert rerollable(kira) == ANY_DICE
    kira.press(kira.name, "reroll")

    assert kira.name not in kira.form("compel").html
