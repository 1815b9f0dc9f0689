import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0006_own_dice"),
        ("characters", "0001_initial"),
        ("moves", "0003_abilities"),
        ("tracks", "0002_abilities"),
    ]

    operations = [
        migrations.CreateModel(
            name="PinnedMove",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=255)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddField(
            model_name="movemade",
            name="waiting",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="lesson",
            name="choice",
            field=models.CharField(
                blank=True,
                choices=[
                    ("change_course", "Change course"),
                    ("make_it_right", "Make it right"),
                    ("ready_next_steps", "Ready your next steps"),
                    ("told", "Told in the story"),
                ],
                max_length=20,
            ),
        ),
        migrations.AddIndex(
            model_name="movemade",
            index=models.Index(
                condition=models.Q(("waiting", True)), fields=["character"], name="move_waits"
            ),
        ),
        migrations.AddField(
            model_name="pinnedmove",
            name="character",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="pinned_moves",
                to="characters.character",
            ),
        ),
        migrations.AddConstraint(
            model_name="pinnedmove",
            constraint=models.UniqueConstraint(
                fields=("character", "key"), name="move_pinned_once"
            ),
        ),
    ]
