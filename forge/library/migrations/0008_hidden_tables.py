from typing import Any

from django.db import migrations, models

SITE = "starforged"


def name_all_that_is_replaced(apps: Any, schema_editor: Any) -> None:
    """A stand-in for an expansion's table also stands in for whatever that one replaces."""
    tables = apps.get_model("library", "OracleTable").objects.using(schema_editor.connection.alias)
    for table in tables.filter(pack__kind="private").exclude(replaces=[]):
        seen = tables.filter(~models.Q(pack__kind="private") | models.Q(pack=table.pack_id))
        # The list grows as it is walked.
        for key in table.replaces:
            for replaced in seen.filter(key=key).values_list("replaces", flat=True):
                table.replaces.extend(each for each in replaced if each not in table.replaces)
        table.save(update_fields=["replaces"])


def bring_back_moved_tables(apps: Any, schema_editor: Any) -> None:
    """A home-made table with no collection is the site's, whichever pack it was once in."""
    using = schema_editor.connection.alias
    tables = apps.get_model("library", "OracleTable").objects.using(using)
    if site := apps.get_model("library", "Pack").objects.using(using).filter(key=SITE).first():
        tables.filter(official=False, collection=None).exclude(pack__kind="private").update(
            pack=site
        )


class Migration(migrations.Migration):
    dependencies = [("library", "0007_pack_rules")]

    operations = [
        migrations.RunPython(name_all_that_is_replaced, migrations.RunPython.noop),
        migrations.RunPython(bring_back_moved_tables, migrations.RunPython.noop),
    ]
