"""The stored log outlives the names of models and columns."""

import pytest
from django.db import connection, migrations, models
from django.db.migrations.loader import MigrationLoader

from campaigns.models import Entry
from campaigns.tracks.models import Clock
from campaigns.write_path import log_migrations as log
from forge.rules.refusal import Refusal

pytestmark = pytest.mark.slow

CLOCK = "tracks.clock"
OTHER = {"model": "tracks.track", "id": 1, "before": {"filled": 1}, "after": {"filled": 2}}


def change(before, after, model=CLOCK, id=1):
    return {"model": model, "id": id, "before": before, "after": after}


def migration(*operations, app="tracks"):
    made = migrations.Migration("0099_in_a_test", app)
    made.operations = list(operations)
    return made


def todays_state():
    return MigrationLoader(None).project_state()


def apply(made, state):
    with connection.schema_editor() as editor:
        return made.apply(state.clone(), editor)


def unapply(made, state):
    """`state` is the one from before the migration."""
    with connection.schema_editor() as editor:
        made.unapply(state.clone(), editor)


def old_entry(table, changes, relied_on=()):
    table.campaign.revision += 1
    table.campaign.save()
    revision = table.campaign.revision
    return Entry.objects.create(
        campaign=table.campaign,
        revision=revision,
        position=revision,
        user=table.owner,
        text="From an earlier version.",
        changes=changes,
        relied_on=list(relied_on),
    )


def stored(entry):
    return Entry.objects.values_list("changes", "relied_on").get(pk=entry.pk)


@pytest.fixture
def upgrade(transactional_db):
    """Takes the database back to an invented earlier schema, and gives a way to migrate it."""
    pending = []

    def go_back(*operations, app="tracks"):
        past = migration(*operations, app=app)
        pending.append(past)
        earlier = apply(past, todays_state())

        def migrate(*operations):
            apply(migration(*operations, app=app), earlier)
            pending.clear()

        return migrate

    yield go_back
    for past in pending:
        unapply(past, todays_state())


@pytest.fixture
def clock(table):
    return table.watch(
        Clock.objects.create(campaign=table.campaign, name="Storm", segments=6, filled=3)
    )


def test_an_old_entry_is_undone_after_its_column_is_renamed(table, clock, upgrade):
    old_entry(table, [change({"title": "Squall"}, {"title": "Storm"}, id=clock.pk)])
    migrate = upgrade(migrations.RenameField("clock", "name", "title"))
    with connection.cursor() as cursor:
        cursor.execute("SELECT title FROM tracks_clock")
        assert cursor.fetchall() == [("Storm",)]

    migrate(
        migrations.RenameField("clock", "title", "name"), log.RenameColumn(CLOCK, "title", "name")
    )
    table.undo(table.owner)

    assert clock.name == "Squall"


def test_without_the_rewrite_that_undo_is_refused(table, clock, upgrade):
    old_entry(table, [change({"title": "Squall"}, {"title": "Storm"}, id=clock.pk)])
    migrate = upgrade(migrations.RenameField("clock", "name", "title"))

    migrate(migrations.RenameField("clock", "title", "name"))

    with pytest.raises(Refusal, match="another version of Forge"):
        table.undo(table.owner)
    assert clock.name == "Storm"


def test_a_deleted_row_comes_back_after_its_model_is_renamed_and_reshaped(table, upgrade):
    row = {"campaign_id": table.campaign.pk, "name": "Storm", "scene_id": None}
    old_entry(table, [change({**row, "filled": "3", "colour": "red"}, None, "tracks.timer", 7)])
    migrate = upgrade(
        migrations.AddField("clock", "colour", models.TextField(default="")),
        migrations.RenameModel("Clock", "Timer"),
    )

    migrate(
        migrations.RenameModel("Timer", "Clock"),
        log.RenameModel("tracks.timer", CLOCK),
        migrations.RemoveField("clock", "colour"),
        log.RemoveColumn(CLOCK, "colour", ""),
        log.AddColumn(CLOCK, "segments", 8),
        log.ConvertValues(CLOCK, "filled", int, str),
    )
    table.undo(table.owner)

    assert Clock.objects.values_list("pk", "name", "filled", "segments").get() == (7, "Storm", 3, 8)


