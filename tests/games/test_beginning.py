"""Creation and launch, walked in every game."""

import re

import pytest
from django.urls import reverse

from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.models import Campaign
from campaigns.moves.models import Roll
from campaigns.play.creation import Suggestions, begin_character
from campaigns.write_path.act import perform
from forge.library.models import Pack
from forge.rules.creation import ChooseAssets
from forge.rules.games import GAMES
from forge.rules.refusal import Refusal
from tests.fixtures.content import stock
from tests.transfer.files import exported, imported

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

STATS = {"edge": 3, "heart": 2, "iron": 2, "shadow": 1, "wits": 1}
MAP_ROOM = "asset:sundered_isles/module/map_room"
ANNE = {
    **STATS,
    "name": "Anne",
    "persona": "Smuggler",
    "first_path": "asset:sundered_isles/path/duelist",
    "second_path": "asset:starforged/path/navigator",
    "notes": "Pressed at twelve.",
    "ship": "Petrel",
    "ship_history": "Won at cards",
    "crew": "Cousins, mostly",
    "final_asset": MAP_ROOM,
}
SPACE = re.compile(r"\b(starship|planets?|sectors?|callsign|galaxy)\b", re.IGNORECASE)


@pytest.fixture(params=GAMES)
def game(request, table):
    game = GAMES[request.param]
    for key in game.packs:
        stock(key)
    table.play(game, *map(stock, game.expansions))
    return game


def create(table, user=None, **data):
    return table.client(user or table.owner).post(table.url("play:new-character"), data)


def titles(character):
    return [held.title for held in Sheet(character).assets]


def words_on(table, name):
    return re.sub(r"<[^>]*>", " ", table.client(table.owner).get(table.url(name)).text)


def test_the_oracles_answer_each_step_and_their_answers_make_a_character(table, game):
    form = {}
    for step in (*(step.key for step in game.creation.steps), "stats", "name"):
        drawn = create(table, suggest=step, **form).context["form"]
        form = {field.name: field.value() for field in drawn if field.value() not in (None, "")}

    left = {"pronouns", "custom_stats", "beyond_five", "plain_ship", "vow_rank"}
    assert set(drawn.fields) - set(form) <= left
    assert create(table, **form).status_code == 302
    assert len(titles(Character.objects.get())) == 3 + bool(game.creation.ship)


def test_every_table_that_creation_names_is_on_the_games_shelf(table, game):
    creation, shelf = game.creation, Campaign.objects.get().shelf
    named = [creation.name_tables, creation.callsign_tables, creation.campaign_name_tables]
    paths = " ".join([*named, *(step.tables for step in creation.steps)]).split()
    earned = [key for s in creation.steps if isinstance(s, ChooseAssets) for key in s.earned]

    assert [path for path in paths if not shelf.table(game.world.table(path))] == []
    assert [key for key in earned if not shelf.asset(key)] == []


def test_every_roll_finds_one_option_of_each_truth(table, game):
    for truth in Campaign.objects.get().shelf.truths():
        rolls = [n for option in truth.options.all() for n in range(option.low, option.high + 1)]
        assert rolls == [*range(1, 101)], truth.key


def test_quick_start_names_a_campaign_and_makes_a_whole_character(table, game):
    client = table.client(table.owner)
    page = client.post(reverse("play:quick-start"), {"game": game.key}, follow=True)

    character = Character.objects.get()
    assert page.status_code == 200
    assert (character.campaign.game, bool(character.aboard)) == (game, bool(game.creation.ship))
    assert character.campaign.name != "A new campaign"
    assert bool(character.callsign) == bool(game.creation.callsign)
    assert [vow.rank for vow in Sheet(character).tracks] == [game.creation.vow.ranks[0].value]
    assert reverse("launch:start", args=[character.campaign_id]) in page.text


def test_surprise_me_does_it_all_once_and_the_campaign_travels(table, game):
    before = words_on(table, "launch:start") + words_on(table, "play:new-character")
    table.post(table.owner, "launch:surprise")

    campaign, after = table.campaign, words_on(table, "launch:start")
    assert campaign.truths.count() == {"starforged": 14}.get(game.key, 11)
    assert campaign.whereabouts.location.sector == campaign.sectors.get()
    assert campaign.tracks.filter(kind="vow").count() == 2
    assert campaign.tracks.filter(kind="connection").exists() == (game.key != "ironsworn")
    assert Roll.objects.get().move.name == "Swear an Iron Vow"
    sector, vow = campaign.sectors.get(), Roll.objects.get().move.track
    assert (
        sector.incident if game.key == "starforged" else sector.trouble.split(" (")[0]
    ) in vow.name
    assert not vow.name.endswith("?)")
    assert "Your story has begun" in after
    assert bool(SPACE.search(before + after)) == (game.key == "starforged")

    revision = campaign.revision
    table.post(table.owner, "launch:surprise")
    assert campaign.revision == revision

    file = exported(campaign.pk)
    copy = imported(file, table.owner).campaign
    assert (copy.game, copy.failure_variant) == (game, campaign.failure_variant)
    assert titles(copy.characters.get()) == titles(campaign.characters.get())
    assert [one.pack.key for one in copy.packs.exclude(pack=copy.own_pack)] == [*game.expansions]

    Pack.objects.filter(key__in=game.packs).update(ruleset="")
    Pack.objects.filter(key=game.packs[-1]).update(key="gone")
    with pytest.raises(Refusal, match=f"doesn’t have: .*{game.packs[-1]}"):
        imported(file, table.owner)


