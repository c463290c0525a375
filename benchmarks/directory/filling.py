"""Run inside `bergen shell`, so that it fills either kind of database."""

import random
import string

from django.db import connection, transaction

from players.models import POOLS, Player, Rating


def fill(count: int, pools: int) -> None:
    """Every player is ranked in `pools` pools, but one in 100 is a bot and one in 200 is banned."""
    rng = random.Random(1)
    players = [Player(bot=n % 100 == 1, is_active=n % 200 != 2) for n in range(count)]
    for number, player in enumerate(players):
        start = "".join(rng.choices(string.ascii_letters, k=5))
        player.set_name(f"{start}{number}" if number else "lowest")
    ratings = (
        Rating(
            player_id=player.pk,
            pool=pool,
            mu=rng.gauss(1500, 150) if number else 0,
            sigma=50,
            matches=20,
            ranked=True,
        )
        for pool in POOLS[:pools]
        for number, player in enumerate(players)
    )
    with transaction.atomic():
        Player.objects.bulk_create(players, 2000)
        Rating.objects.bulk_create(ratings, 2000)
    if connection.vendor == "postgresql":
        # As autovacuum would have done by the time that a service had this many.
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
