"""A world, a creation and a launch that are not Starforged's, though they borrow its tables."""

from dataclasses import replace

import pytest

from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.models import Campaign
from campaigns.moves.models import Roll
from campaigns.play.launch import settle_the_world
from campaigns.world.models import Passage
from campaigns.write_path.act import perform
from forge.rules.characters import Stat
from forge.rules.creation import AssetSlot, ChooseAssets, Creation, SwearBackgroundVow, WriteNotes
from forge.rules.games import GAMES
from forge.rules.launch import ChartSector, Launch, MakeCharacters, MeetConnection, SwearFirstVow
from forge.rules.prompts import NAME, Prompt
from forge.rules.refusal import Refusal
from forge.rules.starforged import STARFORGED
from forge.rules.tracks import Rank
from forge.rules.world import Maps, Region, SubjectKind, Within, World

pytestmark = pytest.mark.usefixtures("starforged")

STATS = {"edge": 3, "heart": 2, "iron": 2, "shadow": 1, "wits": 1}
NAMED = Prompt(NAME, "oracle_rollable:starforged/settlement/name")
FENS = World(
    pack="fens",
    kinds=(
        SubjectKind("reeve", "Reeve", (NAMED,), can_be_connection=True),
        SubjectKind("hamlet", "Hamlet", (NAMED,), within=Within("eyot")),
        SubjectKind("eyot", "Eyot", (NAMED,), name_pattern="%s Eyot"),
        SubjectKind("rumour", "Rumour", symbol=""),
    ),
    regions=(Region("shallows", "Shallows", settlements=2, passages=2),),
    maps=Maps("fen", "fens", "causeway", "causeways", {NAME: NAMED.tables}, settlement="hamlet"),
)
SLOTS = tuple(AssetSlot(f"gift_{n}", f"Gift {n}", ("path", "companion")) for n in (1, 2, 3))
CREATION = Creation(
    steps=(
        ChooseAssets(key="gifts", title="Gifts", hint="Any three.", slots=SLOTS),
        WriteNotes(key="past", title="Past", hint="Whence?", field="notes", label="Past"),
        WriteNotes(key="look", title="Look", hint="How?", field="look", label="Look"),
        SwearBackgroundVow(key="vow", title="Oath", hint="Old.", ranks=(Rank.EPIC, Rank.EXTREME)),
    )
)
LAUNCH = Launch(
    steps=(
        MakeCharacters(title="Folk"),
        ChartSector(title="Home fen"),
        MeetConnection(title="A reeve", kind="reeve"),
        SwearFirstVow(title="First oath", stat=Stat.HEART, highest=Rank.FORMIDABLE),
    )
)


def play(table, monkeypatch, **parts):
    monkeypatch.setitem(GAMES, "other", replace(STARFORGED, key="other", **parts))
    Campaign.objects.update(game_key="other")
    table.campaign.refresh_from_db()


@pytest.fixture
def fens(table, monkeypatch):
    play(table, monkeypatch, world=FENS, creation=CREATION, launch=LAUNCH)


@pytest.fixture
def nowhere(table, monkeypatch):
    play(table, monkeypatch, world=World(), creation=Creation(), launch=Launch())


def create(table, **data):
    table.client(table.owner).post(table.url("play:new-character"), data)
    return Sheet(Character.objects.get())


def test_surprise_me_takes_the_games_own_steps(fens, table):
    table.post(table.owner, "launch:surprise")

    kinds = sorted(table.campaign.subjects.values_list("kind", flat=True))
    assert kinds == ["eyot", "eyot", "hamlet", "hamlet", "reeve"]
    assert (Passage.objects.count(), table.campaign.truths.count()) == (2, 0)
    assert table.campaign.subjects.get(kind="reeve").connection
    assert Roll.objects.get().move.track.kind == "vow"
    sheet = Sheet(Character.objects.get())
    assert (len(sheet.assets), sheet.ship) == (3, None)


