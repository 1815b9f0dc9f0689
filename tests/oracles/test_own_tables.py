import json

import pytest
from django.utils.html import escape

from campaigns.models import Member
from campaigns.moves.models import OracleRoll
from forge.library.models import OracleTable
from forge.rules.refusal import Refusal
from tests.fixtures.table import Table
from tests.library import packs

ACTION = "oracle_rollable:starforged/core/action"

SCRIPT = "<script>alert(1)</script> [go](javascript:alert(1))"


def add(table, who=None, query="", **fields):
    data = {"name": "Omens", "rows": "A red moon", "do": "save", **fields}
    return table.client(who or table.owner).post(table.url("oracles:new") + query, data)


def own(table):
    return OracleTable.objects.get(pack=table.campaign.own_pack)


@pytest.mark.parametrize(
    ("role", "status"),
    [(Member.Role.GUIDE, 302), (Member.Role.PLAYER, 302), (Member.Role.SPECTATOR, 403)],
)
def test_all_who_take_part_may_add_a_table(table, role, status):
    assert add(table, table.member(role)).status_code == status


def test_another_campaign_never_sees_it(table, dice):
    add(table)
    omens, other = own(table), Table(dice)
    client = other.client(other.owner)

    assert "Omens" not in client.get(other.url("oracles:browse")).text
    for address in (
        *(other.url(f"oracles:{page}", omens) for page in ("edit", "versions", "delete")),
        table.url("oracles:edit", omens),
        f"{other.url('oracles:new')}?copy={omens.key}",
        f"{other.url('oracles:export', 'csv')}?key={omens.key}",
    ):
        assert client.get(address).status_code == 404
    with pytest.raises(Refusal, match="no such oracle"):
        other.post(other.owner, "oracles:roll", key=omens.key)


@pytest.mark.slow
def test_a_save_is_one_small_entry_and_counts_once(table):
    for _twice in range(2):
        add(table, rows="\n".join(f"Omen {n}" for n in range(5000)), token="once")

    entry = table.campaign.entries.get()
    assert (entry.text, own(table).rows.count()) == ("Added the oracle “Omens”.", 5000)
    assert len(json.dumps(entry.changes)) < 1000


def test_past_rolls_keep_their_words_through_an_edit_and_a_deletion(table, no_content):
    add(table)
    omens = own(table)

    table.post(table.owner, "oracles:roll", key=omens.key)
    table.post(table.owner, "oracles:edit", omens, name="Signs", rows="A comet", do="save")
    table.post(table.owner, "oracles:roll", key=omens.key)
    table.post(table.owner, "oracles:delete", omens)

    assert list(map(str, OracleRoll.objects.all())) == ["Omens: A red moon", "Signs: A comet"]


def test_a_copy_can_stand_in_for_its_original(table, starforged):
    add(table, query=f"?copy={ACTION}", stands_in="on")

    table.post(table.owner, "oracles:roll", key=ACTION)
    assert OracleRoll.objects.get().text == "A red moon"


def test_a_player_edits_the_tables_that_they_made_and_no_others(table, starforged):
    maker, other = table.member(Member.Role.PLAYER), table.member(Member.Role.PLAYER)
    add(table, maker, query=f"?copy={ACTION}", stands_in="on")
    omens = own(table)
    assert omens.replaces == []

    for who, may in ((maker, True), (table.owner, True), (other, False)):
        client, edit = table.client(who), table.url("oracles:edit", omens)
        assert (edit in client.get(table.url("oracles:browse"), {"key": omens.key}).text) == may
        saved = client.post(edit, {"name": f"Of {who.pk}", "rows": "A comet", "do": "save"})
        assert saved.status_code == (302 if may else 403)
    assert table.client(other).post(table.url("oracles:delete", omens)).status_code == 403
    assert (own(table).name, own(table).made_by) == (f"Of {table.owner.pk}", maker)


def test_a_stand_in_outlasts_the_expansion_whose_table_it_was_copied_from(table, starforged):
    deeds = packs.table("Drift", replaces=[ACTION])
    pack = packs.load(packs.pack(oracles=packs.group("core", deeds=deeds)))
    in_use = table.campaign.packs.create(pack=pack)
    add(table, query=f"?copy={ACTION}", stands_in="on")
    in_use.delete()

    table.post(table.owner, "oracles:roll", key=ACTION)
    assert OracleRoll.objects.get().text == "A red moon"


@pytest.mark.parametrize(
    "row",
    [
        f"A deed | @roll {ACTION}s",
        f"{{{{text>{ACTION}s}}}} Station",
        f"A name | @text {{{{text>{ACTION}s}}}}",
        f"{{{{text> {ACTION}}}}}",
        f"{{{{txet>{ACTION}}}}}",
    ],
)
def test_a_mistyped_id_is_refused_by_its_line(table, starforged, row):
    refused = add(table, rows=f"1 | {{{{text>{ACTION}}}}}\n2 | {row}")

    assert refused.status_code == 400
    assert str(refused.context["refusal"]).startswith("Line 2: ")
    assert not OracleTable.objects.filter(pack=table.campaign.own_pack).exists()


def test_what_was_typed_as_plain_text_rolls_and_shows_as_typed(table):
    typed = ["2*3 crates", "2*3 or 4*5", "- 2 supply", "+ 1 spirit", "> 5 ships", "# of foes"]
    rows = [f"{n} | {text}" for n, text in enumerate([*typed, "A *red* moon"], start=1)]
    add(table, rows="\n".join(rows), dice=f"1d{len(rows)}")
    key = own(table).key

    for value in range(1, len(rows) + 1):
        table.post(table.owner, "oracles:roll", key=key, value=value)
    assert [rolled.text for rolled in OracleRoll.objects.all()] == [*typed, "A red moon"]
    page = table.page(table.character(), open="oracle", key=key)
    assert all(f"<p>{escape(text)}</p>" in page for text in typed)


def test_an_answer_names_its_collection_where_other_tables_share_the_name(table, starforged):
    for key in ("oracle_rollable:starforged/settlement/population/terminus", ACTION):
        table.post(table.owner, "oracles:roll", key=key, value=5)

    population, action = OracleRoll.objects.all()
    assert str(population) == population.entry.headline
    assert population.table.endswith(" › Population › Terminus")
    assert (population.table.startswith("Settlement"), action.table) == (True, "Action")


def test_script_shows_as_text_at_the_table(table):
    add(table, name=SCRIPT, rows=f"1 | {SCRIPT} | {SCRIPT}", summary=SCRIPT)
    key, kira = own(table).key, table.character()
    table.post(table.owner, "oracles:roll", key=key)
    table.post(table.owner, "oracles:pin", key=key, on=1)

    for text in (
        table.page(kira, open="oracles"),
        table.page(kira, open="oracle", key=key),
        table.client(kira).get(table.url("oracles:browse")).text,
    ):
        assert "&lt;script&gt;" in text
        assert "<script>alert" not in text
        assert 'href="javascript' not in text


def test_with_no_rulebook_the_oracles_say_what_is_missing(table, no_content):
    assert "rulebook is not installed" in table.page(table.character(), open="oracles")
    assert (
        "rulebook is not installed"
        in table.client(table.owner).get(table.url("oracles:browse")).text
    )
