import pytest
from django.apps import apps

from forge.library.models import Ability, Asset, Move, OracleCollection, OracleRow, OracleTable
from forge.library.shelf import Shelf

from .packs import asset, group, load, rulebook, table

pytestmark = pytest.mark.usefixtures("no_content")

BOOK = rulebook(
    moves=group("travel", jump={"text": "Go."}),
    assets=group("path", pilot=asset("Fly.", "Land.")),
    oracles={"core": {"collections": group("signs", omen=table("Ash", "Bone"))}},
    truths={"origin": {"options": [{"summary": "We fled.", "oracles": {"why": table("War")}}]}},
    npcs=group("beasts", eel={"rank": 2}),
)


def stored():
    models = apps.get_app_config("library").get_models()
    rows = list(OracleRow.objects.order_by("pk").values_list("table", "low", "text"))
    return [list(model.objects.values()) for model in models if model is not OracleRow], rows


def edit(name, text):
    edited = OracleTable.objects.get(name=name)
    edited.original = edited.snapshot(edited.rows.all())
    edited.save()
    edited.rows.update(text=text)
    return edited


def texts(of_table):
    return [row.text for row in of_table.rows.all()]


def test_loading_twice_changes_nothing():
    load(BOOK)
    before = stored()

    load(BOOK)

    assert stored() == before


def test_collections_and_printed_tables_know_their_place():
    load(BOOK)

    assert OracleTable.objects.get(name="Omen").collection.parent.name == "Core"
    [truth] = Shelf().truths()
    assert [each.name for each in Shelf().tables(inside=truth.options.get().key)] == ["Why"]


def test_an_update_rewrites_things_in_place():
    load(BOOK)
    move, ability = Move.objects.get(), Ability.objects.get(position=0)

    load(
        BOOK
        | {"moves": group("travel", jump={"text": "Leap."})}
        | {"assets": group("path", pilot=asset("Soar."))}
    )

    assert list(Move.objects.values_list("pk", "text")) == [(move.pk, "Leap.")]
    assert list(Ability.objects.values_list("pk", "text")) == [(ability.pk, "Soar.")]


def test_an_update_rewrites_a_table_that_nobody_edited():
    load(rulebook(oracles=group("core", omen=table("Ash", "Bone"))))
    omen = OracleTable.objects.get()

    load(rulebook(oracles=group("core", omen=table("Ember"))))

    omen.refresh_from_db()
    assert (omen.dice, texts(omen), omen.original) == ("1d1", ["Ember"], None)


def test_what_an_update_drops_is_removed():
    load(BOOK)

    load(rulebook(oracles=group("port", rumour=table("Debts"))))

    shelf = Shelf()
    assert (shelf.moves(), shelf.truths(), shelf.encounters()) == ([], [], [])
    assert [each.name for each in OracleCollection.objects.all()] == ["Port"]
    assert [each.text for each in OracleRow.objects.all()] == ["Debts"]


def test_a_dropped_asset_is_withdrawn_whole_and_can_come_back():
    pilot = {"abilities": [{"text": "Fly.", "moves": {"dock": {}}}]}
    edition = BOOK | {"assets": group("path", pilot=pilot)}
    load(edition)

    load(BOOK | {"assets": {}})

    held = Asset.objects.get()
    assert (held.withdrawn, held.abilities.count(), held.moves.count()) == (True, 1, 1)
    assert (Shelf().assets(), Shelf().asset(held.key)) == ([], None)

    load(edition)
    assert Shelf().assets() == [held]


def test_an_edit_survives_an_update_which_becomes_its_original():
    load(rulebook(oracles=group("core", omen=table("Ash"))))
    omen = edit("Omen", "Rust")

    load(rulebook(oracles=group("core", omen=table("Ember"))))

    omen.refresh_from_db()
    assert texts(omen) == ["Rust"]
    assert [row["text"] for row in omen.original["rows"]] == ["Ember"]


def test_edited_and_home_made_tables_outlive_their_place_in_the_pack():
    book = load(rulebook(oracles=group("core", omen=table("Ash"))))
    omen = edit("Omen", "Rust")
    own = OracleTable.objects.create(pack=book, key="own", name="Own", collection=omen.collection)

    load(rulebook(moves=group("travel", jump={})))

    assert set(OracleCollection.objects.get().tables.all()) == {omen, own}


def test_an_edit_follows_its_table_to_a_new_id():
    load(rulebook(oracles=group("starship", starship_name=table("Kite"))))
    edited = edit("Starship Name", "Wren")

    load(rulebook(datasworn_version="0.2.0", oracles=group("starship", name=table("Kite"))))

    moved = OracleTable.objects.get()
    assert (moved, moved.key, texts(moved)) == (
        edited,
        "oracle_rollable:starforged/starship/name",
        ["Wren"],
    )


def test_a_load_that_fails_part_way_changes_nothing(monkeypatch):
    load(BOOK)
    before = stored()

    def fill_the_disk(*args, **kwargs):
        raise OSError("No space left")

    monkeypatch.setattr(OracleRow.objects, "bulk_create", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        load(rulebook(title="Second edition", oracles=group("port", rumour=table("Debts"))))

    assert stored() == before


def test_tables_and_rows_are_saved_in_bulk(django_assert_max_num_queries):
    tables = {f"t{number}": table(*"abcdefghij") for number in range(100)}

    with django_assert_max_num_queries(40):
        load(rulebook(oracles=group("core", **tables)))

    assert OracleRow.objects.count() == 1000
