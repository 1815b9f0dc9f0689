"""No migration may leave the log naming a model or a column that is gone."""

import pytest
from django.db import migrations, models
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState

from campaigns.write_path import log_migrations as log
from tests.campaigns.test_log_migrations import CLOCK, migration, todays_state

# Their rows are no part of a campaign, so no entry records one.
NEVER_LOGGED = {"accounts", "admin", "auth", "axes", "contenttypes", "sessions"}


def columns_of(state):
    return {
        f"{app}.{model}": {
            f"{name}_id" if isinstance(field, models.ForeignKey) else name
            for name, field in described.fields.items()
        }
        for (app, model), described in state.models.items()
        if app not in NEVER_LOGGED
    }


def left_wrong(made, state):
    """What an old entry could say that the models no longer have, or lacks and has no default for.

    It compares the models before and after, so it sees a name go whichever operation took it.
    """
    logged, real = columns_of(state), columns_of(made.mutate_state(state))
    for operation in made.operations:
        match operation:
            case log.RenameModel(model, new):
                logged[new] = logged.pop(model)
            case log.RemoveModel(model):
                del logged[model]
            case log.RenameColumn(model, column, new):
                logged[model].remove(column)
                logged[model].add(new)
            case log.RemoveColumn(model, column):
                logged[model].remove(column)
            case log.AddColumn(model, column):
                logged[model].add(column)
    wrong = set(logged) - set(real)
    for model in set(logged) & set(real):
        wrong |= {f"{model}.{column}" for column in logged[model] - real[model]}
    for operation in made.operations:
        if isinstance(operation, migrations.AddField) and not operation.preserve_default:
            model, name = f"{made.app_label}.{operation.model_name_lower}", operation.name
            if model in logged and not logged[model] & {name, f"{name}_id"}:
                wrong.add(f"{model}.{name}")
    return wrong


def test_every_migration_rewrites_the_log_for_what_it_renames_or_removes():
    graph, state = MigrationLoader(None).graph, ProjectState()
    in_order = dict.fromkeys(
        key for leaf in graph.leaf_nodes() for key in graph.forwards_plan(leaf)
    )
    assert ("tracks", "0001_initial") in in_order

    for key in in_order:
        made = graph.nodes[key]
        assert not left_wrong(made, state), f"{made} needs campaigns.write_path.log_migrations"
        state = made.mutate_state(state)


@pytest.mark.parametrize(
    ("schema", "rewrite", "wrong"),
    [
        (
            migrations.RenameField("clock", "name", "title"),
            log.RenameColumn(CLOCK, "name", "title"),
            f"{CLOCK}.name",
        ),
        (
            migrations.RemoveField("clock", "scene"),
            log.RemoveColumn(CLOCK, "scene_id", None),
            f"{CLOCK}.scene_id",
        ),
        (
            migrations.AlterField("clock", "scene", models.IntegerField(null=True)),
            log.RenameColumn(CLOCK, "scene_id", "scene"),
            f"{CLOCK}.scene_id",
        ),
        (
            migrations.AddField("clock", "speed", models.IntegerField(default=1), False),
            log.AddColumn(CLOCK, "speed", 1),
            f"{CLOCK}.speed",
        ),
        (migrations.RenameModel("Clock", "Timer"), log.RenameModel(CLOCK, "tracks.timer"), CLOCK),
        (migrations.DeleteModel("Clock"), log.RemoveModel(CLOCK), CLOCK),
        (
            migrations.SeparateDatabaseAndState([], [migrations.DeleteModel("Clock")]),
            log.RemoveModel(CLOCK),
            CLOCK,
        ),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_migration_that_forgets_the_log_is_found_out(schema, rewrite, wrong):
    assert left_wrong(migration(schema), todays_state()) == {wrong}
    assert left_wrong(migration(schema, rewrite), todays_state()) == set()


def test_a_rewrite_to_the_wrong_name_is_found_out():
    rename = migrations.RenameField("clock", "name", "title")

    made = migration(rename, log.RenameColumn(CLOCK, "name", "heading"))

    assert left_wrong(made, todays_state()) == {f"{CLOCK}.heading"}
