"""The truth about a match: its deals, and an append-only row for each action."""

from typing import Literal, get_args

from django.db import models
from django.db.models import Q

from bergen_core.db.columns import JsonText, check, one_of, together
from games import engine
from games.engine.storage import Json
from games.models.match import Match

LogKind = Literal["sit", "leave", "deal", "move", "forfeit", "cancel", "rating"]
LogActor = Literal["person", "cpu", "auto", "clock", "house", "operator"]

KINDS = get_args(LogKind)
ACTION_KINDS = ("move", "forfeit")
ACTORS = get_args(LogActor)
HAND_RESULT = ("reason", "winner", "points")


class Hand(models.Model):
    pk = models.CompositePrimaryKey("match", "number")
    match = models.ForeignKey(Match, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveSmallIntegerField()
    # The 28 tiles in dealing order.
    deal = JsonText()
    # Null while the hand is played, and for good if a forfeit ends the match during it.
    reason = models.CharField(max_length=8, null=True)
    winner = models.PositiveSmallIntegerField(null=True)
    points = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [
            check("counts_from_1", Q(number__gte=1)),
            one_of("reason", get_args(engine.HandEnding)),
            check("scored_when_ended", together(Q(reason=None), Q(points=None))),
        ]


class Move(models.Model):
    """One action, the house's own too. Its events are unredacted."""

    pk = models.CompositePrimaryKey("match", "seq")
    match = models.ForeignKey(Match, models.CASCADE, related_name="log", db_index=False)
    # The number of its last event.
    seq = models.PositiveIntegerField()
    at = models.DateTimeField()
    hand_number = models.PositiveSmallIntegerField(null=True)
    seat = models.PositiveSmallIntegerField(null=True)
    kind = models.CharField(max_length=7)
    actor = models.CharField(max_length=8)
    events = JsonText()

    class Meta:
        constraints = [
            one_of("kind", KINDS),
            one_of("actor", ACTORS),
            check("counts_from_1", Q(seq__gte=1)),
            check("has_a_seat", Q(seat__isnull=False) | Q(kind__in=["deal", "cancel", "rating"])),
            models.UniqueConstraint(
                fields=["match"], condition=Q(kind="rating"), name="rated_once"
            ),
        ]

    @property
    def first_seq(self) -> int:
        return self.seq - len(self.events) + 1

    @property
    def action(self) -> engine.Action | None:
        """What a seat did in play. None for the house's rows."""
        return action_of(self.events) if self.kind in ACTION_KINDS else None


def action_of(events: list[Json]) -> engine.Action:
    """The move or the forfeit that gave these events."""
    event = events[0]
    if event["type"] == "forfeited":
        return engine.Action(event["seat"], engine.Forfeit(event["reason"]))
    if event["type"] == "played":
        move = engine.Move("play", engine.parse_tile(event["tile"]), event["end"])
        return engine.Action(event["seat"], move)
    return engine.Action(event["seat"], engine.DRAW if event["type"] == "drew" else engine.PASS)
