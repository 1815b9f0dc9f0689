from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

STARFORGED = "starforged"


def record_rulesets(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Only a pack for Starforged has had more than its oracles kept. Any other is left blank."""
    database = schema_editor.connection.alias
    for_starforged = models.Q(key=STARFORGED)
    for name in ("Move", "Asset", "Truth", "Encounter"):
        entries = apps.get_model("library", name).objects.using(database)
        for_starforged |= models.Q(pk__in=entries.values("pack"))
    packs = apps.get_model("library", "Pack").objects.using(database)
    packs.filter(for_starforged).exclude(kind="private").update(ruleset=STARFORGED)


class Migration(migrations.Migration):
    dependencies = [("library", "0002_table_versions")]

    operations = [
        migrations.AddField(
            model_name="pack",
            name="ruleset",
            field=models.CharField(blank=True, max_length=255, verbose_name="ruleset"),
        ),
        migrations.RunPython(record_rulesets, migrations.RunPython.noop),
    ]
