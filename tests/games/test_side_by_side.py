"""One site runs a campaign of each game, and nothing of one appears in another unasked."""

import re
from html import unescape
from itertools import permutations

import pytest
from django.http import Http404

from campaigns.world.models import Sector
from forge.library.models import Asset, Encounter, Move, OracleTable, Truth
from forge.rules.ironsworn import IRONSWORN
from forge.rules.isles import SUNDERED_ISLES
from forge.rules.refusal import Refusal
from forge.rules.starforged import STARFORGED
from tests.fixtures.content import PACKS, stock
from tests.fixtures.table import Table
from tests.moves.outcomes.playing import Player

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

# For each game, some of what it alone has.
OWN = {
    STARFORGED: {
        "asset": "asset:starforged/command_vehicle/starship",
        "truth": "truth:starforged/exodus",
        "table": "oracle_rollable:starforged/planet/class",
        "kind": "planet",
        "words": "Starship|Exodus|Terminus|Outlands|[Pp]lanets?|[Ss]ectors?|Derelict",
    },
    SUNDERED_ISLES: {
        "move": "move:sundered_isles/exploration/undertake_an_expedition",
        "asset": "asset:sundered_isles/command_vehicle/flagship",
        "truth": "truth:sundered_isles/sundering",
        "table": "oracle_rollable:sundered_isles/core/action",
        "kind": "island",
        "words": "Flagship|Myriads|Cinder|[Cc]ursed die|[Uu]nequipped|Upkeep|Ledger",
    },
    IRONSWORN: {
        "move": "move:classic/adventure/undertake_a_journey",
        "asset": "asset:classic/companion/mammoth",
        "truth": "truth:classic/firstborn",
        "table": "oracle_rollable:delve/monstrosity/size",
        "kind": "varou",
        "words": "Undertake a Journey|Delve the Depths|[Dd]ebilit(?:y|ies)|[Ii]nitiative|Ironlands"
        "|Varou|Mammoth|[Mm]enace|Combat Talent|[Dd]eadly weapon",
    },
}
# What the two later games share, and Ironsworn hasn't.
NOT_OF_IRON = (
    "[Ll]egac(?:y|ies)|[Ii]mpacts?|[Ee]xpeditions?|[Cc]rew|[Cc]onnections?|[Cc]allsign|bad spot"
    "|In control|[Vv]ehicles?|Set a Course"
)
# Pages where Ironsworn's own book uses some of those as plain English.
RULEBOOK_PROSE = "encounters|truths|sectors"
PANELS = "assets catalogue advance oracles character legacies new_track new_site learn own_move"
IDS = re.compile(r"(?:move|asset|truth|npc|oracle_rollable|oracle_collection)(?::|%3A)(\w+)")


@pytest.fixture
def tables(db, dice):
    packs = {key: stock(key) for key in PACKS}
    tables = {game: Table(dice) for game in OWN}
    for game, table in tables.items():
        table.play(game, *(packs[key] for key in game.expansions))
        table.kira = table.character()
        table.post(table.owner, "world:chart-sector", region=game.world.region().key)
    return tables


def pages_of(table):
    client, sector = table.client(table.owner), Sector.objects.get(campaign=table.campaign)
    names = "play:campaign play:new-character launch:start world:home world:truths world:subjects"
    names += " world:encounters oracles:browse journal:log journal:print journal:odds"
    urls = [*map(table.url, names.split()), sector.get_absolute_url()]
    urls += [table.url("journal:sheet", table.kira)]
    urls += [table.kira.get_absolute_url()]
    pages = {url: client.get(url).getvalue().decode() for url in urls}
    return pages | {name: Player(table).panel(table.kira, name) for name in PANELS.split()}


def words_in(html):
    html = re.sub(r"<(script|svg)\b.*?</\1>", "", html, flags=re.DOTALL)
    labels = re.findall(r'(?:aria-label|placeholder|title)="([^"]*)"', html)
    return unescape(" ".join([re.sub(r"<[^>]*>", " ", html), *labels]))


def test_no_page_lists_or_words_anything_of_another_game(tables):
    strays = set()
    for game, table in tables.items():
        others = "|".join(own["words"] for other, own in OWN.items() if other is not game)
        pages = pages_of(table)
        assert re.search(OWN[game]["words"], "".join(pages.values()))
        for url, html in pages.items():
            packs = set(IDS.findall(html)) - {*game.packs, *game.expansions}
            is_forges_wording = game is IRONSWORN and not re.search(RULEBOOK_PROSE, url)
            foreign = f"{others}|{NOT_OF_IRON}" if is_forges_wording else others
            words = re.findall(rf"\b(?:{foreign})\b.{{0,40}}", words_in(html))
            strays |= {(game.key, url, one) for one in (*packs, *words)}
    assert sorted(strays) == []


def test_no_search_finds_and_no_address_reaches_anything_of_another_game(tables):
    for game, other in permutations(OWN, 2):
        table, theirs = tables[game], OWN[other]
        client, kira = table.client(table.owner), table.kira
        for what, model in (("move", Move), ("asset", Asset), ("table", OracleTable)):
            if not (key := theirs.get(what)):
                continue
            name = model.objects.get(key=key).name
            for search in ("palette:find", "oracles:browse"):
                found = client.get(table.url(search), {"q": name}).text
                assert key not in found.replace("%3A", ":").replace("%2F", "/"), (game.key, search)

        assert table.campaign.shelf.move(theirs.get("move", "")) is None
        attempts = [
            ("characters:gain-asset", [kira], {"asset": theirs["asset"], "free": 1}),
            ("world:roll-truth", [Truth.objects.get(key=theirs["truth"]).key], {}),
            ("world:generate", [], {"kind": theirs["kind"]}),
            ("world:chart-sector", [], {"region": other.world.region().key}),
        ]
        # A borrowed move or card may call for any table of its pack, so those answer to their ids.
        if other.packs[-1] not in game.borrows:
            attempts += [("oracles:roll", [], {"key": theirs["table"]})]
        if move := theirs.get("move"):
            attempts += [("moves:make-roll", [kira], {"move": move, "using": "wits"})]
            assert 'id="move-roll"' not in table.page(kira, open="move", key=move)
        if foe := Encounter.objects.filter(pack__key=other.packs[-1]).first():
            attempts += [("world:fight", [], {"key": foe.key})]
        if other is IRONSWORN:
            attempts += [("delving:discover", [kira], {}), ("delving:discover-for-crew", [], {})]
        for route, ids, data in attempts:
            assert not is_accepted(table, route, ids, data), (game.key, route, data)
            assert is_accepted(tables[other], route, ids, data), route


def is_accepted(table, route, ids, data):
    """It is undone again, and made by the table's own character."""
    ids = [one if isinstance(one, str) else table.kira for one in ids]
    if route == "world:generate":
        data = {**data, "region": table.campaign.game.world.region().key}
    try:
        table.post(table.owner, route, *ids, **data)
    except (Refusal, Http404):
        return False
    table.undo(table.owner)
    return True
