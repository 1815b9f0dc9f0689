"""PostgreSQL itself announces the changes that an open page must hear of, whoever makes them."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

FUNCTION = """
    CREATE OR REPLACE FUNCTION forge_notify() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        PERFORM pg_notify('forge', coalesce(to_jsonb(OLD) ->> TG_ARGV[0], ''));
        RETURN NULL;
    END $$
"""
# Each table's column that names the campaign. A change to a sign-in may bear on any campaign.
TABLES = {
    "campaigns_campaign": "id",
    "campaigns_member": "campaign_id",
    "accounts_user": "",
    "django_session": "",
}


def create(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    if schema_editor.connection.vendor != "postgresql":
        return
    schema_editor.execute(FUNCTION)
    for table, column in TABLES.items():
        # A session is updated with every notice that a page shows.
        events = "DELETE" if table == "django_session" else "UPDATE OR DELETE"
        schema_editor.execute(
            f"CREATE TRIGGER forge_notify AFTER {events} ON {table} "
            f"FOR EACH ROW EXECUTE FUNCTION forge_notify('{column}')"
        )


def drop(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute("DROP FUNCTION forge_notify CASCADE")


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("campaigns", "0001_initial"),
        ("sessions", "0001_initial"),
    ]
    operations = [migrations.RunPython(create, drop)]
