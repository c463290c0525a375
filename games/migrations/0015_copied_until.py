from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models import OuterRef, Subquery


def fill_copied_until(apps: Apps, schema_editor: object) -> None:
    """In a practice match, the only moves that the house makes are copied ones."""
    log = apps.get_model("games", "Move").objects
    copied = log.filter(match=OuterRef("pk"), kind="move", actor="house").order_by("-seq")
    matches = apps.get_model("games", "Match").objects
    unmarked = matches.filter(practice_deals__isnull=False, copied_until=None)
    unmarked.update(copied_until=Subquery(copied.values("seq")[:1]))


class Migration(migrations.Migration):
    dependencies = [("games", "0014_fill_rivalries_and_days")]

    operations = [
        migrations.AddField(
            model_name="match", name="copied_until", field=models.PositiveIntegerField(null=True)
        ),
        migrations.RunPython(fill_copied_until, migrations.RunPython.noop),
    ]