def test_the_pages_use_the_games_own_words(fens, table, world):
    table.post(table.owner, "launch:surprise")
    fen, reeve = table.campaign.sectors.get(), table.campaign.subjects.get(kind="reeve")

    pages = [
        world.get(table.owner, "world:sector", fen, hex=reeve.hex),
        world.get(table.owner, "world:subject", reeve),
        *(
            world.get(table.owner, name)
            for name in ("world:home", "world:subjects", "launch:start")
        ),
        world.get(table.owner, "play:new-character"),
    ]

    text = "".join(page.text for page in pages)
    for words in ("Draw a causeway", "Chart a new fen", "Reeve · Shallows", "Your story has begun"):
        assert words in text
    for words in ("Terminus", "Planet", "Starship", "a passage", "Sectors", "Roll a trouble"):
        assert words not in text


def test_a_character_is_made_by_the_games_own_steps(fens, table):
    gifts = {"gift_1": "asset:starforged/companion/sprite", "gift_3": "asset:starforged/path/ace"}
    story = {"notes": "Born afloat.", "look": "Muddy.", "vow": "Drain it", "vow_rank": 4}

    sheet = create(table, name="Wren", **STATS, **gifts, **story)

    assert [held.title for held in sheet.assets] == ["Sprite", "Ace"]
    assert sheet.character.notes == "Born afloat.\n\nMuddy."
    assert [(vow.name, vow.rank) for vow in sheet.tracks] == [("Drain it", 4)]


def test_another_games_kinds_and_regions_are_refused(fens, world):
    with pytest.raises(Refusal, match="Kind: Select a valid choice"):
        world.subject("Eden", "planet", region="shallows")
    with pytest.raises(Refusal, match="Region: Select a valid choice"):
        world.sector(region="terminus")


def test_a_kind_does_only_what_its_game_says(fens, table, world):
    with pytest.raises(Refusal, match="type a name"):
        world.subject(kind="rumour", region="shallows")
    rumour, fen = (
        world.subject("Lights", "rumour", region="shallows"),
        world.sector("A", "shallows"),
    )

    with pytest.raises(Refusal, match="can’t be put on a map"):
        table.post(table.owner, "world:place", fen, subject=rumour.pk, hex="A1")
    with pytest.raises(Refusal, match="can become a connection"):
        table.post(table.owner, "world:connect", rumour, rank=1)
    with pytest.raises(Refusal, match="No oracle"):
        table.post(table.owner, "world:roll-detail", rumour, "name")


def test_people_need_no_regions(table, world, monkeypatch):
    play(table, monkeypatch, world=World(kinds=FENS.kinds), launch=Launch())

    reeve = world.subject(kind="reeve")
    table.post(table.owner, "world:edit-subject", reeve, notes="Stern.")

    assert (reeve.region, reeve.notes) == ("", "Stern.")
    assert reeve.name in world.get(table.owner, "world:subject", reeve).text


@pytest.mark.parametrize("data", [{"quick": 1}, {"name": "Wren", **STATS}])
def test_a_game_with_no_steps_makes_a_character_of_stats_and_a_name(nowhere, table, data):
    sheet = create(table, **data)

    assert sorted(stat.value for stat in sheet.stats) == [1, 1, 2, 2, 3]
    assert (list(sheet.assets), list(sheet.tracks)) == ([], [])


def test_a_game_with_no_world_offers_no_map_and_no_launch(nowhere, table, world):
    perform(table.campaign.pk, table.owner, lambda act: settle_the_world(act, None))

    assert not table.campaign.sectors.exists()
    for name in ("world:home", "world:subjects", "play:new-character", "play:campaign"):
        page = world.get(table.owner, name)
        assert page.status_code == 200
        assert "/launch/" not in page.text
        assert "/sectors/" not in page.text
    assert world.get(table.owner, "launch:start").status_code == 404
    for step in ("surprise", "character", "sector", "connection", "vow"):
        assert table.client(table.owner).post(table.url(f"launch:{step}")).status_code == 404


def test_a_launch_cannot_swear_a_vow_before_it_has_a_map():
    with pytest.raises(ValueError, match="need the starting map"):
        Launch(steps=(SwearFirstVow(title="First oath"), ChartSector(title="Home fen")))
