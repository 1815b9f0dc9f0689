import pytest

from forge.library import ids
from forge.library.markdown import render
from forge.library.models import OracleRow, OracleTable, Pack
from forge.library.shelf import Shelf

from .packs import LoadedDice, asset, group, load, pack, row, rulebook, table

pytestmark = pytest.mark.usefixtures("no_content")

JUMP = "move:starforged/travel/jump"
OMEN = "oracle_rollable:starforged/core/omen"
DOCK = "asset.ability.move:starforged/path/pilot.0.dock"


@pytest.fixture(autouse=True)
def book(no_content):
    pilot = {"abilities": [{"text": "Fly.", "moves": {"dock": {}}}]}
    return load(
        rulebook(
            moves=group("travel", jump={"text": "Go."}, land={}) | group("rest", sleep={}),
            assets=group("path", pilot=pilot, cook=asset()),
            oracles=group("core", omen=table("Ash")),
        )
    )


@pytest.fixture
def drift():
    voyages = {
        "enhances": ["move_category:starforged/travel"],
        "contents": {"moor": {}, "sail": {"replaces": [JUMP]}},
    }
    callings = {"enhances": ["asset_collection:starforged/path"], "contents": {"diver": asset()}}
    oracles = group("sea", sign=table("Foam", replaces=[OMEN]))
    return load(pack(moves={"voyages": voyages}, assets={"callings": callings}, oracles=oracles))


def names(entries):
    return [entry.name for entry in entries]


def omen(shelf):
    return shelf.roll(OMEN, LoadedDice(1)).text


def test_a_shelf_is_stocked_only_by_the_rulebook(book, drift):
    assert Shelf().is_stocked()
    book.delete()
    assert not Shelf([drift.pk]).is_stocked()


def test_moves_are_listed_in_book_order_in_one_light_query(django_assert_num_queries):
    with django_assert_num_queries(1):
        moves = Shelf().moves()

    assert names(moves) == ["Jump", "Land", "Sleep"]
    assert moves[0].get_deferred_fields() == {"text", "outcomes"}


def test_a_move_inside_an_asset_is_found_by_its_key(django_assert_num_queries):
    with django_assert_num_queries(1):
        move = Shelf().move(DOCK)

    assert (move.asset.name, move.ability_position) == ("Pilot", 0)


@pytest.mark.parametrize("key", ["", "move:starforged/travel/*", "a\0b"])
def test_an_unknown_key_finds_nothing(key):
    assert (Shelf().move(key), Shelf().asset(key), Shelf().table(key)) == (None, None, None)


def test_assets_come_with_their_abilities(django_assert_num_queries):
    with django_assert_num_queries(2):
        texts = [each.abilities.all()[0].text for each in Shelf().assets()]

    assert texts == ["Fly.", "Do a thing."]


def test_an_expansion_changes_nothing_where_it_is_not_switched_on(drift):
    shelf = Shelf()

    assert (shelf.move(JUMP).name, omen(shelf)) == ("Jump", "Ash")
    assert shelf.asset("asset:drift/callings/diver") is None


def test_a_replacement_answers_to_the_old_key(drift, django_assert_num_queries):
    shelf = Shelf([drift.pk])

    with django_assert_num_queries(1):
        assert shelf.move(JUMP).name == "Sail"
    assert omen(shelf) == "Foam"
    assert names(shelf.tables()) == ["Sign"]


def test_moves_are_named_in_one_light_query_by_what_stands_for_them(
    drift, django_assert_num_queries
):
    with django_assert_num_queries(1) as queries:
        found = Shelf([drift.pk]).move_names([JUMP, DOCK, "move:gone/a/b", "a\0b"])

    assert found == {JUMP: "Sail", DOCK: "Dock"}
    assert "outcomes" not in queries[0]["sql"]
    assert Shelf().move_names([JUMP]) == {JUMP: "Jump"}


