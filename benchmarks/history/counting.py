"""Run inside `bergen shell`: what finishes and housekeeping would have stored for the copies."""

from django.db import connection

from games.history.services.site import rebuild_days
from games.models import Rivalry, Seat
from games.models.rivalry import rivalries_from


def count() -> None:
    Rivalry.objects.all().delete()
    rivalries = rivalries_from(Seat.objects.all())
    # In the order in which play would have stored them, which scatters each player's rows.
    Rivalry.objects.bulk_create(sorted(rivalries, key=lambda one: one.last_played_at), 2000)
    rebuild_days()
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE games_rivalry, games_day")
        cursor.execute("CHECKPOINT")
