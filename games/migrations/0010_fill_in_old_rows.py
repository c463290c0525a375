from collections import Counter
from collections.abc import Iterator
from typing import Any

from django.apps.registry import Apps
from django.db import migrations

from games import cpu, engine
from games.engine.storage import load_tiles
from games.models.log import ACTION_KINDS, action_of
from games.records import RecordSeat
from games.records.record import digest_of

# What the engine raises for a damaged log. One such match must not stop the upgrade.
DAMAGED = (engine.IllegalMove, LookupError, TypeError, ValueError)


def fill_earned(apps: Apps, schema_editor: object) -> None:
    """A worker then counts each of these reviews, since its seats have not been considered."""
    reviews = apps.get_model("games", "Review").objects.filter(result__isnull=False)
    for review in _each(reviews.exclude(result__contains='"earned"')):
        match, seats = review.match, review.result["seats"]
        cpus = match.seats.filter(kind="cpu").values_list("number", flat=True)
        try:
            start = engine.new_match(engine.Rules(**match.options), seats=len(seats), cpus=cpus)
            earned = cpu.earned(start, *_played(match), [seat["luck"] for seat in seats])
        except DAMAGED:
            # It counts as given up, and `bergen rebuild` queues it again.
            review.result = None
        else:
            choices = Counter(choice["seat"] for choice in review.result["choices"])
            for number, seat in enumerate(seats):
                seat |= {"earned": earned[number], "choices": choices[number]}
        review.save(update_fields=["result"])


def fill_import_digests(apps: Apps, schema_editor: object) -> None:
    matches = apps.get_model("games", "Match").objects
    for match in _each(matches.filter(importer__isnull=False, import_digest=None)):
        seats = [RecordSeat(seat.label, seat.level) for seat in match.seats.order_by("number")]
        try:
            match.import_digest = digest_of(engine.Rules(**match.options), seats, *_played(match))
        except DAMAGED:
            continue
        match.save(update_fields=["import_digest"])


def unrate_tournaments_that_rate_nothing(apps: Apps, schema_editor: object) -> None:
    for tournament in _each(apps.get_model("games", "Tournament").objects.filter(rated=True)):
        has_preset = engine.Rules(**tournament.options).equal_preset(2)
        if tournament.visibility != "public" or not has_preset:
            tournament.rated = False
            tournament.save(update_fields=["rated"])


def _each(rows: Any) -> Iterator[Any]:
    for key in list(rows.values_list("pk", flat=True)):
        yield rows.get(pk=key)


def _played(match: Any) -> tuple[list[tuple[engine.Tile, ...]], list[engine.Action]]:
    deals = match.hands.order_by("number").values_list("deal", flat=True)
    log = match.log.filter(kind__in=ACTION_KINDS).order_by("seq").values_list("events", flat=True)
    return list(map(load_tiles, deals)), list(map(action_of, log))


class Migration(migrations.Migration):
    dependencies = [("games", "0009_absences_and_leavers")]

    operations = [
        migrations.RunPython(fill_earned, migrations.RunPython.noop),
        migrations.RunPython(fill_import_digests, migrations.RunPython.noop),
        migrations.RunPython(unrate_tournaments_that_rate_nothing, migrations.RunPython.noop),
    ]
