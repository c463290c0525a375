from django.apps.registry import Apps
from django.db import migrations

from games.models.seat import true_rivals
from players.models import RIVALS_TO_BE_RANKED
from players.ratings.services import count_rivals


def recount_rivals(apps: Apps, schema_editor: object) -> None:
    """Without those who were met only in a match that one of the two forfeited."""
    seats = apps.get_model("games", "Seat").objects
    forfeited = seats.filter(forfeit__isnull=False, pool__in=["duel", "table"]).values("match")
    ratings = apps.get_model("players", "Rating").objects.exclude(pool="cpu")
    for rating in ratings.filter(player__in=seats.filter(match__in=forfeited).values("player")):
        rated = seats.filter(player=rating.player_id, pool=rating.pool, rating_order__isnull=False)
        rating.rivals = []
        for match_id in rated.order_by("rating_order").values_list("match", flat=True):
            at_table = seats.filter(match=match_id).only("player", "forfeit")
            count_rivals(rating, true_rivals(rating.player_id, at_table))
            if len(rating.rivals) == RIVALS_TO_BE_RANKED:
                break
        rating.save(update_fields=["rivals", "ranked"])


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_sizes_and_indexes"),
        ("players", "0013_barred_names_and_mail_failures"),
    ]

    operations = [migrations.RunPython(recount_rivals, migrations.RunPython.noop)]
