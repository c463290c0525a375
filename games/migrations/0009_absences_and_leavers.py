from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_import_digest"),
    ]

    operations = [
        migrations.AddField(
            model_name="entrant",
            name="absences",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="tournament",
            name="ended_with_leavers_last",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