def test_the_first_aboard_brings_the_flagship_with_its_history_and_crew(table, isles):
    create(table, **ANNE)
    ally = table.member()
    assert "Ship’s history" not in create(table, ally, suggest="").text
    create(table, ally, **{**ANNE, "final_asset": ""})

    anne, other = Character.objects.all()
    assert titles(anne) == ["Flagship “Petrel”", "Duelist", "Navigator", "Map Room"]
    assert anne.notes.split("\n\n") == [
        "Persona: Smuggler",
        "Pressed at twelve.",
        "Ship: [[Petrel]]",
    ]
    assert list(table.campaign.subjects.values_list("kind", "name", "notes")) == [
        ("ship", "Petrel", "Ship’s history: Won at cards\n\nCrew: Cousins, mostly")
    ]
    assert (other.aboard, other.notes) == (anne.aboard, "Persona: Smuggler\n\nPressed at twelve.")


@pytest.mark.parametrize("name", ["", "Petrel|II"])
def test_a_ship_that_no_link_can_name_has_its_story_on_the_sheet(table, isles, name):
    create(table, **{**ANNE, "ship": name})

    assert Character.objects.get().notes.endswith("Won at cards\n\nCrew: Cousins, mostly")
    assert not table.campaign.subjects.exists()


def test_a_sailing_ship_has_a_hold_and_takes_no_modules(table, isles, dice):
    refused = create(table, **ANNE, plain_ship=4)
    assert "Map Room is a module" in refused.text
    assert refused.context["form"]["crew"].value() == "Cousins, mostly"
    assert not Character.objects.exists()
    suggest = Suggestions(Campaign.objects.get(), dice).steps["final_asset"]
    assert not any("/module/" in suggest({"plain_ship": "4"})["final_asset"] for _ in range(40))

    create(table, **{**ANNE, "final_asset": ""}, plain_ship=4)
    ally = table.member()
    assert MAP_ROOM not in create(table, ally, suggest="").text
    create(table, ally, quick="1")

    anne, other = Character.objects.all()
    ship = anne.aboard
    assert (ship.title, other.aboard) == ("Sailing ship “Petrel”", ship)
    assert (ship.control("integrity").value, ship.control("supply").value) == (4, 5)


def test_a_persona_brings_the_paths_that_its_row_names(table, isles, dice):
    dice.will_roll(1)

    chosen = Suggestions(Campaign.objects.get(), dice).steps["paths"]({})

    assert chosen == {
        "persona": "Apothecary",
        "first_path": "asset:starforged/path/healer",
        "second_path": "asset:sundered_isles/path/peddler",
    }


def test_an_ironlander_has_any_three_assets_and_no_callsign_or_ship(table, ironsworn, dice):
    assets = {
        "first_asset": "asset:classic/ritual/ward",
        "second_asset": "asset:classic/ritual/scry",
        "third_asset": "asset:classic/companion/hound",
    }
    create(table, **STATS, **assets, name="Ulla", callsign="Ace", vow="Go home", vow_rank=5)

    ulla = Character.objects.get()
    assert (titles(ulla), ulla.callsign, ulla.aboard) == (["Ward", "Scry", "Hound"], "", None)
    assert [(vow.name, vow.rank) for vow in Sheet(ulla).tracks] == [("Go home", 5)]
    assert (
        "callsign"
        not in table.client(table.owner).get(ulla.get_absolute_url(), {"open": "character"}).text
    )

    suggestions = Suggestions(Campaign.objects.get(), dice)
    rolled = {key for _ in range(40) for key in suggestions.steps["assets"]({}).values()}
    once = {asset.key for asset in suggestions.assets if asset.requirement.startswith("Once")}
    assert once
    assert not once & rolled


def test_each_starting_bond_is_a_tick_and_none_is_named_twice(table, ironsworn):
    twice = create(table, **STATS, name="Ulla", bond_1="Bas", bond_2="bas")
    assert "already share a bond with bas" in twice.text

    create(table, **STATS, name="Ulla", bond_1="Bas", bond_3="Redhall")

    bonds = Character.objects.get().named_bonds.all()
    assert [(bond.name, bond.ticks) for bond in bonds] == [("Bas", 1), ("Redhall", 1)]


def test_a_companion_that_the_oracles_choose_comes_with_one_ability(table, ironsworn, dice):
    suggestions = Suggestions(Campaign.objects.get(), dice)
    suggestions.assets = [asset for asset in suggestions.assets if asset.kind == "companion"]
    chosen = suggestions.everything()

    ulla = perform(table.campaign.pk, table.owner, lambda act: begin_character(act, chosen))

    assert [len(held.marked) for held in Sheet(Character.objects.get()).assets] == [1, 1, 1]
    assert ulla.named_bonds.count() == 3


def test_the_table_editors_help_names_tables_of_the_campaigns_own_game(table, game):
    examples = table.client(table.owner).get(table.url("oracles:new")).context["examples"]

    found = [Campaign.objects.get().shelf.table(key) for key in examples.values()]
    assert [one.pack.key for one in found] == [game.packs[-1]] * 2
