from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0006_own_dice"),
    ]

    operations = [
        migrations.AddField(
            model_name="packinuse",
            name="parts",
            field=models.JSONField(default=None, null=True),
        ),
    ]
