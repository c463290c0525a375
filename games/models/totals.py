from django.db import models

from bergen_core.db.columns import one_of
from games.models.counters import SUMMED, Counters, SkillSums
from games.models.seat import Seat
from players.models import Player


class Totals(Counters, SkillSums):
    """A player's unfiltered stats: as anyone sees them (`public`), and as they do (`all`)."""

    pk = models.CompositePrimaryKey("player", "scope")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    scope = models.CharField(max_length=6)
    matches = models.PositiveIntegerField(default=0)
    streak = models.PositiveIntegerField(default=0)
    best_streak = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [one_of("scope", ["public", "all"])]

    @staticmethod
    def scopes_of(seat: Seat) -> tuple[str, ...]:
        return ("public", "all") if seat.visibility == "public" else ("all",)

    def add(self, seat: Seat) -> None:
        for name in SUMMED:
            setattr(self, name, getattr(self, name) + getattr(seat, name))
        self.count_result(bool(seat.wins))

    def count_result(self, won: bool) -> None:
        self.matches += 1
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)


TOTALS_FIGURES = (*SUMMED, "matches", "streak", "best_streak")
