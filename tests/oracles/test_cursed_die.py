import json
from types import SimpleNamespace

import pytest

from campaigns.models import Campaign
from campaigns.moves.models import OracleRoll
from campaigns.world.models import Subject
from forge.library.curses import PACK, Twin, Twins
from forge.library.models import OracleRow, OracleTable
from forge.rules.refusal import Refusal
from tests.fixtures.content import stock
from tests.transfer.files import exported, imported

pytestmark = pytest.mark.slow
one_database = pytest.mark.one_database

NAME, CURSED_NAME = "island/name", "island/name_cursed"


def key(path):
    return f"oracle_rollable:sundered_isles/{path}"


def printed(path, value):
    return OracleRow.objects.get(table__key=key(path), low__lte=value, high__gte=value).text


def roll(table, path, *faces, **data):
    table.dice.will_roll(*faces)
    table.post(table.owner, "oracles:roll", key=key(path), **data)
    assert table.dice.faces == []
    return OracleRoll.objects.last()


def read(table, name):
    return table.client(table.owner).get(table.url(name)).getvalue().decode()


def test_only_a_ten_curses_and_the_twin_is_read_at_the_same_roll(isles, table):
    plain, cursed = roll(table, NAME, 42, 9), roll(table, NAME, 42, 10)

    assert (plain.text, cursed.text) == (printed(NAME, 42), printed(CURSED_NAME, 42))
    assert (cursed.table, cursed.value) == ("Cursed Island Name", 42)
    for page in ("journal:log", "journal:print"):
        assert "Cursed d10: 9" in read(table, page)
        assert "Cursed d10: 10, a curse" in read(table, page)


@one_database
def test_a_twin_that_adds_has_a_roll_of_its_own_though_only_it_names_the_pair(isles, table):
    weapon, detail = "character/trademark_weapons", "character/weapon_detail_cursed"

    rolled = roll(table, weapon, 5, 10, 70)

    assert rolled.text == f"{printed(weapon, 5)}; {printed(detail, 70)}"


@one_database
def test_55_tables_have_a_twin_and_no_twin_has_one(isles, table):
    shelf = table.campaign.shelf
    twins = {t.key: twin.key for t in shelf.tables() if (twin := shelf.twins.of(t))}

    assert len(twins) == 55
    assert not twins.keys() & set(twins.values())
    assert roll(table, "core/action", 3).curse is None


@one_database
def test_a_further_roll_has_a_die_of_its_own(isles, table):
    weapon = "character/trademark_weapons"

    rolled = roll(table, weapon, 100, 1, 5, 2, 50, 10, 70)

    assert [str(step["curse"]) for step in rolled.every_step[:2]] == [
        "Cursed d10: 2",
        "Cursed d10: 10, a curse",
    ]
    assert rolled.text.endswith(printed("character/weapon_detail_cursed", 70))


@one_database
def test_a_player_types_either_die_or_both_and_a_picked_row_has_none(isles, table):
    cursed = printed(CURSED_NAME, 42)

    assert roll(table, NAME, value=42, cursed=10).text == cursed
    assert roll(table, NAME, 10, value=42).text == cursed
    assert roll(table, NAME, 42, cursed=10).text == cursed
    assert roll(table, NAME, row=42).curse is None
    with pytest.raises(Refusal, match="cursed die is rolled from 1 to 10"):
        roll(table, NAME, value=42, cursed=11)


@one_database
def test_a_campaign_picks_the_die_and_the_threshold_or_switches_it_off(isles, table):
    def choose(**rules):
        as_they_are = Campaign.objects.values().get()
        sent = {name: value for name, value in as_they_are.items() if value is not False}
        table.post(table.owner, "play:house-rules", **sent | rules)

    choose(cursed_die=20)
    assert [bool(roll(table, NAME, 1, face).curse["twin"]) for face in (19, 20)] == [False, True]
    choose(curse_threshold=17)
    assert [bool(roll(table, NAME, 1, face).curse["twin"]) for face in (16, 17)] == [False, True]
    with pytest.raises(Refusal, match="A d6 never rolls 17"):
        choose(cursed_die=6)
    for impossible in (0, 10**30):
        with pytest.raises(Refusal, match="Lowest roll that curses: Ensure"):
            choose(curse_threshold=impossible)
    choose(cursed_die=0)
    assert table.campaign.entries.latest("revision").text == "Cursed die: off."
    assert roll(table, NAME, 1).curse is None
    table.undo(table.owner)
    table.undo(table.owner)
    assert table.campaign.cursed_die == 20


