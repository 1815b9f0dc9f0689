import pytest

from campaigns.characters.sheet import Sheet
from campaigns.moves.models import MoveMade, OracleRoll
from campaigns.play.story.what_next import suggestions
from campaigns.tracks.models import Track
from forge.library.models import Move
from forge.library.pack_rules import is_forges_own
from forge.rules import Outcome, games
from forge.rules.delving import keys
from forge.rules.games import GAMES
from forge.rules.moves import effects as do
from forge.rules.refusal import Refusal

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

STRONG, WEAK, MISS = ({"die": 1, "challenge": dice} for dice in ((1, 1), (1, 10), (10, 9)))
DANGER, OPPORTUNITY = [keys.REVEAL_A_DANGER], [keys.FIND_AN_OPPORTUNITY]


def options(table, made):
    return [button.option.key for _menu, button in table.buttons(made)]


def moves_after(roll):
    return list(MoveMade.objects.filter(pk__gt=roll.move_id).values_list("key", flat=True))


def test_every_game_plays_each_result_and_leads_on_to_its_own_moves(ironsworn):
    moves = [
        move for move in Move.objects.filter(key__contains=":delve/") if not is_forges_own(move)
    ]

    assert len(moves) == 11
    for game in GAMES.values():
        for move in moves:
            rules = games.rules_of(game, move.key)
            parts = ["opening"] if move.roll_type == Move.RollType.NONE else Outcome
            assert all(getattr(rules, part) is not None for part in parts), move.key
            led_to = {e.move for e in rules.effects() if isinstance(e, do.GoOn | do.Make)}
            assert led_to <= {*game.moves, *DANGER, *OPPORTUNITY}, (game.key, move.key)


@pytest.mark.parametrize(
    ("stat", "rolls"),
    [
        ("edge", (45, 46, 66, 80, 81)),
        ("shadow", (30, 31, 90, 91, 100)),
        ("wits", (1, 55, 56, 99, 100)),
    ],
)
def test_a_weak_hit_follows_the_column_of_its_stat(table, kira, discover, stat, rolls):
    site, seen = discover(kira), []
    for value in rolls:
        before = site.ticks
        roll = table.roll(kira, stat, move=keys.DELVE_THE_DEPTHS, **WEAK)
        assert options(table, roll) == [stat]
        table.take(roll, stat, table_1=value)
        offered = options(table, roll)
        table.take(roll, offered[0])
        seen.append((len(offered), site.ticks - before, moves_after(roll)))

    assert seen == [(1, 4, DANGER), (1, 4, []), (2, 4, []), (1, 4, OPPORTUNITY), (1, 8, DANGER)]


def test_a_strong_hit_marks_progress_and_finds_an_opportunity(table, kira, discover):
    site, tomas = discover(kira), table.ally()

    table.take(table.roll(kira, "wits", move=keys.DELVE_THE_DEPTHS, **STRONG), shortcut="1")
    found = MoveMade.objects.last()
    table.take(found, "act")
    table.take(found, "act", by=tomas)
    seized = table.roll(tomas, "supply", move=keys.CHECK_YOUR_GEAR, **STRONG)
    table.take(seized)

    assert (site.ticks, kira.reminders) == (4, ["opportunity"])
    assert (seized.latest.adds, tomas.momentum, tomas.reminders) == (1, 2 + 1 + 1, [])


def test_a_weak_hit_in_a_fight_loses_initiative(table, kira):
    table.track(kira, kind="fight")
    type(kira).objects.update(position="in_control")

    table.take(table.roll(kira, "supply", move=keys.CHECK_YOUR_GEAR, **WEAK))

    assert kira.position == "bad_spot"


def test_gear_is_checked_only_with_some_supply(table, kira):
    table.house_rules(supply=0)

    assert "needs at least 1 supply" in table.page(kira, open="move", key=keys.CHECK_YOUR_GEAR)
    with pytest.raises(Refusal, match="needs at least 1 supply"):
        table.roll(kira, "supply", move=keys.CHECK_YOUR_GEAR, **WEAK)


def test_a_campaigns_own_move_settles_initiative_unless_it_names_a_position(table, kira):
    written = {"name": "Trip", "trigger": "When you trip a foe", "edge": "on"}
    written |= {"strong_hit": "Down.", "strong_hit_momentum": 1, "miss": "You fall."}
    written |= {"weak_hit": "Still yours.", "weak_hit_position": "in_control"}
    table.post(table.owner, "moves:write-move", **written)
    trip = Move.objects.get(name="Trip").key
    table.track(kira, kind="fight")
    type(kira).objects.update(position="bad_spot")

    for dice, position in ((STRONG, "in_control"), (MISS, "bad_spot"), (WEAK, "in_control")):
        table.take(table.roll(kira, "edge", move=trip, **dice))
        assert kira.position == position


def test_a_miss_reveals_a_danger_of_the_site_that_was_delved(table, spacer, discover):
    discover(spacer)
    wild = discover(spacer, theme="delve_site_theme:delve/wild")
    roll = table.roll(spacer, "wits", move=keys.DELVE_THE_DEPTHS, about=wild, **MISS)

    table.dice.will_roll(30)
    table.take(roll, shortcut="1")
    assert OracleRoll.objects.get().table == "Wild › Danger"

    answer = table.take(MoveMade.objects.last(), "denizen", table_1=100)
    assert f"id={wild.pk}&rolled={OracleRoll.objects.last().pk}" in answer.url


def test_away_from_a_site_a_danger_needs_no_cards(table, kira):
    table.make(kira, keys.REVEAL_A_DANGER, "table", table_1=1)

    assert OracleRoll.objects.get().key == keys.DANGERS_WITHOUT_CARDS


def test_checking_gear_in_starforged_costs_its_supply_and_pays_its_price(table, spacer):
    table.take(table.roll(spacer, "supply", move=keys.CHECK_YOUR_GEAR, **WEAK))
    miss = table.roll(spacer, "supply", move=keys.CHECK_YOUR_GEAR, **MISS)
    table.take(miss)

    assert (table.campaign.supply, spacer.momentum) == (4, 3)
    assert moves_after(miss) == ["move:starforged/fate/pay_the_price"]


def test_a_site_lasts_from_a_missed_objective_until_the_escape(table, spacer, discover):
    def suggested():
        return [key for key, _name in suggestions(Sheet(spacer)) if ":delve/" in key]

    assert suggested() == []
    site = discover(spacer)
    Track.objects.update(ticks=26)
    assert suggested() == [
        keys.LOCATE_YOUR_OBJECTIVE,
        keys.DELVE_THE_DEPTHS,
        keys.ESCAPE_THE_DEPTHS,
    ]

    table.take(table.roll(spacer, site, challenge=(9, 10)), "go_on")
    assert (site.ticks, site.rank) == (4, 4)
    Track.objects.update(ticks=26)
    table.take(table.roll(spacer, site, challenge=(1, 2)), "momentum")
    assert (site.status, spacer.momentum) == ("open", 3)

    answer = table.take(table.roll(spacer, "edge", move=keys.ESCAPE_THE_DEPTHS, **WEAK), "harm")
    assert "starforged%2Fsuffer%2Fendure_harm" in answer.url
    assert (site.status, suggested()) == ("finished", [])
