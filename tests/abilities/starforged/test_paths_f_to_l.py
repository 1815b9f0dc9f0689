"""The abilities of the paths from Fated to Loyalist that are like no other."""

import pytest

from campaigns.characters.models import HeldAsset
from campaigns.moves.models import MoveMade
from forge.rules.refusal import Refusal
from tests.abilities.holder import saying
from tests.abilities.starforged.paths import (
    DANGER,
    MATCH,
    SECURE,
    and_back,
    boxes,
    finish,
    hold,
    nearly_done,
    numbers,
    play,
    rerollable,
    roll,
    since,
    swear,
)
from tests.moves.outcomes.playing import DANGEROUS, EPIC, EXTREME, FORMIDABLE, MISS, STRONG, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

MILESTONE = "quest/reach_a_milestone"


def test_fated_1(holding, table):
    kira = hold(holding, "fated 1")
    fate, other = kira.track("vow", rank=EPIC, ticks=2), kira.track("vow", name="An errand")

    for vow, quests in ((other, 0), (fate, 0), (fate, 1), (fate, 1)):
        table.make(kira.me, MILESTONE, target=vow)
        assert kira.quests == quests

    assert kira.roll("fulfill_your_vow", other, MISS).outcome == MISS
    assert kira.roll("fulfill_your_vow", fate, MISS).outcome == STRONG


@pytest.mark.parametrize("move", ["face_death", "face_desolation"])
def test_fated_2(holding, table, move):
    kira = hold(holding, "fated 2")
    assert boxes(kira, move) == []
    fate, other = kira.track("vow", rank=EPIC), kira.track("vow", name="An errand")

    assert kira.roll(move, tick=True).outcome == STRONG
    table.make(kira.me, MILESTONE, target=other)
    assert (table.limits(kira.me), boxes(kira, move)) == ((9, 1), [])

    table.make(kira.me, MILESTONE, target=fate)
    assert (table.limits(kira.me), len(boxes(kira, move))) == ((10, 2), 1)


def test_fated_3(holding, table):
    kira = hold(holding, "fated 3")
    way = kira.track("expedition", ticks=24)

    for dice, choice, momentum in (
        ((2, 10), ["second"], 2),
        ((9, 10), ["second"], 0),
        ((2, 9), [], 0),
    ):
        with and_back(kira):
            made = kira.roll("finish_an_expedition", way, first=dice[0], second=dice[1])
            assert rerollable(kira) == choice
            if choice:
                table.dice.will_roll(1)
                kira.press("Fated", "reroll")
            kira.take(made)
            assert kira.momentum == 2 + momentum


def test_firebrand_1(holding):
    kira = hold(holding, "firebrand 1", values={"fire": 1})

    made, changed = play(kira, DANGER, STRONG, tick=True)
    assert (made.latest.adds, changed, kira.value("fire"), boxes(kira, DANGER)) == (2, {}, 0, [])

    for result, fire, health in ((MISS, 2, 1), (WEAK, 4, 1), (STRONG, 5, 1)):
        kira.take(kira.roll("gather_energy", result=result))
        assert (kira.value("fire"), kira.health) == (fire, health)


@pytest.mark.parametrize(
    ("size", "harm", "health", "impacts"),
    [
        ("minor", 1, 4, []),
        ("serious", 2, 4, []),
        ("major", 3, 4, []),
        ("major", 3, 1, []),
        ("serious", 2, 0, ["wounded"]),
    ],
)
def test_firebrand_2(holding, table, size, harm, health, impacts):
    kira = hold(holding, "firebrand 2", health=health, impacts=impacts, values={"fire": 1})

    for challenge in ((1, 2), (1, 1)):
        with and_back(kira):
            table.make(kira.me, "suffer/endure_harm", size)
            kira.roll("endure_harm", die=6, first=challenge[0], second=challenge[1])
            if challenge == (1, 2):
                assert kira.offered("Firebrand") == []
                continue
            kira.press("Firebrand", f"+{harm} fire")
            assert (kira.health, kira.value("fire"), kira.momentum) == (health, 1 + harm, 2)
            assert kira.offered("+1 momentum") == []


