"""Making stats and ratings again from the match logs. Safe while the service runs."""

from uuid import UUID

from django.db import transaction

from games.models import Move, Review, Rivalry, Seat, Totals
from games.models.rivalry import rivalries_from
from games.models.seat import true_rivals
from games.play.selectors import tables
from games.play.services.changes import locked_change
from games.play.services.finish import count_results
from games.play.services.rating import copy_to_seats
from players.accounts import services as accounts
from players.models import Rating
from players.ratings import services as ratings
from players.skill import Skill


def rebuild_match(match_id: UUID) -> None:
    """Each seat's counters, place, skill and rating history, for a finished match."""
    with tables.unless_deleted(), locked_change(match_id) as change:
        log = list(Move.objects.filter(match=match_id).order_by("seq"))
        count_results(change.table, [entry.events for entry in log])
        for entry in log:
            if entry.kind == "rating":
                copy_to_seats(change.table, entry)
        review = Review.objects.filter(match=match_id).first()
        figures = review.result["seats"] if review and review.result else None
        for seat in change.table.seats:
            seat.copy_from(change.match)
            seat.take_review(figures[seat.number] if figures else None)
        change.save_seats()


def rebuild_player(player_id: UUID) -> None:
    """Totals, rivalries and ratings, once every match has been rebuilt."""
    with transaction.atomic():
        accounts.lock([player_id])
        Totals.objects.filter(player=player_id).delete()
        Totals.objects.bulk_create(_totals_of(player_id))
        Rivalry.objects.filter(player=player_id).delete()
        Rivalry.objects.bulk_create(rivalries_from(Seat.objects.filter(player=player_id)))
        Rating.objects.filter(player=player_id).delete()
        Rating.objects.bulk_create(_ratings_of(player_id))


def _totals_of(player_id: UUID) -> list[Totals]:
    totals: dict[str, Totals] = {}
    seats = Seat.objects.filter(player=player_id, status="finished", in_stats=True)
    for seat in seats.order_by("finished_at", "match_id").iterator():
        for scope in Totals.scopes_of(seat):
            totals.setdefault(scope, Totals(player_id=player_id, scope=scope)).add(seat)
    return list(totals.values())


def _ratings_of(player_id: UUID) -> list[Rating]:
    """Restored from the logged values, since the model's parameters may have changed since."""
    found: dict[str, Rating] = {}
    seats = Seat.objects.filter(player=player_id, rating_order__isnull=False)
    for match_id, number, pool in seats.order_by("rating_order").values_list(
        "match", "number", "pool"
    ):
        assert pool
        (event,) = Move.objects.get(match=match_id, kind="rating").events
        at_table = Seat.objects.filter(match=match_id).only("player", "forfeit")
        rating = found.setdefault(pool, ratings.unplayed(player_id, pool))
        logged = Skill(*event["skills"][number]["after"])
        ratings.count_match(rating, logged, true_rivals(player_id, at_table))
    return list(found.values())
