"""On a phone, no card hides its result, its failure tick or any of its choices."""

from pathlib import Path

from forge.library.models import Move
from forge.rules.moves import sundered_isles
from tests.moves.outcomes.ironsworn import test_every_move as in_the_ironlands
from tests.moves.outcomes.test_every_move import STARFORGED, set_the_scene
from tests.play.cards_on_a_phone import Cards, taken_back

SIZES = [(390, 844), (375, 667)]
OUT_OF_SIGHT = Path(__file__).with_name("out_of_sight.js").read_text(encoding="utf-8")


def all_in_sight(browse, kira, cards):
    """What was seen of each card, on the larger phone and on the smaller."""
    page = browse(kira.player, phone=True)
    # A busy machine must not lose minutes of play to one slow page load.
    page.set_default_timeout(120_000)
    page.emulate_media(reduced_motion="reduce")
    page.route("**/changes/", lambda route: route.fulfill(status=204))
    page.goto(kira.get_absolute_url())

    large, small = zip(*page.evaluate(OUT_OF_SIGHT, [cards.answers, SIZES]), strict=True)

    assert not [one for one in large if one["facts"] or one["hidden"] or one["cue"]]
    assert not [one for one in small if one["facts"] or (one["hidden"] and not one["cue"])]
    return large, small


def test_each_result_of_each_move_shows_its_choices(browse, starforged, table):
    kira = set_the_scene(table)
    table.post(kira, "journal:write", text="The airlock cycles, and nobody comes out. " * 30)
    cards = Cards(table, kira)
    moves = Move.objects.filter(key__in=STARFORGED).exclude(roll_type=Move.RollType.NONE)
    for move in moves:
        with taken_back():
            if move.asset:
                table.asset(kira, move.asset.key.partition("/")[2], marked=(0, 1, 2))
            cards.roll_each_result(move)

    large, small = all_in_sight(browse, kira, cards)

    names = {one["name"] for one in large}
    assert {"Face Danger, weak_hit, burn", "Face Danger, miss, match, burned"} <= names
    assert sum(name.endswith(", burn") for name in names) > 2 * len(moves)
    assert any(one["hidden"] for one in small), "No card was tall enough to need the cue."
    assert sum(one["choices"] for one in large) > len(large) > 5 * len(moves)


def test_each_result_of_a_move_of_sundered_isles_shows_its_choices(browse, isles, table):
    kira = table.character()
    table.asset(kira, "command_vehicle/flagship", integrity=1)
    table.asset(kira, "module/improved_hold")
    table.asset(kira, "support_vehicle/longboat")
    table.asset(kira, "companion/parrot")
    table.track(kira, kind="expedition")
    table.post(kira, "journal:write", text="The tide turns, and no boat comes back. " * 30)
    cards = Cards(table, kira)
    for move in Move.objects.filter(key__in=sundered_isles.MOVES, roll_type=Move.RollType.ACTION):
        cards.roll_each_result(move)

    large, _small = all_in_sight(browse, kira, cards)

    assert any(one["name"].endswith("> hold") for one in large)


def test_each_result_of_each_move_of_ironsworn_shows_its_choices(browse, ironsworn, table):
    kira = in_the_ironlands.set_the_scene(table)
    table.post(kira, "journal:write", text="The snow deepens, and the trail is gone. " * 30)
    cards = Cards(table, kira)
    for move in Move.objects.filter(pack=ironsworn, asset=None):
        if move.roll_type != Move.RollType.NONE:
            cards.roll_each_result(move)

    large, _small = all_in_sight(browse, kira, cards)

    sojourns = [one["name"] for one in large if one["name"].startswith("Sojourn")]
    assert any(name.endswith("> focus") for name in sojourns)
