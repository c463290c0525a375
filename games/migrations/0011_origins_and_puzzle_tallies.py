import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_fill_in_old_rows"),
        ("players", "0011_news"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="PuzzleTally",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("solved", models.PositiveIntegerField(default=0)),
                ("streak", models.PositiveIntegerField(default=0)),
                ("best_streak", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="puzzle",
            name="puzzle_known_status",
        ),
        migrations.RemoveIndex(
            model_name="puzzle",
            name="worst_mistakes",
        ),
        migrations.AddField(
            model_name="match",
            name="from_match",
            field=models.UUIDField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="from_seq",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="digest",
            field=models.CharField(max_length=32, null=True),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="is_retry",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="met_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name="puzzle",
            name="status",
            field=models.CharField(default="new", max_length=7),
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(
                fields=["player", "status", "met_at", "loss"], name="latest_mistakes"
            ),
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(
                condition=models.Q(("digest__isnull", False)),
                fields=["player", "digest"],
                name="positions_set",
            ),
        ),
        migrations.AddConstraint(
            model_name="puzzle",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "status__in",
                        ["new", "posed", "paused", "failed", "solved", "skipped", "repeat"],
                    )
                ),
                name="puzzle_known_status",
            ),
        ),
    ]
