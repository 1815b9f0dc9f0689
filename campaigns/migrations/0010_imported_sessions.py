import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0009_cursed_die")]

    operations = [
        migrations.AddField("session", "imported", models.BooleanField(default=False)),
        migrations.AlterField(
            "session",
            "date",
            models.DateField(blank=True, default=django.utils.timezone.localdate, null=True),
        ),
    ]