@one_database
def test_a_starforged_campaign_gains_the_die_and_its_house_rule_with_the_pack(starforged, table):
    pack = stock("sundered_isles")
    assert "cursed_die" not in read(table, "play:settings")

    table.post(table.owner, "oracles:expansion", pack=pack, on=1)
    table.dice.will_roll(42, 10)
    table.post(table.owner, "oracles:roll", key="oracle_rollable:starforged/character/goal")

    assert "cursed_die" in read(table, "play:settings")
    assert OracleRoll.objects.get().text == printed("character/goals_cursed", 42)


@one_database
def test_a_campaigns_copy_of_a_table_keeps_its_twin_even_with_other_dice(isles, table):
    copy = OracleTable.objects.create(
        pack=table.campaign.own_pack, key="oracle_rollable:own/a", dice="1d2", replaces=[key(NAME)]
    )
    copy.rows.create(low=1, high=2, text="Ours")

    assert roll(table, NAME, 2, 9).text == "Ours"
    assert roll(table, NAME, 2, 10, 77).text == printed(CURSED_NAME, 77)


@one_database
def test_a_generator_rolls_it_and_the_log_says_so(isles, table):
    table.dice.will_roll(42, 10)
    table.post(table.owner, "world:generate", kind="island", region="margins")
    island = Subject.objects.get()

    assert island.name == printed(CURSED_NAME, 42)
    assert "Cursed d10: 10, a curse (Cursed Island Name)." in read(table, "journal:log")

    table.dice.will_roll(42, 3)
    table.post(table.owner, "world:roll-detail", island, "name")
    assert table.campaign.entries.latest("revision").text.endswith("Cursed d10: 3.")


@one_database
def test_creation_rolls_it_and_says_so(isles, table):
    table.house_rules(curse_threshold=1)
    client, url = table.client(table.owner), table.url("play:new-character")

    assert ", a curse (" in client.post(url, {"suggest": "name"}).text
    client.post(url, {"quick": 1})
    assert ", a curse (" in table.campaign.entries.latest("revision").text


@one_database
def test_an_export_keeps_the_die_and_one_from_before_it_gets_the_default(isles, table):
    table.house_rules(cursed_die=12, curse_threshold=11)
    rolled = roll(table, NAME, 42, 11)
    data = exported(table.campaign.pk)

    copy = imported(data, table.owner).campaign
    assert (copy.cursed_die, copy.curse_threshold) == (12, 11)
    assert OracleRoll.objects.get(entry__campaign=copy).curse == rolled.curse

    def without_curses(row):
        return {name: value for name, value in row.items() if not name.startswith("curse")}

    older = json.dumps(json.loads(data, object_hook=without_curses)).encode()
    assert imported(older, table.owner).campaign.cursed_die == 10


def test_the_later_editions_tag_names_a_pair_and_a_malformed_tag_names_none():
    twins = Twins(
        [
            ("a/cursed", {PACK: {"curse": {"behavior": "add_result", "oracles": ["a/*"]}}}),
            ("b/one", {PACK: {"cursed_by": 7, "curse": "yes", "cursed_version_of": [None]}}),
        ]
    )

    found = [twins.of(SimpleNamespace(key=k, replaces=[])) for k in ("a/one", "a/cursed", "b/one")]
    assert found == [Twin("a/cursed", adds=True), None, None]


@one_database
def test_a_list_of_tables_takes_the_dice_of_a_player_who_rolls_their_own(isles, table):
    kira = table.character()

    def boxes():
        panel = table.page(kira, open="oracles", q="foul")
        return ['aria-label="Your own roll"' in panel, 'name="cursed"' in panel]

    assert boxes() == [False, False]
    table.post(table.owner, "moves:own-dice", on="1")
    assert boxes() == [True, True]
    table.house_rules(cursed_die=0)
    assert boxes() == [True, False]
