import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0012_correct_earned"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Day",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("matches", models.PositiveIntegerField()),
                ("players", models.PositiveIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Rivalry",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "player",
                        "opponent",
                        "is_public",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("opponent", models.CharField(max_length=32)),
                ("is_public", models.BooleanField()),
                ("matches", models.PositiveIntegerField(default=0)),
                ("wins", models.PositiveIntegerField(default=0)),
                ("losses", models.PositiveIntegerField(default=0)),
                ("last_played_at", models.DateTimeField()),
            ],
        ),
        migrations.RemoveIndex(
            model_name="seat",
            name="own_results",
        ),
        migrations.AddField(
            model_name="seat",
            name="hand_results",
            field=models.BinaryField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="preset",
            field=models.CharField(default="", max_length=16),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("status", "finished")),
                fields=["player", "finished_at", "match"],
                include=(
                    "in_stats",
                    "visibility",
                    "pool",
                    "seat_count",
                    "preset",
                    "wins",
                    "forfeits",
                    "points_for",
                    "points_against",
                    "hands",
                    "went_out",
                    "blocks_won",
                    "tiles_drawn",
                    "opening_double_headers",
                    "double_headers",
                    "triple_headers",
                    "judged_matches",
                    "accuracy_sum",
                    "earned_sum",
                    "luck_sum",
                ),
                name="own_results",
            ),
        ),
    ]
