"""Stored reviews, and the stats made of them, get today's `earned` and `luck`.

The scores that tournaments have counted are left as they are.
"""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import OuterRef, Subquery, Sum
from django.db.models.functions import Coalesce

from games import cpu, engine
from games.cpu.earning import Loss, earnings, results_of
from games.engine.storage import load_tiles
from games.models.log import ACTION_KINDS, action_of

# What the engine raises for a damaged log. One such match must not stop the upgrade.
DAMAGED = (engine.IllegalMove, LookupError, TypeError, ValueError)
BATCH = 200
SKILL_UNIT = 10**9
SEAT_FIELDS = ["earned", "judged_matches", "accuracy_sum", "earned_sum", "luck_sum"]


def correct_reviews(apps: Apps, schema_editor: object) -> None:
    reviews = apps.get_model("games", "Review").objects.filter(result__isnull=False)
    keys = list(reviews.exclude(result__contains='"lost"').values_list("pk", flat=True))
    with_seats = reviews.select_related("match").prefetch_related("match__seats")
    for first in range(0, len(keys), BATCH):
        for review in with_seats.filter(pk__in=keys[first : first + BATCH]):
            seats = sorted(review.match.seats.all(), key=lambda seat: seat.number)
            try:
                _correct(review.result, review.match, seats)
            except DAMAGED:
                # It counts as given up, and `bergen rebuild` queues it again.
                review.result = None
            else:
                for seat, figures in zip(seats, review.result["seats"], strict=True):
                    _recount(seat, figures)
            review.save(update_fields=["result"])


def add_up_again(apps: Apps, schema_editor: object) -> None:
    counted = apps.get_model("games", "Seat").objects.filter(
        player=OuterRef("player"), in_stats=True
    )
    for scope, seats in (("all", counted), ("public", counted.filter(visibility="public"))):
        sums = {
            name: Coalesce(Subquery(seats.values("player").annotate(n=Sum(name)).values("n")), 0)
            for name in ("earned_sum", "luck_sum")
        }
        apps.get_model("games", "Totals").objects.filter(scope=scope).update(**sums)


def fill_in_puzzles(apps: Apps, schema_editor: object) -> None:
    puzzles, tallies = (apps.get_model("games", name).objects for name in ("Puzzle", "PuzzleTally"))
    match = apps.get_model("games", "Match").objects.filter(pk=OuterRef("match"))
    undated = puzzles.filter(match__isnull=False, met_at=None)
    undated.update(met_at=Subquery(match.values("finished_at")))

    untallied = puzzles.filter(status="solved").exclude(player__in=tallies.values("player"))
    for player in list(untallied.values_list("player", flat=True).distinct()):
        answered = puzzles.filter(player=player, answer_number__gt=0).order_by("answer_number")
        tally, previous = tallies.model(player_id=player), 0
        for number, status in answered.values_list("answer_number", "status"):
            # A missing answer may have been a wrong one.
            run = tally.streak if number == previous + 1 else 0
            tally.streak, previous = run + 1 if status == "solved" else 0, number
            tally.solved += status == "solved"
            tally.best_streak = max(tally.best_streak, tally.streak)
        tally.save()


def _correct(result: dict[str, Any], match: Any, seats: list[Any]) -> None:
    """The stored choices are enough, but for a forfeit or a match that was played on."""
    results = [float(seat.place == 1) for seat in seats]
    forfeits = {}
    if match.practice_deals is not None or any(seat.forfeit for seat in seats):
        cpus = [seat.number for seat in seats if seat.kind == "cpu"]
        start = engine.new_match(engine.Rules(**match.options), seats=len(seats), cpus=cpus)
        deals = [load_tiles(hand.deal) for hand in match.hands.order_by("number")]
        log = list(match.log.filter(kind__in=ACTION_KINDS).order_by("seq"))
        actions = [action_of(entry.events) for entry in log]
        copied = [entry.seq for entry in log if entry.actor == "house"]
        if copied and match.practice_deals is not None:
            judged = cpu.review(start, deals, actions, len(copied))
            result["seats"] = [seat._asdict() for seat in judged.seats]
            result["choices"] = [one for one in result["choices"] if one["seq"] > copied[-1]]
            return
        results = results_of(start, engine.replay(start, deals, actions))
        forfeits = {entry.seat: entry.seq for entry in log if entry.kind == "forfeit"}
    losses = [Loss(one["seq"], one["seat"], one["loss"]) for one in result["choices"]]
    for stored, figures in zip(result["seats"], earnings(results, losses, forfeits), strict=True):
        stored |= figures._asdict()


def _recount(seat: Any, figures: dict[str, Any]) -> None:
    """A seat whose review has yet to be counted is left to the worker."""
    if seat.earned is None:
        return
    judged = int(figures["choices"] > 0)
    seat.earned, seat.judged_matches = figures["earned"], judged
    seat.accuracy_sum = judged * round(figures["accuracy"] * SKILL_UNIT)
    seat.earned_sum = judged * round(figures["earned_unbounded"] * SKILL_UNIT)
    seat.luck_sum = judged * round(figures["result"] * SKILL_UNIT) - seat.earned_sum
    seat.save(update_fields=SEAT_FIELDS)


class Migration(migrations.Migration):
    dependencies = [("games", "0011_origins_and_puzzle_tallies")]

    operations = [
        migrations.RunPython(correct_reviews, migrations.RunPython.noop),
        migrations.RunPython(add_up_again, migrations.RunPython.noop),
        migrations.RunPython(fill_in_puzzles, migrations.RunPython.noop),
    ]
