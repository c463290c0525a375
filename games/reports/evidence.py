"""What an operator weighs a report against."""

from collections import Counter
from statistics import fmean
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q

from games.lobby.selectors.filters import has_seat
from games.models import Seat
from games.models.club import clubs_of
from games.models.counters import SKILL_UNIT
from games.play.selectors.tables import Table, load_many
from games.study.services import review_queue
from players.models import Player

RECENT_MATCHES = 50


class Result(NamedTuple):
    table: Table
    seat: Seat

    @property
    def accuracy(self) -> float | None:
        """None without a review, or without a choice to judge."""
        return self.seat.accuracy_sum / SKILL_UNIT if self.seat.judged_matches else None

    @property
    def opponents(self) -> list[Seat]:
        return [seat for seat in self.table.seats if seat != self.seat]

    @property
    def is_won_by_forfeit(self) -> bool:
        return bool(self.seat.wins) and self.table.match.snapshot["result"]["reason"] == "forfeit"


class Evidence(NamedTuple):
    results: list[Result]

    @property
    def wins(self) -> int:
        return sum(result.seat.wins for result in self.results)

    @property
    def won_by_forfeit(self) -> list[Result]:
        return [result for result in self.results if result.is_won_by_forfeit]

    @property
    def forfeiters(self) -> list[tuple[Player, int]]:
        """Who gave those wins, and how many each. The most generous come first."""
        seats = [seat for result in self.won_by_forfeit for seat in result.opponents]
        return Counter(seat.player for seat in seats if seat.forfeit and seat.player).most_common()

    @property
    def accuracies(self) -> list[float]:
        return [result.accuracy for result in self.results if result.accuracy is not None]

    @property
    def accuracy(self) -> float | None:
        return fmean(self.accuracies) if self.accuracies else None


def evidence_on(player: Player) -> Evidence:
    """Their latest rated matches, and unrated ones in tournaments.

    Each kind is counted by itself, so that losses which cost nothing push out no rated match.
    """
    seats = Seat.objects.filter(player=player, status="finished", in_stats=True)
    latest = seats.order_by("-finished_at", "-match_id").values_list("finished_at", "match_id")
    rated = latest.filter(pool__isnull=False)[:RECENT_MATCHES]
    in_tournaments = latest.filter(pool=None, match__tournament__isnull=False)[:RECENT_MATCHES]
    tables = load_many([key for _, key in sorted([*rated, *in_tournaments], reverse=True)])
    return Evidence([Result(table, table.require_seat(player)) for table in tables])


def is_seen_at(match_id: UUID, player: Player, by: Player) -> bool:
    """Whether `player` has a seat in this match, and `by` may know that."""
    is_visible = ~Q(visibility="private") | has_seat("match_id", player=by)
    is_visible |= Q(club_id__in=clubs_of(by))
    return Seat.objects.filter(is_visible, match=match_id, player=player).exists()


def review_recent_matches(player: Player) -> None:
    """So that the evidence has their accuracy. They take turns with everyone else's reviews."""
    for result in evidence_on(player).results:
        review_queue.add(result.table.match, asker="operator")
