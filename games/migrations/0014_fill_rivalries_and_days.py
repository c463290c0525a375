from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import OuterRef, Q, Subquery

from bergen_core.times import now
from games.models.days import days_of, settled_before
from games.models.hand_results import hands_in, packed_results
from games.models.rivalry import rivalries_from

BATCH = 200


def fill_presets(apps: Apps, schema_editor: object) -> None:
    match = apps.get_model("games", "Match").objects.filter(pk=OuterRef("match"))
    seats = apps.get_model("games", "Seat").objects.filter(preset="")
    seats.update(preset=Subquery(match.values("preset")))


def fill_hand_results(apps: Apps, schema_editor: object) -> None:
    seats = apps.get_model("games", "Seat").objects
    is_start_or_end = Q(kind="deal") | Q(events__contains='"hand_ended"')
    log = apps.get_model("games", "Move").objects.filter(is_start_or_end).order_by("seq")
    for match_ids in _batches(seats.filter(status="finished", hand_results=None), "match"):
        logs = defaultdict(list)
        for match_id, events in log.filter(match__in=match_ids).values_list("match", "events"):
            logs[match_id].append(events)
        batch = list(seats.filter(match__in=match_ids).only("match", "number", "hand_results"))
        for seat in batch:
            # One damaged log must not stop the upgrade. `bergen check-history` names it.
            with suppress(LookupError, TypeError, ValueError):
                seat.hand_results = packed_results(hands_in(logs[seat.match_id]), seat.number)
        seats.bulk_update(batch, ["hand_results"])


def count_rivalries(apps: Apps, schema_editor: object) -> None:
    seats = apps.get_model("games", "Seat").objects.filter(player__isnull=False)
    model = apps.get_model("games", "Rivalry")
    model.objects.all().delete()
    for player_ids in _batches(seats, "player"):
        _store(model, rivalries_from(seats.filter(player__in=player_ids)))


def count_days(apps: Apps, schema_editor: object) -> None:
    past = apps.get_model("games", "Match").objects.filter(finished_at__lt=settled_before(now()))
    model = apps.get_model("games", "Day")
    model.objects.all().delete()
    _store(model, days_of(past))


def _batches(rows: Any, column: str) -> Iterator[list[Any]]:
    keys = list(rows.values_list(column, flat=True).distinct())
    for start in range(0, len(keys), BATCH):
        yield keys[start : start + BATCH]


def _store(model: Any, rows: list[Any]) -> None:
    """Rows of today's model, in the columns that it had at this migration."""
    columns = [field.attname for field in model._meta.concrete_fields]
    model.objects.bulk_create(
        (model(**{name: getattr(row, name) for name in columns}) for row in rows), BATCH
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0013_rivalries_and_days")]

    operations = [
        migrations.RunPython(fill_presets, migrations.RunPython.noop),
        migrations.RunPython(fill_hand_results, migrations.RunPython.noop),
        migrations.RunPython(count_rivalries, migrations.RunPython.noop),
        migrations.RunPython(count_days, migrations.RunPython.noop),
    ]