@pytest.mark.parametrize("move", ["gain_ground", "strike"])
def test_firebrand_3(holding, move):
    kira = hold(holding, "firebrand 3", values={"fire": 3})
    kira.track("fight")

    made, changed = play(kira, move, tick=True)

    assert (made.outcome, changed, kira.value("fire")) == (STRONG, {"progress": 8}, 0)
    HeldAsset.objects.update(values={"fire": 2})
    assert boxes(kira, move) == []


def test_fugitive_1(holding, table):
    kira = hold(holding, "fugitive 1", values={"0-clock": 2})
    roll(kira, DANGER, STRONG)
    assert kira.offered("Fugitive") == []

    for result, clock in ((MISS, 3), (WEAK, 4)):
        made = roll(kira, DANGER, result)
        kira.press("Fugitive", "strong hit")
        assert (made.outcome, kira.value("0-clock")) == (STRONG, clock)

    roll(kira, DANGER, MISS)
    assert kira.offered("Fugitive") == []
    kira.press_on_card("quests")
    assert (kira.value("0-clock"), kira.quests) == (0, 1)


def test_fugitive_3(holding):
    kira = hold(holding, "fugitive 1", 2)
    with and_back(kira):
        kira.take(
            kira.roll("fulfill_your_vow", kira.track("vow", rank=FORMIDABLE, ticks=36), STRONG)
        )
        assert kira.offered("Fugitive") == []

    vow = kira.track("vow", rank=EXTREME, ticks=36)
    kira.take(kira.roll("fulfill_your_vow", vow, STRONG, tick=True))
    assert kira.held.marked == [0, 1, 2]

    kira.press("Fugitive", "exchange")
    assert not HeldAsset.objects.exists()


def test_gearhead_3(holding, table):
    kira = hold(holding, "gearhead 3")
    tomas = table.ally()
    play(kira, SECURE, MISS, tick=True)
    assert boxes(kira, "compel") == []
    play(kira, SECURE, WEAK, tick=True)

    with and_back(kira):
        page = kira.part("panel", by=tomas, open="move", key=kira.key("compel"))
        (box,) = saying(page.inputs, "Gearhead")
        made = table.roll(tomas, "heart", move="adventure/compel", boost=box.attrs["value"])
        assert (made.kind, made.outcome, boxes(kira, "compel")) == ("automatic", STRONG, [])

    kira.track("fight")
    made, changed = play(kira, "strike", tick=True)
    assert (made.outcome, changed["progress"], boxes(kira, "compel")) == (STRONG, 8, [])


def test_gunner_2(holding, table):
    kira = hold(holding, "gunner 2")
    fight = kira.track("fight", ticks=24)
    kira.track("fight", name="The gate")
    with and_back(kira):
        kira.roll("take_decisive_action", fight, MISS)
        assert rerollable(kira) == []

    made = kira.roll("take_decisive_action", fight, MISS, tick=True)
    with pytest.raises(Refusal, match="doesn’t let you"):
        kira.press("Reroll these dice", first=1, second=1)
    kira.press("Reroll these dice", first=1)
    assert (kira.supply, made.latest.result.challenge) == (2, (1, 10))
    assert kira.offered("Check Your Gear")


def test_gunslinger_1(holding):
    kira = hold(holding, "gunslinger 1")

    for stat in ("+edge", "+iron", "+wits"):
        with pytest.raises(Refusal, match=r"Only with \+heart or \+shadow"):
            roll(kira, "enter_the_fray", STRONG, stat, tick=True)


def test_haunted_3(holding):
    kira = hold(holding, "haunted 1", 2)
    vow = kira.track("vow", rank=EXTREME, ticks=36)
    kira.take(kira.roll("fulfill_your_vow", vow, STRONG, tick=True))

    with and_back(kira):
        kira.press("Haunted", "bonds")
        assert (kira.bonds, HeldAsset.objects.exists()) == (6, False)

    kira.press("Haunted", "for free")
    assert kira.held.marked == [0, 1, 2]
    assert play(kira, "compel", STRONG, tick=True)[1] == {"momentum": 1}
    assert play(kira, "compel", MISS, tick=True)[1] == {}
    assert play(kira, "face_death", STRONG, tick="2 ticks")[1] == {"momentum": 1, "bonds": 2}
    assert boxes(kira, "fulfill_your_vow") == []


