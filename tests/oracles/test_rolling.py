import pytest
from django.db import connection
from django.http import Http404
from django.test.utils import CaptureQueriesContext

from campaigns.models import Member
from campaigns.moves.models import OracleRoll
from forge.rules.refusal import Refusal
from forge.rules.starforged import STARFORGED
from tests.accounts.factories import UserFactory
from tests.library import packs

ACTION, THEME = STARFORGED.oracles.twist

pytestmark = pytest.mark.usefixtures("starforged")

PAY_THE_PRICE = "move.oracle_rollable:starforged/fate/pay_the_price.pay_the_price"


def roll(table, key, **data):
    table.post(table.owner, "oracles:roll", key=key, **data)
    return OracleRoll.objects.last()


def browse(table, who=None, **query):
    return table.client(who or table.owner).get(table.url("oracles:browse"), query)


def names(table):
    return {c.name: [t.name for t in c.tables] for c in table.campaign.shelf.chapters()}


def test_action_and_theme_are_one_entry_and_one_undo(table, dice):
    dice.will_roll(72, 52)
    roll(table, [ACTION, THEME])

    assert str(table.campaign.entries.get()) == "Action + Theme: Raid · Law"
    table.undo(table.owner)
    assert not OracleRoll.objects.exists()


@pytest.mark.parametrize(
    ("data", "value", "source"),
    [
        ({"value": 72}, 72, "own_dice"),
        ({"value": "00"}, 100, "own_dice"),
        ({"row": 5}, 5, "picked"),
    ],
)
def test_a_player_may_bring_their_own_roll_or_pick_a_row(table, data, value, source):
    rolled = roll(table, ACTION, **data)

    assert (rolled.value, rolled.source) == (value, source)


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [
        (ACTION, 101, "rolled from 1 to 100"),
        (ACTION, "9" * 40, "Your roll"),
        ("nothing", None, "no such oracle"),
        (["\0", ACTION], None, "no such oracle"),
        ([ACTION] * 7, None, "too many"),
        (None, None, "Table: This field is required"),
    ],
)
def test_bad_input_is_refused_with_its_cause(table, key, value, reason):
    with pytest.raises(Refusal, match=reason):
        roll(table, key, value=value)


def test_roll_twice_shows_its_steps(table, dice):
    dice.will_roll(100, 1, 50)
    rolled = roll(table, PAY_THE_PRICE)

    assert [step["value"] for step in rolled.every_step] == [1, 50]
    assert "↳ Pay the Price · 50" in table.page(table.character())


def test_a_table_that_a_row_points_to_is_offered_next(table):
    rolled = roll(table, "oracle_rollable:starforged/space/sighting/terminus", value=1)

    assert [each["name"] for each in rolled.suggestions] == ["Stellar Object"]


@pytest.mark.parametrize(
    ("odds", "value", "answer", "match"),
    [
        ("small_chance", 10, "Yes", False),
        ("small_chance", 11, "No", True),
        ("unlikely", 26, "No", False),
        ("fifty_fifty", 50, "Yes", False),
        ("likely", 75, "Yes", False),
        ("almost_certain", 100, "No", True),
    ],
)
def test_ask_the_oracle(table, dice, odds, value, answer, match):
    dice.will_roll(value, 72, 52)
    table.post(table.owner, "oracles:ask", odds=odds, question="Is it locked?")

    asked = OracleRoll.objects.get()
    assert (asked.question, asked.text, asked.match) == ("Is it locked?", answer, match)
    assert asked.twist == (["Raid", "Law"] if match else [])


def test_a_guide_rolls_a_spectator_reads_and_an_outsider_sees_nothing(table):
    guide, spectator = table.member(Member.Role.GUIDE), table.member(Member.Role.SPECTATOR)

    table.post(guide, "oracles:roll", key=ACTION, value=72)
    assert "Raid" in browse(table, spectator).text
    with pytest.raises(Refusal, match="Spectators"):
        table.post(spectator, "oracles:roll", key=ACTION)
    with pytest.raises(Http404):
        table.post(UserFactory(), "oracles:roll", key=ACTION)
    assert browse(table, UserFactory()).status_code == 404


def test_every_table_can_be_browsed_and_searched_for(table):
    assert browse(table).text.count('<button name="key"') == 267
    found = browse(table, q="desert atmos").context["oracles"].found
    assert [t.key for t in found] == ["oracle_rollable:starforged/planet/desert/atmosphere"]
    assert "No such table" in browse(table, key="\0").text


def test_a_pin_is_kept_until_it_is_taken_out(table):
    for _twice in range(2):
        table.post(table.owner, "oracles:pin", key=THEME, on=1)
    assert [t.name for t in browse(table).context["oracles"].pinned] == ["Theme"]

    table.post(table.owner, "oracles:pin", key=THEME)
    assert not table.campaign.pinned_oracles.exists()


@pytest.mark.parametrize("query", [{"open": "oracles"}, {"open": "oracle", "key": ACTION}])
def test_the_panel_takes_a_few_queries_however_many_tables_there_are(table, query):
    client, url = table.client(table.character()), table.campaign.get_absolute_url()

    with CaptureQueriesContext(connection) as queries:
        assert "Oracles" in client.get(url, query, headers={"HX-Target": "panel"}).text

    assert len(queries) <= 10


def test_an_expansion_replaces_and_enhances_only_where_it_is_switched_on(table):
    contents = {"verbs": packs.table("Drift", replaces=[ACTION]), "mood": packs.table("Grim")}
    core = {"enhances": ["oracle_collection:starforged/core"], "contents": contents}
    ships = {
        "replaces": ["oracle_collection:starforged/starship"],
        "contents": {"hull": contents["mood"]},
    }
    drift = packs.load(packs.pack(oracles={"core": core, "ships": ships}))
    table.post(table.owner, "oracles:pin", key=ACTION, on=1)
    before = names(table)

    with pytest.raises(Refusal, match="owner or guide"):
        table.post(table.member(), "oracles:expansion", pack=drift, on=1)
    table.post(table.owner, "oracles:expansion", pack=drift, on=1)
    assert names(table)["Core Oracles"] == ["Verbs", "Theme", "Descriptor", "Focus", "Mood"]
    assert names(table)["Starship Oracles"] == ["Hull"]
    assert roll(table, ACTION).text == "Drift"
    assert [t.name for t in browse(table).context["oracles"].pinned] == ["Verbs"]

    table.post(table.owner, "oracles:expansion", pack=drift)
    assert names(table) == before


def test_a_private_pack_cannot_be_switched(table):
    with pytest.raises(Refusal, match="Expansion"):
        table.post(table.owner, "oracles:expansion", pack=table.campaign.own_pack)
