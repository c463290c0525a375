import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import bergen_core.db.columns
import bergen_core.times


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("username", models.CharField(max_length=30, null=True, unique=True)),
                ("folded_name", models.TextField(editable=False, null=True, unique=True)),
                ("guest", models.BooleanField(default=False)),
                ("bot", models.BooleanField(default=False)),
                ("is_staff", models.BooleanField(default=False, verbose_name="operator")),
                ("is_active", models.BooleanField(default=True)),
                ("created_at", models.DateTimeField(default=bergen_core.times.now)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("guest", True)), fields=["created_at"], name="guests"
                    )
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("username", None), ("folded_name", None)),
                            models.Q(
                                models.Q(("username", None), _negated=True),
                                models.Q(("folded_name", None), _negated=True),
                            ),
                            _connector="OR",
                        ),
                        name="player_name_is_folded",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("username__isnull", False), ("is_active", False), _connector="OR"
                        ),
                        name="player_deleted_is_inactive",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("name", models.CharField(max_length=100, null=True)),
                ("created_at", models.DateTimeField(default=bergen_core.times.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=bergen_core.times.now)),
                (
                    "blocked",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "blocker",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("blocker", "blocked"), name="block_once"),
                    models.CheckConstraint(
                        condition=models.Q(("blocker", models.F("blocked")), _negated=True),
                        name="block_not_of_self",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("pool", models.CharField(max_length=8)),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
                ("matches", models.PositiveIntegerField(default=0)),
                ("rivals", bergen_core.db.columns.JsonText(default=list)),
                ("ranked", models.BooleanField(default=False)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ratings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("ranked", True)),
                        fields=["pool", "mu", "player"],
                        name="ranking",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "pool"), name="rating_once"),
                    models.CheckConstraint(
                        condition=models.Q(("pool__in", ["duel", "table", "cpu"])),
                        name="rating_known_pool",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("sigma__gt", 0)), name="rating_is_uncertain"
                    ),
                ],
            },
        ),
    ]