def test_an_expansions_moves_join_the_category_that_they_enhance(drift):
    moves = [(move.category, move.name) for move in Shelf([drift.pk]).moves()]

    assert moves == [("Travel", "Sail"), ("Travel", "Land"), ("Travel", "Moor"), ("Rest", "Sleep")]


def test_an_expansions_assets_are_of_the_kind_that_they_enhance(drift):
    assert Shelf([drift.pk]).asset("asset:drift/callings/diver").kind == "path"


def test_a_replacement_can_itself_be_replaced(drift):
    tide = table("Swell", replaces=["oracle_rollable:*/sea/sign"])
    shelf = Shelf([load(pack("tides", oracles=group("sea", tide=tide))).pk, drift.pk])

    assert (omen(shelf), names(shelf.tables())) == ("Swell", ["Tide"])


def test_a_campaigns_own_table_wins_over_a_later_expansion_and_is_seen_by_no_other():
    ours = Pack.objects.create_private("Our tables")
    own = OracleTable.objects.create(pack=ours, key="own", name="Own", dice="1d1", replaces=[OMEN])
    OracleRow.objects.create(table=own, low=1, high=1, text="Rust")
    later = load(pack(oracles=group("sea", sign=table("Foam", replaces=[OMEN]))))

    assert omen(Shelf([ours.pk, later.pk])) == "Rust"
    assert Shelf([later.pk]).table("own") is None


def test_an_edit_is_used_by_the_next_roll_on_the_same_shelf():
    shelf = Shelf()
    omen(shelf)

    OracleRow.objects.update(text="Ember")

    assert omen(shelf) == "Ember"


@pytest.mark.parametrize("stored", ["name", "starship_name"])
@pytest.mark.parametrize("asked", ["name", "starship_name"])
def test_a_table_whose_id_moved_is_found_by_either(stored, asked):
    load(rulebook(oracles=group("starship", **{stored: table("Kite")})))

    assert Shelf().table(f"oracle_rollable:starforged/starship/{asked}").key.endswith(f"/{stored}")


@pytest.mark.parametrize(
    ("pattern", "fits"),
    [(JUMP, True), ("move:*/travel/*", True), ("move:**/jump", True), ("move:*/jump", False)],
)
def test_a_wildcard_stands_for_one_part_of_a_path(pattern, fits):
    assert ids.matches(JUMP, [pattern]) is fits


def test_text_with_nothing_embedded_takes_no_query(django_assert_num_queries):
    with django_assert_num_queries(0):
        assert Shelf().expand("Just words.") == "Just words."


def test_an_embedded_table_becomes_a_real_one():
    omens = {"rows": [row(1, 99, "Ash | dust\nand smoke"), row(100, 100, "Fire", text2="Hot")]}
    load(rulebook(oracles=group("core", omen=omens)))

    html = render(Shelf().expand(f"Roll:{{{{table>{OMEN}}}}}Then go."))

    assert "<td>1–99</td>\n<td>Ash | dust and smoke</td>" in html
    assert "<td>100</td>\n<td>Fire</td>\n<td>Hot</td>" in html
    assert html.endswith("<p>Then go.</p>\n")


@pytest.mark.parametrize(
    ("second", "grid"),
    [
        (table("Yes", "No"), "| A | B | Result |\n| --- | --- | --- |\n| 1 | 1 | Yes |"),
        (table("Up", "Down"), "| Roll | A | B |\n| --- | --- | --- |\n| 1 | Yes | Up |"),
        (table("Up"), "**B**\n\n| Roll | Result |"),
    ],
)
def test_a_moves_tables_are_set_side_by_side_where_they_line_up(second, grid):
    load(rulebook(moves=group("travel", jump={"oracles": {"a": table("Yes", "No"), "b": second}})))

    assert grid in Shelf().expand(f"{{{{table_columns>{JUMP}}}}}")


def test_embedded_text_names_its_table_and_a_missing_table_leaves_nothing():
    text = f"{{{{text>{OMEN}}}}}{{{{table>oracle_rollable:gone/a/b}}}}"

    assert Shelf().expand(text) == f"[Omen](datasworn:{OMEN})"
