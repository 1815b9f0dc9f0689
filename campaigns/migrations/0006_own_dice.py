from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0005_entry_answer"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="own_dice",
            field=models.BooleanField(default=False),
        ),
    ]
