from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("world", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="sector",
            name="region",
            field=models.CharField(max_length=20),
        ),
        migrations.AlterField(
            model_name="subject",
            name="kind",
            field=models.CharField(max_length=20),
        ),
        migrations.AlterField(
            model_name="subject",
            name="region",
            field=models.CharField(blank=True, max_length=20),
        ),
    ]