def test_the_log_s_own_table_can_be_altered_after_it_is_rewritten(table, upgrade):
    passage = old_entry(table, [])
    edit = change({"words": "first"}, {"words": passage.text}, "campaigns.entry", passage.pk)
    old_entry(table, [edit])
    migrate = upgrade(migrations.RenameField("entry", "text", "words"), app="campaigns")

    migrate(
        log.RenameColumn("campaigns.entry", "words", "text"),
        log.ConvertValues("campaigns.entry", "text", str.capitalize, str.lower),
        migrations.RenameField("entry", "words", "text"),
        migrations.AlterField("entry", "speaker", models.CharField(max_length=151)),
        migrations.AlterField("entry", "speaker", models.CharField(max_length=150)),
    )
    table.undo(table.owner)

    assert Entry.objects.get(pk=passage.pk).text == "First"


def log_of(model=CLOCK, column="filled", one=1, two=2):
    """A row's making, a change to it and its deletion, and an entry's reliance on it."""
    changes = [
        change(None, {"name": "A", column: one}, model),
        change({column: one}, {column: two}, model),
        change({"name": "A"}, {"name": "B"}, model),
        change({"name": "B", column: two}, None, model),
        OTHER,
    ]
    return changes, [[model, 1, column], [model, 1, "*"], ["tracks.track", 1, "filled"]]


def log_without_filled(**whole_row):
    changes = [
        change(None, {"name": "A", **whole_row}),
        change({"name": "A"}, {"name": "B"}),
        change({"name": "B", **whole_row}, None),
        OTHER,
    ]
    return changes, [[CLOCK, 1, "*"], ["tracks.track", 1, "filled"]]


ONLY_THE_OTHER = [OTHER], [["tracks.track", 1, "filled"]]
# An operation, and the log before it, after it, and once it has been reversed.
REWRITES = [
    (log.RenameModel(CLOCK, "world.timer"), log_of(), log_of(model="world.timer"), log_of()),
    (log.RemoveModel(CLOCK), log_of(), ONLY_THE_OTHER, ONLY_THE_OTHER),
    (log.RenameColumn(CLOCK, "filled", "done"), log_of(), log_of(column="done"), log_of()),
    (
        log.AddColumn(CLOCK, "filled", 4),
        log_without_filled(),
        log_without_filled(filled=4),
        log_without_filled(),
    ),
    (
        log.RemoveColumn(CLOCK, "filled", 0),
        log_of(),
        log_without_filled(),
        log_without_filled(filled=0),
    ),
    (log.ConvertValues(CLOCK, "filled", str, int), log_of(), log_of(one="1", two="2"), log_of()),
]


def test_each_operation_rewrites_its_own_model_and_is_reversed(table, transactional_db):
    state = todays_state()
    for operation, before, after, reversed_ in REWRITES:
        entry = old_entry(table, *before)

        apply(migration(operation), state)
        assert stored(entry) == after, operation

        unapply(migration(operation), state)
        assert stored(entry) == reversed_, operation
        entry.delete()


def test_a_long_log_is_rewritten_in_batches(
    table, transactional_db, monkeypatch, django_assert_max_num_queries
):
    monkeypatch.setattr(log, "BATCH", 10)
    entries = [old_entry(table, [change({"filled": 0}, {"filled": 1})]) for _ in range(25)]
    state = todays_state()

    with django_assert_max_num_queries(20) as made:
        apply(migration(log.ConvertValues(CLOCK, "filled", bool, int)), state)

    assert sum(query["sql"].startswith("UPDATE") for query in made.captured_queries) == 3
    assert all(stored(entry)[0][0]["after"]["filled"] is True for entry in entries)
