from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("library", "0006_move_effects"),
    ]

    operations = [
        migrations.AddField(
            model_name="pack",
            name="impacts",
            field=models.JSONField(blank=True, default=list, verbose_name="impacts"),
        ),
        migrations.AddField(
            model_name="pack",
            name="special_tracks",
            field=models.JSONField(blank=True, default=list, verbose_name="special tracks"),
        ),
    ]
