from __future__ import annotations

import uuid
from functools import lru_cache
from typing import Annotated, Literal

from django.db import models
from django.db.models import Q

from bergen_core.db.columns import JsonText, check, one_of, together
from bergen_core.times import now
from bergen_core.types import named, words_of
from games import engine
from players.models import POOLS, Player, Pool

MatchStatus = Annotated[Literal["waiting", "active", "finished", "cancelled"], named("MatchStatus")]
Visibility = Annotated[Literal["public", "unlisted", "private"], named("Visibility")]
UnratedReason = Annotated[
    Literal[
        "imported",
        "practice",
        "by_choice",
        "guest",
        "not_public",
        "no_clock",
        "custom_rules",
        "mixed_seats",
        "unfinished_matches",
        "restored",
    ],
    named("UnratedReason"),
]
CancelReason = Annotated[
    Literal["declined", "withdrawn", "expired", "operator", "account_closed"], named("CancelReason")
]

UNFINISHED = ("waiting", "active")
STATUSES = words_of(MatchStatus)
VISIBILITIES = words_of(Visibility)
UNRATED_REASONS = words_of(UnratedReason)

_engine_rules = lru_cache(maxsize=256)(engine.Rules)


class Match(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    created_at = models.DateTimeField(default=now)
    finished_at = models.DateTimeField(null=True)
    status: models.CharField[str, MatchStatus] = models.CharField(max_length=12, default="waiting")
    # The `seq` of the latest event.
    version = models.PositiveIntegerField(default=0)

    seat_count = models.PositiveSmallIntegerField()
    preset: models.CharField[str, engine.Preset] = models.CharField(max_length=16)
    options = JsonText()
    rules_version = models.PositiveSmallIntegerField(default=engine.RULES_VERSION)
    pool: models.CharField[str | None, Pool | None] = models.CharField(max_length=8, null=True)
    unrated_reason: models.CharField[str | None, UnratedReason | None] = models.CharField(
        max_length=24, null=True
    )
    visibility: models.CharField[str, Visibility] = models.CharField(max_length=8)
    turn_seconds = models.PositiveIntegerField(null=True)
    # Secret until the match is over. Only an imported match may lack one, or share one.
    seed = models.CharField(max_length=64, null=True)
    practice_deals = JsonText(null=True)
    # The step that it was played on from. No foreign key, since an import can be deleted.
    from_match = models.UUIDField(null=True)
    from_seq = models.PositiveIntegerField(null=True)
    # The `seq` of the last event that was copied from there.
    copied_until = models.PositiveIntegerField(null=True)
    importer = models.ForeignKey(
        Player, models.PROTECT, null=True, db_index=False, related_name="+"
    )
    # Tells a record that comes again.
    import_digest = models.CharField(max_length=64, null=True)
    # An import whose record had no `finished_at`, so that the match's is the time of the import.
    undated = models.BooleanField(default=False, db_default=False)
    # Opened by a quick match, so kept for its creator's kind: people, or bots.
    quick = models.BooleanField(default=False, db_default=False)
    # A guest may sit at this rated table, which makes it unrated.
    with_guests = models.BooleanField(default=False, db_default=False)
    # Its place in the feed of public records. It is given only once the finish has committed.
    feed_position = models.PositiveBigIntegerField(null=True)
    rematch = models.ForeignKey(
        "self", models.DO_NOTHING, null=True, db_index=False, related_name="+"
    )
    tournament = models.ForeignKey(
        "Tournament", models.PROTECT, null=True, db_index=False, related_name="+"
    )
    tournament_round = models.PositiveSmallIntegerField(null=True)
    club = models.ForeignKey("Club", models.PROTECT, null=True, db_index=False, related_name="+")

    # A cache of the log: see `snapshot.py`.
    snapshot = JsonText()
    turn = models.PositiveSmallIntegerField(null=True)
    # Since when the match has waited for its next step, whoever owes that.
    waiting_since = models.DateTimeField(default=now)
    # When a person's time runs out, or an unfilled table is cancelled.
    deadline = models.DateTimeField(null=True)
    # Set while a CPU turn or a rating is owed: when the sweep should queue it again.
    due_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "matches"
        constraints = [
            one_of("status", STATUSES),
            one_of("visibility", VISIBILITIES),
            one_of("pool", POOLS),
            one_of("unrated_reason", UNRATED_REASONS),
            check("seats_2_to_4", Q(seat_count__range=(2, 4))),
            check("rated_or_why_not", together(Q(pool=None), Q(unrated_reason__isnull=False))),
            check(
                "rated_is_fair", Q(pool=None) | Q(visibility="public", turn_seconds__isnull=False)
            ),
            check("ends_when_over", together(Q(status__in=UNFINISHED), Q(finished_at=None))),
            check("turn_when_active", together(Q(status="active"), Q(turn__isnull=False))),
            check("turn_is_a_seat", Q(turn__lt=models.F("seat_count"))),
            check("no_deadline_when_over", Q(deadline=None) | Q(status__in=UNFINISHED)),
            check("has_a_seed", Q(seed__isnull=False) | Q(importer__isnull=False)),
            check("practice_is_private", Q(practice_deals=None) | Q(visibility="private")),
            check("import_is_private", Q(importer=None) | Q(visibility="private")),
            models.UniqueConstraint(fields=["seed"], condition=Q(importer=None), name="seed_once"),
            models.UniqueConstraint(
                fields=["feed_position"], condition=Q(feed_position__isnull=False), name="feed"
            ),
        ]
        # Few and partial, since every move rewrites the row.
        indexes = [
            models.Index(
                fields=["created_at", "id"], condition=Q(visibility="public"), name="public_matches"
            ),
            models.Index(
                fields=["finished_at", "id"],
                condition=Q(visibility="public", status="finished"),
                name="public_results",
            ),
            models.Index(
                fields=["finished_at", "id"],
                condition=Q(visibility="public", status="finished", feed_position=None),
                name="not_in_feed",
            ),
            models.Index(
                fields=["finished_at"],
                condition=Q(status="finished") & ~Q(visibility="public"),
                name="other_results",
            ),
            models.Index(fields=["created_at", "id"], condition=Q(status="waiting"), name="lobby"),
            models.Index(fields=["importer"], condition=Q(importer__isnull=False), name="imports"),
            models.Index(
                fields=["tournament", "created_at", "id"],
                condition=Q(tournament__isnull=False),
                name="tournament_matches",
            ),
            models.Index(
                fields=["club", "created_at", "id"],
                condition=Q(club__isnull=False),
                name="club_matches",
            ),
            models.Index(
                fields=["club", "status", "finished_at", "id"],
                condition=Q(club__isnull=False),
                name="club_matches_by_status",
            ),
            models.Index(fields=["deadline"], condition=Q(deadline__isnull=False), name="clocks"),
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="work_due"),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def rules(self) -> engine.Rules:
        return _engine_rules(**self.options)

    @property
    def is_over(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def is_settled(self) -> bool:
        """No further event will come."""
        return self.is_over and self.due_at is None

    @property
    def is_practice(self) -> bool:
        return self.practice_deals is not None

    @property
    def is_imported(self) -> bool:
        return self.importer_id is not None