def test_healer_1(holding, table):
    kira = hold(holding, "healer 1")
    table.ally(health=1)
    ways = [b.attrs["value"] for b in kira.form("heal").buttons if b.attrs.get("name") == "using"]
    _treated, yourself, _companion, another = [way for way in ways if way != "automatic"][:4]
    box = saying(kira.form("heal").inputs, "Healer")[0].attrs["value"]
    dice = {"move": "recover/heal", "die": 5, "challenge": (1, 10), "boost": box}

    assert table.roll(kira.me, yourself, **dice).latest.adds == 1
    assert kira.offered("Healer") == []
    assert table.roll(kira.me, another, **dice).latest.adds == 1
    for meter in ("spirit", "momentum"):
        with and_back(kira):
            before = numbers(kira)
            kira.press("Healer", f"+1 {meter}")
            assert (since(before, kira), kira.offered("Healer")) == ({meter: 1}, [])


@pytest.mark.parametrize(("die", "health"), [(4, 1), (5, 2)])
def test_healer_3(holding, table, die, health):
    kira = hold(holding, "healer 3")
    tomas, down = table.ally(health=1), table.ally(name="Ines", health=0)
    friend = table.asset(kira.me, "companion/sidekick", health=1)

    table.dice.will_roll(die)
    kira.press_on_card("supply")

    assert (kira.health, tomas.health, kira.value("health", friend)) == (
        3 + health,
        1 + health,
        1 + health,
    )
    assert (down.health, kira.supply) == (0, 2)


def test_kinetic_2(holding):
    kira = hold(holding, "kinetic 2", 1)
    with and_back(kira):
        kira.roll(DANGER, "+wits", tick=True, die=1, first=6, second=10)
        assert kira.offered("Kinetic") == []

    made = kira.roll(DANGER, "+wits", die=1, first=4, second=10)
    kira.press("Kinetic")

    assert (made.latest.adds, made.outcome, kira.momentum) == (2, WEAK, -1)


@pytest.mark.parametrize(("in_a_fight", "progress"), [(True, {"progress": 8}), (False, {})])
def test_kinetic_3(holding, in_a_fight, progress):
    kira = hold(holding, "kinetic 3", momentum=10)
    if in_a_fight:
        kira.track("fight")

    made, changed = play(kira, DANGER, tick=True)

    assert (made.outcome, changed) == (STRONG, {"momentum": -8, **progress})
    assert boxes(kira, DANGER) == []


def aid(kira, ally, result, move=SECURE):
    return roll(kira, move, result, tick=True, query={"aided": ally.pk})


def test_leader_1(holding, table):
    kira = hold(holding, "leader 1")
    tomas, ines = table.ally(momentum=0), table.ally(name="Ines", momentum=0)

    for result, momentum in ((WEAK, (2, 2, 0)), (STRONG, (2, 3, 1))):
        with and_back(kira):
            made = aid(kira, tomas, result)
            finish(kira, SECURE, made)
            assert (made.latest.adds, (kira.momentum, tomas.momentum, ines.momentum)) == (
                1,
                momentum,
            )


def test_leader_2(holding, table):
    kira = hold(holding, "leader 2")
    tomas = table.ally(momentum=0)
    kira.track("fight", name="The bridge")

    for result, momentum, progress in ((WEAK, 0, 0), (STRONG, 2, 0), (MATCH, 2, 16)):
        with and_back(kira):
            _, changed = play(kira, "enter_the_fray", result, "+heart", tick=True)
            if kira.offered("Leader", by=tomas):
                kira.press("Leader", by=tomas)
                table.take(table.current_roll(tomas))
            assert (tomas.momentum, changed.get("progress", 0)) == (momentum, progress)
            assert (tomas.position == "in_control") is bool(momentum)


@pytest.mark.parametrize("move", ["endure_harm", "withstand_damage", "companion_takes_a_hit"])
def test_looper_1(holding, table, move):
    kira = hold(holding, "looper 1")
    table.asset(kira.me, "command_vehicle/starship")
    table.asset(kira.me, "companion/utility_bot", health=2)
    for other, result in (("endure_stress", MISS), (move, WEAK)):
        roll(kira, other, result)
        assert kira.offered("Looper") == []

    made = roll(kira, move, MISS)
    kira.press("Reroll these dice", die=6, first=1, second=2)
    assert kira.momentum == 0
    kira.take(made, "take" if move == "companion_takes_a_hit" else "recover")
    assert kira.momentum == 1


