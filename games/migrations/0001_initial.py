import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import bergen_core.db.columns
import bergen_core.times


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("players", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("created_at", models.DateTimeField(default=bergen_core.times.now)),
                ("finished_at", models.DateTimeField(null=True)),
                ("status", models.CharField(default="waiting", max_length=12)),
                ("version", models.PositiveIntegerField(default=0)),
                ("seat_count", models.PositiveSmallIntegerField()),
                ("preset", models.CharField(max_length=16)),
                ("options", bergen_core.db.columns.JsonText()),
                ("rules_version", models.PositiveSmallIntegerField(default=1)),
                ("pool", models.CharField(max_length=8, null=True)),
                ("unrated_reason", models.CharField(max_length=16, null=True)),
                ("visibility", models.CharField(max_length=8)),
                ("turn_seconds", models.PositiveIntegerField(null=True)),
                ("seed", models.CharField(max_length=64, null=True)),
                ("practice_deals", bergen_core.db.columns.JsonText(null=True)),
                ("snapshot", bergen_core.db.columns.JsonText()),
                ("turn", models.PositiveSmallIntegerField(null=True)),
                ("waiting_since", models.DateTimeField(default=bergen_core.times.now)),
                ("deadline", models.DateTimeField(null=True)),
                ("due_at", models.DateTimeField(null=True)),
                (
                    "importer",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "rematch",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "matches",
            },
        ),
        migrations.CreateModel(
            name="NextSeed",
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
                ("seed", models.CharField(max_length=64)),
            ],
        ),
        migrations.CreateModel(
            name="Pulse",
            fields=[
                ("part", models.CharField(max_length=8, primary_key=True, serialize=False)),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Hand",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "match",
                        "number",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("deal", bergen_core.db.columns.JsonText()),
                ("reason", models.CharField(max_length=8, null=True)),
                ("winner", models.PositiveSmallIntegerField(null=True)),
                ("points", models.PositiveSmallIntegerField(null=True)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hands",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "match",
                        "seq",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("at", models.DateTimeField()),
                ("hand_number", models.PositiveSmallIntegerField(null=True)),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                ("kind", models.CharField(max_length=7)),
                ("actor", models.CharField(max_length=8)),
                ("events", bergen_core.db.columns.JsonText()),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="log",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "player",
                        "key",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("key", models.CharField(max_length=200)),
                ("fingerprint", models.CharField(max_length=64)),
                (
                    "created_at",
                    models.DateTimeField(db_index=True, default=bergen_core.times.now),
                ),
                ("status", models.PositiveSmallIntegerField(null=True)),
                (
                    "match",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="games.match",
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
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("wins", models.PositiveIntegerField(default=0)),
                ("forfeits", models.PositiveIntegerField(default=0)),
                ("points_for", models.PositiveIntegerField(default=0)),
                ("points_against", models.PositiveIntegerField(default=0)),
                ("hands", models.PositiveIntegerField(default=0)),
                ("went_out", models.PositiveIntegerField(default=0)),
                ("blocks_won", models.PositiveIntegerField(default=0)),
                ("tiles_drawn", models.PositiveIntegerField(default=0)),
                ("opening_double_headers", models.PositiveIntegerField(default=0)),
                ("double_headers", models.PositiveIntegerField(default=0)),
                ("triple_headers", models.PositiveIntegerField(default=0)),
                ("number", models.PositiveSmallIntegerField()),
                ("kind", models.CharField(max_length=6)),
                ("level", models.CharField(max_length=12, null=True)),
                ("label", models.TextField(null=True)),
                ("invited", models.BooleanField(default=False)),
                ("entropy", models.CharField(default="", max_length=64)),
                ("auto_draw", models.BooleanField(default=False)),
                ("rating", models.IntegerField(null=True)),
                ("forfeit", models.CharField(max_length=8, null=True)),
                ("place", models.PositiveSmallIntegerField(null=True)),
                ("in_stats", models.BooleanField(default=False)),
                ("rating_order", models.PositiveIntegerField(null=True)),
                ("rated_at", models.DateTimeField(null=True)),
                ("rating_after", models.IntegerField(null=True)),
                ("deviation_after", models.IntegerField(null=True)),
                ("rating_change", models.IntegerField(null=True)),
                ("created_at", models.DateTimeField()),
                ("finished_at", models.DateTimeField(null=True)),
                ("status", models.CharField(max_length=12)),
                ("visibility", models.CharField(max_length=8)),
                ("pool", models.CharField(max_length=8, null=True)),
                ("seat_count", models.PositiveSmallIntegerField()),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Totals",
            fields=[
                ("wins", models.PositiveIntegerField(default=0)),
                ("forfeits", models.PositiveIntegerField(default=0)),
                ("points_for", models.PositiveIntegerField(default=0)),
                ("points_against", models.PositiveIntegerField(default=0)),
                ("hands", models.PositiveIntegerField(default=0)),
                ("went_out", models.PositiveIntegerField(default=0)),
                ("blocks_won", models.PositiveIntegerField(default=0)),
                ("tiles_drawn", models.PositiveIntegerField(default=0)),
                ("opening_double_headers", models.PositiveIntegerField(default=0)),
                ("double_headers", models.PositiveIntegerField(default=0)),
                ("triple_headers", models.PositiveIntegerField(default=0)),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "player",
                        "scope",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("scope", models.CharField(max_length=6)),
                ("matches", models.PositiveIntegerField(default=0)),
                ("streak", models.PositiveIntegerField(default=0)),
                ("best_streak", models.PositiveIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.match",
                    ),
                ),
                ("result", bergen_core.db.columns.JsonText(null=True)),
                ("due_at", models.DateTimeField(null=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)),
                        fields=["due_at"],
                        name="reviews_due",
                    )
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("result", None), ("due_at__isnull", False)),
                            models.Q(
                                models.Q(("result", None), _negated=True),
                                models.Q(("due_at__isnull", False), _negated=True),
                            ),
                            _connector="OR",
                        ),
                        name="review_done_or_due",
                    )
                ],
            },
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("visibility", "public")),
                fields=["created_at", "id"],
                name="public_matches",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("status", "finished"), ("visibility", "public")),
                fields=["finished_at", "id"],
                name="public_results",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("status", "waiting")), fields=["created_at", "id"], name="lobby"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("importer__isnull", False)), fields=["importer"], name="imports"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("deadline__isnull", False)), fields=["deadline"], name="clocks"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="work_due"
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["waiting", "active", "finished", "cancelled"])),
                name="match_known_status",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("visibility__in", ["public", "unlisted", "private"])),
                name="match_known_visibility",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("pool__in", ["duel", "table", "cpu"])), name="match_known_pool"
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "unrated_reason__in",
                        [
                            "imported",
                            "practice",
                            "by_choice",
                            "guest",
                            "not_public",
                            "no_clock",
                            "custom_rules",
                            "mixed_seats",
                        ],
                    )
                ),
                name="match_known_unrated_reason",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("seat_count__range", (2, 4))), name="match_seats_2_to_4"
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("pool", None), ("unrated_reason__isnull", False)),
                    models.Q(
                        models.Q(("pool", None), _negated=True),
                        models.Q(("unrated_reason__isnull", False), _negated=True),
                    ),
                    _connector="OR",
                ),
                name="match_rated_or_why_not",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("pool", None),
                    models.Q(("turn_seconds__isnull", False), ("visibility", "public")),
                    _connector="OR",
                ),
                name="match_rated_is_fair",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("status__in", ("waiting", "active")), ("finished_at", None)),
                    models.Q(
                        models.Q(("status__in", ("waiting", "active")), _negated=True),
                        models.Q(("finished_at", None), _negated=True),
                    ),
                    _connector="OR",
                ),
                name="match_ends_when_over",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("status", "active"), ("turn__isnull", False)),
                    models.Q(
                        models.Q(("status", "active"), _negated=True),
                        models.Q(("turn__isnull", False), _negated=True),
                    ),
                    _connector="OR",
                ),
                name="match_turn_when_active",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("turn__lt", models.F("seat_count"))),
                name="match_turn_is_a_seat",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("deadline", None), ("status__in", ("waiting", "active")), _connector="OR"
                ),
                name="match_no_deadline_when_over",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("seed__isnull", False), ("importer__isnull", False), _connector="OR"
                ),
                name="match_has_a_seed",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("practice_deals", None), ("visibility", "private"), _connector="OR"
                ),
                name="match_practice_is_private",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("importer", None), ("visibility", "private"), _connector="OR"),
                name="match_import_is_private",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                condition=models.Q(("importer", None)), fields=("seed",), name="seed_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.CheckConstraint(
                condition=models.Q(("number__gte", 1)), name="hand_counts_from_1"
            ),
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.CheckConstraint(
                condition=models.Q(("reason__in", ["out", "target", "blocked"])),
                name="hand_known_reason",
            ),
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("reason", None), ("points", None)),
                    models.Q(
                        models.Q(("reason", None), _negated=True),
                        models.Q(("points", None), _negated=True),
                    ),
                    _connector="OR",
                ),
                name="hand_scored_when_ended",
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("kind__in", ["sit", "leave", "deal", "move", "forfeit", "cancel", "rating"])
                ),
                name="move_known_kind",
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("actor__in", ["person", "cpu", "auto", "clock", "house", "operator"])
                ),
                name="move_known_actor",
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.CheckConstraint(
                condition=models.Q(("seq__gte", 1)), name="move_counts_from_1"
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("seat__isnull", False),
                    ("kind__in", ["deal", "cancel", "rating"]),
                    _connector="OR",
                ),
                name="move_has_a_seat",
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(
                condition=models.Q(("kind", "rating")), fields=("match",), name="rated_once"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["player", "created_at", "match"], name="own_matches"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("status", "finished")),
                fields=["player", "finished_at", "match"],
                name="own_results",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("status__in", ("waiting", "active"))),
                fields=["player"],
                name="own_tables",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("visibility", "public"), _negated=True),
                fields=["player"],
                name="own_unlisted",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(("kind__in", ["human", "cpu", "invite", "open"])),
                name="seat_known_kind",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(("forfeit__in", ["resigned", "timeout", "deleted"])),
                name="seat_known_forfeit",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(("number__lt", models.F("seat_count"))),
                name="seat_is_at_the_table",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("kind", "cpu"), ("level__isnull", False)),
                    models.Q(
                        models.Q(("kind", "cpu"), _negated=True),
                        models.Q(("level__isnull", False), _negated=True),
                    ),
                    _connector="OR",
                ),
                name="seat_cpu_has_a_level",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("player", None), ("kind__in", ["human", "invite"]), _connector="OR"
                ),
                name="seat_player_is_a_person",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("kind", "invite"), _negated=True),
                    ("player__isnull", False),
                    _connector="OR",
                ),
                name="seat_invite_names_a_player",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("kind__in", ["human", "cpu"]),
                    ("status__in", ["waiting", "cancelled"]),
                    _connector="OR",
                ),
                name="seat_taken_once_dealt",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("status", "finished"), ("place__isnull", False)),
                    models.Q(
                        models.Q(("status", "finished"), _negated=True),
                        models.Q(("place__isnull", False), _negated=True),
                    ),
                    _connector="OR",
                ),
                name="seat_placed_when_finished",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("rating_order", None),
                    models.Q(("pool__isnull", False), ("status", "finished")),
                    _connector="OR",
                ),
                name="seat_rated_when_finished",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("match", "number"), name="seat_once"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("match", "player"), name="one_seat_each"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("rating_order__isnull", False)),
                fields=("player", "rating_order"),
                name="ratings_in_order",
            ),
        ),
        migrations.AddConstraint(
            model_name="totals",
            constraint=models.CheckConstraint(
                condition=models.Q(("scope__in", ["public", "all"])), name="totals_known_scope"
            ),
        ),
    ]
