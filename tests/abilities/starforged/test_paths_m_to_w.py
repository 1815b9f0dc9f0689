"""The abilities of the paths from Mercenary to Weapon Master that are like no other."""

import pytest

from campaigns.tracks.models import Track
from forge.rules.refusal import Refusal
from tests.abilities.starforged.paths import (
    DANGER,
    MATCH,
    MISS_MATCH,
    NAMED,
    and_back,
    boxes,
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

EXPEDITION = "exploration/undertake_an_expedition"


def one_of(kira, *meters):
    """The card offers a point of either, and only one can be taken."""
    for meter in meters:
        with and_back(kira):
            before = numbers(kira)
            kira.press(kira.name, f"+1 {meter}")
            assert (since(before, kira), kira.offered(kira.name)) == ({meter: 1}, [])


@pytest.mark.parametrize(
    ("rank", "result", "option", "ticks"),
    [(DANGEROUS, STRONG, "take", 4), (DANGEROUS, WEAK, "let_be", 2), (EPIC, STRONG, "take", 16)],
)
def test_mercenary_1(holding, rank, result, option, ticks):
    kira = hold(holding, "mercenary 1")
    vow = nearly_done(kira, swear(kira, rank, tick=True))

    kira.take(kira.roll("fulfill_your_vow", vow, result), option)

    assert kira.quests == ticks


def test_navigator_3(holding, table):
    kira = hold(holding, "navigator 3")
    tomas = table.ally()
    way = table.track(kira.me, tomas, kind="expedition")

    for who, challenge in ((kira.me, (1, 10)), (tomas, (9, 10))):
        with and_back(kira):
            made = table.roll(who, "wits", move=EXPEDITION, die=1, challenge=challenge)
            kira.press("Navigator")
            assert (made.outcome, who.failure_ticks) == (STRONG, 0)
            roll(kira, EXPEDITION, MISS)
            assert kira.offered("Navigator") == []
            table.post(kira.me, "characters:set-track-status", way, status="finished")
            roll(kira, EXPEDITION, MISS)
            assert kira.offered("Navigator")


def test_outcast_1(holding):
    kira = hold(holding, "outcast 1")

    assert roll(kira, "hearten", STRONG, tick=True).outcome == WEAK
    assert kira.offered("Outcast") == []
    made = roll(kira, "hearten", MISS, tick=True)
    kira.press("Reroll these dice", die=6, first=1, second=2)
    assert made.outcome == WEAK


def test_outcast_2(holding, table):
    kira = hold(holding, "outcast 2")
    table.make(kira.me, "suffer/sacrifice_resources", "minor")
    assert kira.offered("Outcast") == []
    table.make(kira.me, "suffer/sacrifice_resources", "serious")
    assert kira.offered("Outcast")

    for result, supply, momentum in ((STRONG, 1, 2), (WEAK, 1, 1), (MISS, 0, 1)):
        with and_back(kira):
            made = roll(kira, "scrape_by", result)
            kira.take(made, table.buttons(made)[0][1].option.key)
            assert (made.value, kira.supply, kira.momentum) == (2, supply, momentum)
            assert table.campaign.unprepared is (supply == 0)


@pytest.mark.parametrize("own", [True, False])
def test_outcast_3(holding, table, own):
    kira = hold(holding, "outcast 3")
    who = kira.me if own else table.ally()
    table.roll(who, "heart", move="recover/sojourn", die=5, challenge=(1, 2))
    assert (kira.offered("Outcast"), boxes(kira, "make_a_connection")) == ([], [])

    table.roll(who, "heart", move="recover/sojourn", die=5, challenge=(1, 1))
    kira.press("Outcast")
    made = table.current_roll(kira.me)

    assert (made.move.key, made.outcome, kira.bonds) == (kira.key("make_a_connection"), STRONG, 2)
    assert kira.offered("Outcast") == []
    assert kira.offered("Heal", by=who)


def test_scavenger_3(holding):
    kira = hold(holding, "scavenger 3", wits=4)

    assert roll(kira, "check_your_gear", WEAK, "Scavenger").value == 4


def test_scoundrel_1(holding):
    kira = hold(holding, "scoundrel 1", shadow=3)

    assert play(kira, "compel", MATCH, tick=True)[1] == {"momentum": 3}


def test_scoundrel_3(holding, table):
    kira = hold(holding, "scoundrel 3", momentum=8)
    roll(kira, DANGER, STRONG)
    assert kira.offered("Scoundrel") == []
    with and_back(kira):
        table.burn_momentum(roll(kira, DANGER, die=1, first=6, second=9))
        assert kira.offered("Scoundrel") == []

    table.burn_momentum(roll(kira, DANGER, die=1, first=6, second=7))
    kira.press("Scoundrel", "+1 momentum")
    assert (kira.momentum, kira.quests) == (3, 0)
    kira.press("Scoundrel", "quests")
    assert (kira.momentum, kira.quests) == (3, 2)


def test_seer_1(holding):
    kira = hold(holding, "seer 1")
    assert boxes(kira, DANGER) == []

    kira.press_on_card("prophecy", text="A broken ring")
    made = roll(kira, DANGER, tick=True)

    assert (made.kind, made.outcome, boxes(kira, DANGER)) == ("automatic", STRONG, [])


@pytest.mark.parametrize("move", ["recover/sojourn", EXPEDITION])
def test_seer_3(holding, table, move):
    kira = hold(holding, "seer 3")
    tomas = table.ally(momentum=0)
    table.roll(kira.me, "wits", move=move, die=5, challenge=(1, 2))
    assert kira.offered("Seer") == []

    for who, face, momentum in ((kira.me, 1, 4), (tomas, 10, 6)):
        table.roll(who, "wits", move=move, die=5, challenge=(face, face))
        kira.press("Seer")
        assert (kira.momentum, tomas.momentum, kira.offered("Seer")) == (momentum, 0, [])


@pytest.mark.parametrize("face", [5, 6])
def test_shade_1(holding, face):
    kira = hold(holding, "shade 1")

    assert roll(kira, DANGER, tick=f"die {face}", first=1, second=2).latest.die == face


def test_shade_2(holding):
    kira = hold(holding, "shade 2")

    assert roll(kira, "shroud_in_darkness", WEAK).value == 1


def test_shade_3(holding):
    kira = hold(holding, "shade 3")

    kira.press_on_card("+2 momentum")

    assert kira.momentum == 4


def test_slayer_2(holding):
    kira = hold(holding, "slayer 2")
    with pytest.raises(Refusal, match="formidable"):
        swear(kira, DANGEROUS, tick=True)
    vow = nearly_done(kira, swear(kira, FORMIDABLE, tick=True))

    for result, option, ticks in ((STRONG, "take", 2), (WEAK, "let_be", 2), (MISS, "recommit", 0)):
        with and_back(kira):
            kira.take(kira.roll("fulfill_your_vow", vow, result), option)
            assert kira.bonds == ticks


@pytest.mark.parametrize(("way", "rank", "ticks"), [(0, DANGEROUS, 0), (1, FORMIDABLE, 2)])
def test_slayer_3(holding, table, way, rank, ticks):
    kira = hold(holding, "slayer 3")
    words = boxes(kira, "enter_the_fray")[way]

    made, changed = play(kira, "enter_the_fray", MISS, tick=words)
    fight = nearly_done(kira, table.watch(made.move.track))
    assert (changed, fight.rank) == ({"momentum": 2}, rank)

    table.do(kira.me, "characters:set-position", position="in_control")
    for result, quests in ((STRONG, ticks), (WEAK, 0)):
        with and_back(kira):
            kira.take(kira.roll("take_decisive_action", fight, result))
            assert kira.quests == quests


def test_sleuth_1(holding):
    kira = hold(holding, "sleuth 1")
    with and_back(kira):
        assert swear(kira, DANGEROUS, tick=True).rank == DANGEROUS
    vow = swear(kira, EPIC, tick=True)
    assert vow.rank == FORMIDABLE

    for dice, kept, rank in (
        ((9, 2, 10), (2, 9), FORMIDABLE),
        ((9, 8, 10), (8, 9), FORMIDABLE),
        ((1, 9, 1), (1, 1), FORMIDABLE),
        ((9, 1, 9), (9, 9), EXTREME),
        ((9, 1, 9), (9, 9), EPIC),
        ((9, 1, 9), (9, 9), EPIC),
    ):
        thrown = dict(zip(("first", "second", "third"), dice, strict=True))
        made, _ = play(kira, "gather_information", tick=True, die=3, **thrown)
        assert (made.latest.result.challenge, vow.rank) == (kept, rank)


def test_sleuth_3(holding):
    made = roll(hold(holding, "sleuth 3"), "make_a_connection", tick=True)

    assert (made.kind, made.outcome) == ("automatic", WEAK)


@pytest.mark.parametrize(
    ("result", "changes"),
    [(STRONG, {"progress": 8}), (WEAK, {"progress": 8, "momentum": -1}), (MISS, {})],
)
def test_sniper_1(holding, result, changes):
    kira = hold(holding, "sniper 1")
    before = numbers(kira)

    made = roll(kira, "snipe_minor_foe", result)
    if result != STRONG:
        kira.take(made)
    play(kira, "enter_the_fray", MISS)
    if kira.offered("mark progress"):
        kira.press("mark progress")

    assert (made.value, since(before, kira)) == (2, changes)


def test_tech_1(holding, table):
    kira = hold(holding, "tech 1")
    roll(kira, DANGER, MISS, tick=True)
    assert kira.offered("Tech") == []

    made = roll(kira, DANGER, WEAK, tick=True)
    table.dice.will_roll(2, 3, 4)
    kira.press("Tech", "reroll")

    assert (made.latest.adds, made.latest.die, made.latest.result.challenge) == (2, 2, (3, 4))


@pytest.mark.parametrize(("challenge", "result"), [((4, 4), STRONG), ((4, 5), MISS)])
def test_tech_2(holding, table, challenge, result):
    kira = hold(holding, "tech 2")
    table.asset(kira.me, "command_vehicle/starship")
    roll(kira, "withstand_damage", WEAK)
    assert kira.offered("Tech") == []

    made = roll(kira, "withstand_damage", MISS)
    table.dice.will_roll(3, *challenge)
    kira.press("Tech", "reroll", "+wits instead")

    assert (made.latest.result.score, made.outcome, kira.momentum) == (5, result, 0)


def test_trader_2(holding):
    kira = hold(holding, "trader 2")
    for die, dice in ((3, []), (2, ["die"])):
        roll(kira, "resupply", using="+heart", tick=True, die=die, first=1, second=7)
        assert (rerollable(kira), kira.offered("Trader", "+1")) == (dice, [])

    roll(kira, "resupply", STRONG, "+heart", tick=True)
    one_of(kira, "momentum", "supply")


@pytest.mark.parametrize("own", [True, False])
def test_trader_3(holding, table, own):
    kira = hold(holding, "trader 3")
    who = kira.me if own else table.ally()
    table.roll(who, "heart", move="recover/sojourn", die=5, challenge=(1, 2))
    assert (kira.offered("Trader"), boxes(kira, "compel")) == ([], [])

    table.roll(who, "heart", move="recover/sojourn", die=5, challenge=(1, 1))
    kira.press("Trader")
    # The obstacle comes between the chance and the prize.
    roll(kira, DANGER, STRONG)
    assert kira.quests == 0
    kira.press_on_card("quests")
    made = roll(kira, "compel", tick=True)

    assert (kira.quests, made.kind, made.outcome) == (2, "automatic", STRONG)
    assert boxes(kira, "compel") == []


@pytest.mark.parametrize(("in_a_fight", "after"), [(True, (3, 1)), (False, (2, 0))])
def test_veteran_1(holding, table, in_a_fight, after):
    kira = hold(holding, "veteran 1", momentum=8)
    if in_a_fight:
        kira.track("fight")

    table.burn_momentum(roll(kira, DANGER, die=1, first=6, second=7))

    assert (kira.momentum, kira.next_move_adds) == after


def test_veteran_2(holding):
    kira = hold(holding, "veteran 2")

    for result, bonds, ticks in ((STRONG, 0, [0]), (MATCH, 1, [8]), (MISS_MATCH, 0, [])):
        with and_back(kira):
            made, _ = play(kira, "make_a_connection", result)
            connections = Track.objects.filter(name=NAMED["name"]).values_list("ticks", flat=True)
            assert (made.latest.adds, kira.bonds, list(connections)) == (1, bonds, ticks)


def test_voidborn_1(holding, table):
    kira = hold(holding, "voidborn 1")

    kira.press_on_card("space")
    assert (table.limits(kira.me), kira.momentum) == ((10, 3), 2)
    kira.press_on_card("−1 momentum")
    assert (table.limits(kira.me), kira.momentum) == ((10, 2), 1)


def test_voidborn_2(holding):
    kira = hold(holding, "voidborn 2")
    roll(kira, "hearten", WEAK, tick=True)
    assert kira.offered("Voidborn") == []

    assert roll(kira, "hearten", STRONG, tick=True).latest.adds == 0
    one_of(kira, "spirit", "momentum")


def test_weapon_master_1(holding, table):
    kira = hold(holding, "weapon_master 1")
    fight = kira.track("fight")

    made = roll(kira, "gain_ground", tick=True)
    assert (made.kind, made.outcome, boxes(kira, "gain_ground")) == ("automatic", STRONG, [])

    table.post(kira.me, "characters:set-track-status", fight, status="finished")
    kira.track("fight")
    assert len(boxes(kira, "gain_ground")) == 1


def test_weapon_master_2(holding):
    kira = hold(holding, "weapon_master 2")
    fight = kira.track("fight")
    with and_back(kira):
        play(kira, "strike", WEAK, tick=True)
        assert boxes(kira, "take_decisive_action") == []

    play(kira, "strike", tick=True, die=6, first=5, second=3)
    with and_back(kira):
        play(kira, DANGER, STRONG)
        assert boxes(kira, "take_decisive_action") == []

    made = kira.roll("take_decisive_action", fight, tick=True, second=9)
    assert made.latest.result.challenge == (3, 9)