def test_looper_2(holding, table):
    kira = hold(holding, "looper 2")
    tomas = table.ally(health=4)
    kira.press_on_card("Link")
    for who, meter in ((tomas, "health"), (kira.me, "health"), (kira.me, "spirit")):
        table.do(who, "characters:step-meter", meter, by=-1)
    table.house_rules(supply=1)

    for result, gap, spirit in ((STRONG, 4, 2), (WEAK, 3, 0), (MISS, 2, 2)):
        with and_back(kira):
            made = table.roll(
                kira.me,
                f"fixed{gap}",
                move=kira.key("loop_back"),
                die=1,
                challenge={STRONG: (1, 2), WEAK: (1, 10), MISS: (9, 10)}[result],
            )
            kira.take(made)
            assert (made.value, made.may_burn) == (gap, False)
            assert (tomas.health, kira.health, kira.supply, kira.spirit) == (4, 3, 3, spirit)
            assert MoveMade.objects.filter(key__endswith="pay_the_price").exists() is (
                result == MISS
            )


def test_looper_3(holding, table):
    kira = hold(holding, "looper 3")
    table.asset(kira.me, "path/gearhead", marked=(1,))

    made = roll(kira, "gather_information", MISS, tick="Gearhead")
    kira.press("Gearhead", "reroll")
    assert made.latest.adds == 1

    made = roll(kira, "compel", MISS)
    table.reroll(made, die=3)
    assert made.latest.adds == 0


def test_lore_hunter_1(holding, table):
    kira = hold(holding, "lore_hunter 1")
    with pytest.raises(Refusal, match="formidable"):
        swear(kira, DANGEROUS, tick=True)
    vow, other = swear(kira, FORMIDABLE, tick=True), kira.track("vow", name="An errand")

    for track, momentum in ((other, 2), (vow, 4)):
        table.make(kira.me, MILESTONE, target=track)
        assert kira.momentum == momentum

    for track, result, option, ticks in (
        (vow, STRONG, "take", 2),
        (vow, WEAK, "let_be", 2),
        (vow, MISS, "recommit", 0),
        (other, STRONG, "take", 0),
    ):
        with and_back(kira):
            kira.take(kira.roll("fulfill_your_vow", nearly_done(kira, track), result), option)
            assert kira.discoveries == ticks


def test_loyalist_1(holding, table):
    kira = hold(holding, "loyalist 1")
    tomas = table.ally(momentum=0)
    assert boxes(kira, SECURE) == []

    for move, result, momentum, bonds in (
        (SECURE, MISS, (2, 0), 0),
        (SECURE, WEAK, (3, 2), 0),
        (SECURE, MATCH, (3, 2), 1),
        ("gain_ground", STRONG, (3, 2), 0),
    ):
        with and_back(kira):
            made = aid(kira, tomas, result, move)
            finish(kira, move, made)
            assert (made.latest.adds, (kira.momentum, tomas.momentum)) == (1, momentum)
            assert (kira.bonds, tomas.bonds) == (bonds, bonds)


def test_loyalist_2(holding, table):
    kira = hold(holding, "loyalist 2", momentum=8)
    tomas = table.ally(momentum=0)
    table.roll(tomas, "wits", move=DANGER, die=1, challenge=(8, 9))
    assert kira.offered("Loyalist") == []

    made = table.roll(tomas, "wits", move=DANGER, die=1, challenge=(7, 9))
    kira.press("Loyalist")
    table.take(made, "endure_harm")

    assert (made.outcome, kira.momentum, tomas.momentum) == (WEAK, 2, 1)


@pytest.mark.parametrize(("die", "challenge"), [(3, (2, 3)), (9, (2, 8)), (10, (10, 8))])
def test_loyalist_3(holding, table, die, challenge):
    kira = hold(holding, "loyalist 3")
    tomas = table.ally()
    vow = table.track(tomas, ticks=24)
    made = table.roll(tomas, vow, move="quest/fulfill_your_vow", challenge=(2, 8))

    table.dice.will_roll(die)
    kira.press("Loyalist")

    assert (made.latest.result.challenge, kira.offered("Loyalist")) == (challenge, [])
