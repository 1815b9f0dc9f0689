import json

import pytest

from forge.library import datasworn
from forge.rules.refusal import Refusal

from .packs import as_file, asset, group, pack, row, rulebook, table

CAFE = pack(oracles=group("port", rumour=table("A café")))


def read(document):
    return datasworn.read(as_file(document))


def with_table(rumour):
    return as_file(pack(oracles=group("port", rumour=rumour)))


def test_ids_names_and_dice_that_were_left_out_are_worked_out():
    contents = read(pack(oracles=group("port", bar_talk={"rows": [row(1, 100, "Debts")]})))

    [found] = contents.tables
    assert found.key == "oracle_rollable:drift/port/bar_talk"
    assert (found.name, found.dice, found.collection.name) == ("Bar Talk", "1d100", "Port")


def test_a_file_whose_keys_were_sorted_is_put_back_in_book_order():
    moves = group("travel", arrive={"_source": {"page": 9}}, depart={"_source": {"page": 8}})

    assert [move.name for move in read(pack(moves=moves)).moves] == ["Depart", "Arrive"]


def test_a_move_never_has_null_for_its_conditions_or_outcomes():
    trigger = {"text": "When you wait", "conditions": None}

    [move] = read(pack(moves=group("rest", wait={"trigger": trigger, "outcomes": None}))).moves

    assert (move.conditions, move.outcomes, move.allow_burn) == ([], {}, False)


def test_an_action_move_allows_a_burn_and_a_choice_unless_it_says_otherwise():
    options = [{"using": "stat", "stat": "edge"}]
    dash = {"roll_type": "action_roll", "trigger": {"conditions": [{"roll_options": options}]}}

    [move] = read(pack(moves=group("run", dash=dash))).moves

    assert move.allow_burn
    assert move.conditions == [{"method": "player_choice", "text": "", "roll_options": options}]


def test_an_assets_controls_are_filled_in_with_their_defaults():
    hull = {"field_type": "condition_meter", "max": 4}
    hull["controls"] = {"on_fire": {"field_type": "checkbox"}}

    [skiff] = read(
        pack(assets=group("support_vehicle", skiff=asset(controls={"hull": hull})))
    ).assets

    meter = skiff.controls["hull"]
    assert (meter["label"], meter["min"], meter["value"], meter["rollable"]) == ("hull", 0, 4, True)
    assert meter["controls"]["on_fire"] == {
        "field_type": "checkbox",
        "label": "on fire",
        "value": False,
        "is_impact": False,
        "disables_asset": False,
    }
    assert skiff.category == "Support Vehicle"


def test_an_encounters_rank_may_be_a_word():
    eel = {"rank": "Formidable", "variants": {"elder": {"rank": 5}}}

    [found] = read(pack(npcs=group("beasts", eel=eel))).encounters

    assert (found.rank, found.variants[0]["rank"], found.variants[0]["name"]) == (3, 5, "Elder")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_on_windows_reads_the_same(encoding):
    contents = datasworn.read(json.dumps(CAFE, ensure_ascii=False).encode(encoding))

    assert [found.text for [found] in contents.rows.values()] == ["A café"]


@pytest.mark.parametrize(
    ("origin", "kind", "ruleset"),
    [({"type": "ruleset"}, "ruleset", "drift"), ({"ruleset": "classic"}, "expansion", "classic")],
)
def test_a_pack_for_another_ruleset_is_read_whole(origin, kind, ruleset):
    contents = read(CAFE | origin | {"moves": group("a", b={}), "assets": group("c", d={})})

    assert (len(contents.tables), len(contents.moves), len(contents.assets)) == (1, 1, 1)
    assert (contents.pack.kind, contents.pack.ruleset) == (kind, ruleset)
    assert f"ruleset is “{ruleset}”" in contents.notes[-1]
    assert contents.notes[-1].endswith("oracles, assets." if ruleset == "classic" else "oracles.")


def test_what_forge_has_no_place_for_is_named():
    contents = read(CAFE | {"rules": {"stats": {"luck": {}}}})

    assert contents.notes == ["Left out: its own stats and meters."]


def test_a_table_with_a_gap_is_taken_with_a_warning():
    contents = datasworn.read(with_table({"rows": [row(1, 40, "A"), row(42, 100, "B")]}))

    assert "has no row for 41" in contents.notes[0]


def test_an_edition_that_has_no_misprint_is_left_alone():
    zone = {"contents": {"settlement": {"rows": [row(1, 55, "A"), row(56, 100, "B")]}}}

    [rows] = read(rulebook(oracles={"derelict": {"collections": {"zone": zone}}})).rows.values()

    assert [each.span for each in rows] == ["1–55", "56–100"]


def nested(depth):
    return {"collections": {"deeper": nested(depth - 1)}} if depth else {}


REFUSED = {
    "is empty": b" \n",
    "isn’t valid JSON: .* at line 2, column 3": b'{"a": 1,\n  }',
    "isn’t Unicode": json.dumps(CAFE, ensure_ascii=False).encode("cp1252"),
    "isn’t a Datasworn pack": b"[]",
    "nested too deeply to be a pack": b'{"a":' + b"[" * 100_000,
    "Datasworn 0.0.10. Forge reads 0.1 and 0.2": as_file(CAFE | {"datasworn_version": "0.0.10"}),
    "pack’s details.*_id": as_file(CAFE | {"_id": "private-1"}),
    "of its own": as_file(CAFE | {"_id": "starforged"}),
    "nothing that Forge can use": as_file(pack()),
    "NUL": with_table(table("a\0b")),
    "drift/port/rumour: .*missing required field `rows`": with_table({}),
    r"drift/port/rumour: Expected `int`.*rows\[0\].roll.min": with_table(
        {"rows": [row("one", 2, "A")]}
    ),
    "The range 9-2 runs backwards": with_table({"rows": [row(9, 2, "A")]}),
    "<= 1000000": with_table({"rows": [row(1, 10**12, "A")]}),
    "“1d0” can’t be rolled": with_table(table("A", dice="1d0")),
    "“lots” can’t be rolled": with_table(table({"text": "A", "oracle_rolls": [{"dice": "lots"}]})),
    "5000 rows at most": with_table(table(*["A"] * 5001)),
    "length <= 255": with_table(table("A", name="x" * 256)),
    "id is too long": as_file(pack(oracles=group("x" * 256, a=table("A")))),
    "collections are nested too deeply": as_file(pack(oracles={"top": nested(11)})),
    "two things have this id": as_file(pack(moves=group("a", b={"_id": "x"}, c={"_id": "x"}))),
    "missing `stat`": as_file(
        pack(
            moves=group("a", b={"trigger": {"conditions": [{"roll_options": [{"using": "stat"}]}]}})
        )
    ),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_by_its_cause(cause):
    with pytest.raises(Refusal, match=cause):
        datasworn.read(REFUSED[cause])


def test_a_pack_may_be_25_mb_and_no_more():
    largest = as_file(CAFE).ljust(25 * 1024 * 1024)

    assert datasworn.read(largest).pack.key == "drift"
    with pytest.raises(Refusal, match="25 MB at most"):
        datasworn.read(largest + b" ")
