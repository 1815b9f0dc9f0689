from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tracks", "0004_sites_and_threats")]

    operations = [
        migrations.AddField(
            model_name="track", name="located", field=models.BooleanField(default=False)
        ),
    ]
