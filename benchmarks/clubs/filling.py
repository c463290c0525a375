"""Run inside `bergen shell`, so that it fills either kind of database."""

import random
from copy import copy
from datetime import timedelta
from uuid import uuid4

from django.db import connection, transaction

from bergen_core.times import now
from games.models import Match, Membership, Seat
from games.models.counters import SKILL_UNIT
from players.models import Player


def fill(members: int, matches: int) -> None:
    """Copies of the club's one match over the last year, without the log that no standing reads."""
    rng, model = random.Random(1), Match.objects.get()
    players = [Player() for _ in range(members)]
    for number, player in enumerate(players):
        player.set_name(f"member{number}")
    models, tables, seats = list(model.seats.all()), [], []
    for number in range(matches):
        tables.append(match := copy(model))
        match.pk, match.seed = uuid4(), f"{number:064}"
        match.created_at = match.finished_at = now() - timedelta(days=365) * number / matches
        for seat, player in zip(map(copy, models), rng.sample(players, 2), strict=True):
            seat.pk, seat.match, seat.player = None, match, player
            seat.judged_matches, seat.earned_sum = 1, rng.randrange(SKILL_UNIT)
            seat.review_considered = True
            seat.copy_from(match)
            seats.append(seat)
    with transaction.atomic():
        Player.objects.bulk_create(players, 500)
        Membership.objects.bulk_create(Membership(club=model.club, player=one) for one in players)
        Match.objects.bulk_create(tables, 500)
        Seat.objects.bulk_create(seats, 500)
    if connection.vendor == "postgresql":
        # As autovacuum would have done by the time that a club had this many.
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
