from django.apps.registry import Apps
from django.db import migrations

RIVALS_TO_BE_RANKED = 5


def recount_rivals(apps: Apps, schema_editor: object) -> None:
    """Without those who were met only in a match that one of the two forfeited."""
    seats = apps.get_model("games", "Seat").objects
    forfeited = seats.filter(forfeit__isnull=False, pool__in=["duel", "table"]).values("match")
    ratings = apps.get_model("players", "Rating").objects.exclude(pool="cpu")
    stayed = seats.filter(forfeit=None, player__isnull=False)
    for rating in ratings.filter(player__in=seats.filter(match__in=forfeited).values("player")):
        own = stayed.filter(player=rating.player_id, pool=rating.pool, rating_order__isnull=False)
        met = stayed.filter(match__in=own.values("match")).exclude(player=rating.player_id)
        rivals = met.order_by("player").values_list("player", flat=True).distinct()
        rating.rivals = [str(key) for key in rivals[:RIVALS_TO_BE_RANKED]]
        rating.ranked &= len(rating.rivals) == RIVALS_TO_BE_RANKED
        rating.save(update_fields=["rivals", "ranked"])


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_sizes_and_indexes"),
        ("players", "0013_barred_names_and_mail_failures"),
    ]

    operations = [migrations.RunPython(recount_rivals, migrations.RunPython.noop)]
