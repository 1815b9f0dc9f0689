from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0004_unfinished"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="answer",
            field=models.JSONField(default=dict),
        ),
    ]
