from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0003_former_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="special_tracks",
            field=models.JSONField(default=dict),
        ),
    ]
