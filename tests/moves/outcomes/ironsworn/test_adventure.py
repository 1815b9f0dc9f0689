"""Adventure and quest moves."""

import pytest

from tests.moves.outcomes.playing import EPIC, EXTREME, FORMIDABLE, MISS, STRONG, WEAK, value

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

# From momentum +2, health 2, spirit 2 and supply 3.
RESULTS = [
    ("adventure/face_danger", "edge", STRONG, "take", (3, 2, 2, 3)),
    ("adventure/face_danger", "edge", WEAK, "momentum", (1, 2, 2, 3)),
    ("adventure/face_danger", "edge", WEAK, "harm", (2, 1, 2, 3)),
    ("adventure/face_danger", "edge", WEAK, "stress", (2, 2, 1, 3)),
    ("adventure/face_danger", "edge", WEAK, "supply", (2, 2, 2, 2)),
    ("adventure/secure_an_advantage", "wits", STRONG, "momentum", (4, 2, 2, 3)),
    ("adventure/secure_an_advantage", "wits", WEAK, "take", (3, 2, 2, 3)),
    ("adventure/gather_information", "wits", STRONG, "take", (4, 2, 2, 3)),
    ("adventure/gather_information", "wits", WEAK, "take", (3, 2, 2, 3)),
    ("adventure/heal", "lowest", STRONG, "you", (2, 4, 2, 3)),
    ("adventure/heal", "lowest", WEAK, "you supply", (2, 4, 2, 2)),
    ("adventure/heal", "wits", WEAK, "other momentum", (1, 2, 2, 3)),
    ("adventure/resupply", "wits", STRONG, "take", (2, 2, 2, 5)),
    ("adventure/resupply", "wits", WEAK, "two", (0, 2, 2, 5)),
    ("adventure/resupply", "wits", WEAK, "one", (1, 2, 2, 4)),
    ("adventure/make_camp", "supply", STRONG, "recuperate partake", (2, 4, 2, 2)),
    ("adventure/make_camp", "supply", STRONG, "relax focus", (3, 2, 3, 3)),
    ("relationship/compel", "iron", STRONG, "take", (3, 2, 2, 3)),
    ("relationship/compel", "iron", WEAK, "take", (3, 2, 2, 3)),
    ("relationship/sojourn", "heart", STRONG, "recuperate take consort take", (2, 4, 4, 3)),
    ("relationship/sojourn", "heart", STRONG, "provision take plan take", (4, 2, 2, 5)),
    ("relationship/test_your_bond", "heart", STRONG, "spirit", (2, 2, 3, 3)),
    ("relationship/test_your_bond", "heart", STRONG, "momentum", (4, 2, 2, 3)),
]


def test_what_each_result_gives_and_costs(table, play, kira):
    for move, using, outcome, options, expected in RESULTS:
        type(kira).objects.update(momentum=2, health=2, spirit=2)
        table.house_rules(supply=3)
        roll = play.take(kira, move, using, outcome, *options.split())
        assert (kira.momentum, kira.health, kira.spirit, table.campaign.supply) == expected, move
        assert not kira.moves.get(pk=roll.move_id).waiting, move


def test_each_of_those_misses_pays_the_price(play, kira):
    for move, using in {move: using for move, using, *_ in RESULTS[:-2]}.items():
        play.take(kira, move, using, MISS)
        assert kira.moves.last().key == "move:classic/fate/pay_the_price"


def test_healing_an_ally_clears_wounded_and_gives_two(table, play, kira):
    tomas = table.ally(health=0, impacts=["wounded"])
    play.take(kira, "adventure/heal", "wits", STRONG, "ally")
    assert (tomas.health, tomas.impacts, kira.health) == (2, [], 2)


def test_in_camp_each_ally_chooses_and_companions_rest_though_you_are_wounded(table, play, kira):
    tomas = table.ally(health=1, impacts=["wounded"])
    hound = table.asset(tomas, "companion/hound", health=0, out_of_action=True)
    roll = play.take(kira, "adventure/make_camp", "supply", WEAK, "relax")
    table.take(roll, "recuperate", by=tomas)
    assert (tomas.health, value(hound, "health"), hound.out_of_use) == (1, 1, None)
    assert play.offered(roll) == play.offered(roll, tomas) == []


def test_a_journey(table, play, kira):
    go, arrive = "adventure/undertake_a_journey", "adventure/reach_your_destination"
    road = table.track(kira, kind="expedition", rank=FORMIDABLE)
    play.take(kira, "adventure/make_camp", "supply", WEAK, "prepare")
    assert table.roll(kira, "wits").latest.adds == 0
    assert play.take(kira, go, "wits", STRONG, "steady").latest.adds == 1
    assert play.take(kira, go, "wits", STRONG, "speed").latest.adds == 0
    play.take(kira, go, "wits", WEAK)
    assert (road.ticks, kira.momentum, table.campaign.supply) == (12, 3, 1)

    for outcome, option, gained in ((STRONG, "momentum", 4), (WEAK, "take", 3)):
        play.take(kira, arrive, road, outcome, option)
        assert (road.status, kira.momentum, kira.experience) == ("finished", gained, 0)
        table.undo(kira)
    play.take(kira, arrive, road, MISS, "go_on")
    assert (road.ticks, road.rank, road.status) == (4, EXTREME, "open")


def test_swearing_a_vow_and_giving_it_up(table, play, kira):
    swear, vow = "quest/swear_an_iron_vow", {"name": "Find the well", "rank": EXTREME}
    for outcome, option, momentum in (
        (STRONG, "take", 4),
        (WEAK, "take", 5),
        (MISS, "press_on", 3),
    ):
        play.take(kira, swear, "heart", outcome, option, **vow)
        assert kira.momentum == momentum
    play.take(kira, swear, "heart", MISS, "give_up", **vow)
    assert table.campaign.tracks.last().status == "forsaken"
    assert (kira.spirit, kira.momentum, play.offered(kira.moves.last())) == (0, 1, ["roll"])


def test_a_vow_from_milestone_to_an_advance(table, play, kira):
    vow = table.track(kira, rank=EXTREME, ticks=21)
    table.make(kira, "quest/reach_a_milestone")
    assert vow.ticks == 23
    play.take(kira, "quest/fulfill_your_vow", vow, MISS, "recommit")
    assert (vow.ticks, vow.rank) == (4, EPIC)
    table.post(kira, "characters:mark-ticks", vow, by=8)
    play.take(kira, "quest/fulfill_your_vow", vow, WEAK, "take", "set_right")
    assert (kira.experience, kira.next_move_adds) == (4, 1)
    table.make(kira, "quest/advance")
    table.do(kira, "characters:gain-asset", asset="asset:classic/companion/hound")
    assert kira.experience == 1


def test_a_lesson_pays_experience_that_is_kept(table, ironsworn):
    kira = table.character(failure_ticks=24)
    hound = table.asset(kira, "companion/hound", marked=(0, 1))
    lesson = table.learn(kira, challenge=(1, 2))
    assert "legacy" not in table.client(kira).get(lesson.roll.get_absolute_url()).text.lower()
    table.do(kira, "moves:change-course", lesson, asset=hound)
    assert (kira.experience, kira.windfall, kira.quests, kira.failure_ticks) == (7, 0, 0, 0)
