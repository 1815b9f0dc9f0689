import pytest

from campaigns.tracks.models import Track
from campaigns.world.models import Subject
from forge.library.models import Encounter, OracleRow, OracleTable
from forge.rules.refusal import Refusal

TABLE = "oracle_rollable:starforged/"


def rewrite(path, text):
    OracleRow.objects.filter(table__key=TABLE + path).update(text=text, oracle_rolls=[])


def test_first_looks_come_first_and_the_rest_is_rolled_when_wanted(starforged, table, world):
    person = world.subject()
    first_look = world.details(person)
    assert set(first_look) == {"first_look", "disposition"}

    table.post(table.owner, "world:roll-detail", person, "goal")
    assert set(world.details(person)) == {*first_look, "goal"}

    table.post(table.owner, "world:roll-the-rest", person)
    assert world.details(person).items() > first_look.items()
    assert len(world.details(person)) == 6


def test_a_settlement_is_rolled_on_its_regions_table_as_it_now_reads(starforged, world):
    rewrite("settlement/population/expanse", "Just Old Pete")

    assert (
        world.details(world.subject(kind="settlement", region="expanse"))["population"]
        == "Just Old Pete"
    )
    assert world.details(world.subject(kind="settlement"))["population"] != "Just Old Pete"


def test_a_replaced_table_is_followed_even_when_it_names_no_class(starforged, table, world):
    ours = OracleTable.objects.create(
        pack=table.campaign.own_pack, key="ours", name="Ours", replaces=[TABLE + "planet/class"]
    )
    ours.rows.create(low=1, high=100, text="Glass World")

    details = world.details(world.subject(kind="planet"))

    assert details["class"] == "Glass World"
    assert details["atmosphere"]


def test_a_new_class_rerolls_what_was_rolled_and_keeps_what_was_typed(starforged, table, world):
    rewrite("planet/desert/atmosphere", "Dusty")
    planet = world.subject("Eden", "planet", planet_class="vital")
    table.post(table.owner, "world:roll-the-rest", planet)
    world.type_over(planet, "life", "Only moss")
    assert "biomes" in world.details(planet)

    table.dice.will_roll(1)
    table.post(table.owner, "world:roll-detail", planet, "class")

    details = world.details(planet)
    assert (planet.name, details["class"]) == ("Eden", "Desert World")
    assert (details["atmosphere"], details["life"]) == ("Dusty", "Only moss")
    assert not {"diversity", "biomes"} & set(details)


def test_a_typed_class_chooses_the_tables_for_later_rolls(starforged, table, world):
    rewrite("planet/ice/life", "Frozen")
    planet = world.subject(kind="planet", planet_class="desert")

    world.type_over(planet, "class", "A small ice world")
    table.post(table.owner, "world:roll-detail", planet, "life")

    assert world.details(planet)["life"] == "Frozen"


def test_a_detail_whose_table_depends_on_a_cleared_one_rolls_that_first(starforged, table, world):
    wreck = world.subject(kind="derelict")
    for key in ("location", "type"):
        world.type_over(wreck, key, "")

    table.post(table.owner, "world:roll-detail", wreck, "area")

    assert {"location", "type", "zone", "area"} <= set(world.details(wreck))


def test_typing_over_a_field_that_an_ally_has_since_changed_is_refused(table, world):
    person = world.subject("Ash")
    world.type_over(person, "goal", "Go home", by=table.member())

    with pytest.raises(Refusal, match="now reads “Go home”"):
        table.post(
            table.owner, "world:write-detail", person, "goal", text="Stay", **{"initial-text": ""}
        )


def test_without_the_rulebook_a_name_is_enough_and_rolling_says_why_not(no_content, table, world):
    person = world.subject("Ash")

    assert "not installed" in world.get(table.owner, "world:subject", person).text
    with pytest.raises(Refusal, match="not installed"):
        world.subject()


def test_removing_someone_is_undone_with_all_their_details(starforged, table, world):
    person = world.subject()
    details = world.details(person)

    table.post(table.owner, "world:remove-subject", person)
    assert not Subject.objects.exists()

    table.undo(table.owner)
    assert world.details(person) == details


def test_a_person_becomes_a_connection_once_with_their_role(starforged, table, world):
    kira, person = table.character(), world.subject("Ash")
    world.type_over(person, "role", "Smuggler")

    table.post(kira, "world:connect", person, rank=3)

    track = person.connection
    assert (track.kind, track.name, track.rank, track.role) == ("connection", "Ash", 3, "Smuggler")
    assert track.stakes.get().character == kira
    with pytest.raises(Refusal, match="already a connection"):
        table.post(kira, "world:connect", person, rank=3)

    world.type_over(person, "name", "Cinder")
    assert Track.objects.get().name == "Cinder"


def test_an_encounter_or_its_variant_becomes_a_fight_at_its_own_rank(starforged, table, world):
    kira = table.character()
    encounter = Encounter.objects.exclude(variants=[]).first()
    variant = encounter.variants[0]
    assert world.get(kira, "world:encounters").text.count("Read about it") == 23

    table.post(kira, "world:fight", key=encounter.key)
    table.post(kira, "world:fight", key=variant["key"])

    assert list(Track.objects.values_list("kind", "name", "rank")) == [
        ("fight", encounter.name, encounter.rank),
        ("fight", variant["name"], variant["rank"]),
    ]
