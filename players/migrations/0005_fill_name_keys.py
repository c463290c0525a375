from django.apps.registry import Apps
from django.db import migrations

from players import names

BATCH = 500


def fill_name_keys(apps: Apps, schema_editor: object) -> None:
    players = apps.get_model("players", "Player").objects
    named = players.filter(username__isnull=False).order_by("pk").only("username")
    batch = list(named[:BATCH])
    while batch:
        for player in batch:
            player.name_key = names.key_of(player.username)
        players.bulk_update(batch, ["name_key"])
        batch = list(named.filter(pk__gt=batch[-1].pk)[:BATCH])


class Migration(migrations.Migration):
    dependencies = [("players", "0004_directory_presence_and_reports")]

    operations = [migrations.RunPython(fill_name_keys, migrations.RunPython.noop)]
