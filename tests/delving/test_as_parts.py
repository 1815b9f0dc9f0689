"""What a campaign of each game gets of Ironsworn's packs, and that it gets nothing unasked."""

import pytest

from forge.rules.delving import keys
from forge.rules.refusal import Refusal
from tests.fixtures.content import stock
from tests.library.packs import group, load, pack, row

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def categories(table):
    return {move.kind for move in table.campaign.listed_moves() if ":delve/" in move.key}


def take(table, from_pack, *parts):
    table.post(table.owner, "oracles:parts", pack=from_pack, parts=list(parts))
    return table.campaign.shelf


def test_ironsworn_has_all_of_delve_but_its_failure_moves(table, ironsworn):
    shelf = table.campaign.shelf

    assert [len(each()) for each in (shelf.site_cards, shelf.ready_sites)] == [8 + 12, 20]
    assert len(shelf.rarities()) == 62
    assert categories(table) == {"delve", "threat", "rarity"}
    assert shelf.rules.optional == {"sites", "threats", "rarities"}
    assert shelf.move(keys.REVEAL_A_DANGER).key == keys.REVEAL_A_DANGER
    assert table.page(table.character()).count(">Mark Your Failure</a>") == 1


def test_starforged_gets_of_delve_only_what_it_asks_for(table, starforged):
    delve = stock("delve")
    table.post(table.owner, "oracles:expansion", pack=delve, on="1")
    shelf = table.campaign.shelf
    assert (categories(table), shelf.site_cards(), shelf.rules.optional) == (set(), [], set())

    shelf = take(table, delve, "sites")
    assert (categories(table), shelf.rules.optional) == ({"delve"}, {"sites"})
    assert (len(shelf.ready_sites()), shelf.rarities()) == (20, [])
    price = shelf.move("move:classic/fate/pay_the_price")
    assert price.key == "move:starforged/fate/pay_the_price"

    shelf = take(table, delve, "threats")
    assert (categories(table), shelf.site_cards()) == ({"threat"}, [])
    with pytest.raises(Refusal, match="no such part"):
        take(table, delve, "moves")


def test_starforged_can_take_ironsworns_assets_and_none_of_its_moves(table, starforged):
    before = table.campaign.shelf
    moves, assets = before.moves(), len(before.assets())

    shelf = take(table, stock("classic"), "asset:classic/ritual/augur")

    assert (shelf.moves(), len(shelf.assets())) == (moves, assets + 1)
    assert shelf.asset("asset:classic/ritual/augur").name == "Augur"


def test_an_expansion_of_ironsworn_brings_its_moves_and_cards(table, ironsworn):
    stats = [{"roll_options": [{"using": "stat", "stat": "iron"}]}]
    wade = {"roll_type": "action_roll", "trigger": {"conditions": stats}}
    flooded = {"features": [row(1, 20, "Silt")], "dangers": [row(1, 30, "A surge")]}
    document = pack(
        "fens", ruleset="classic", moves=group("travel", wade=wade), site_themes={"wet": flooded}
    )
    table.post(table.owner, "oracles:expansion", pack=load(document), on="1")

    roll = table.roll(table.character(), "iron", move="move:fens/travel/wade")

    card = table.campaign.shelf.site_cards()[-1]
    assert roll.move.name == "Wade"
    assert (card.name, card.features[0]["text"], card.dangers[0]["high"]) == ("Wet", "Silt", 30)


def test_lodestars_scene_challenge_is_played_by_its_buttons(table, ironsworn):
    stats = {"conditions": [{"roll_options": [{"using": "stat", "stat": "iron"}]}]}
    scene = group(
        "scene_challenge",
        begin_the_scene={},
        face_danger={"roll_type": "action_roll", "trigger": stats},
        finish_the_scene={"roll_type": "progress_roll", "tracks": {"category": "Scene Challenge"}},
    )
    table.campaign.packs.create(pack=load(pack("lodestar", ruleset="classic", moves=scene)))
    kira, move = table.character(), "move:lodestar/scene_challenge/"

    table.make(kira, f"{move}begin_the_scene", "begin", name="The ford", rank=2)
    ford = table.watch(table.campaign.tracks.get())
    table.take(table.roll(kira, "iron", move=f"{move}face_danger", die=3, challenge=(1, 10)))
    table.take(table.roll(kira, ford, challenge=(9, 10)))

    assert (ford.ticks, ford.clock.filled, ford.status) == (8, 1, "forsaken")
    assert kira.moves.last().key == "move:classic/fate/pay_the_price"
