"""The database itself refuses impossible rows."""

import pytest
from django.core.management import call_command
from django.db import IntegrityError, transaction
from django.db.models import F

from bergen_core.times import now
from games.models import Hand, Match, Move, Review, Seat, Totals
from harness.callers import ok
from harness.scenes import imported, practice, won_by
from players.models import Block, Player, Rating


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", "--check", "--dry-run")

    assert "No changes detected" in capsys.readouterr().out


def test_impossible_rows_are_refused(ada, bo, work):
    made = [ada.invite(bo), won_by(ada, bo), practice(ada)]
    made.append(imported(ada, ada.see(made[1], "record/")))
    won_by(ada, bo)
    won_by(bo, ada)
    ok(ada.get(f"matches/{made[1]['id']}/review/"), 202)
    ok(ada.request("PUT", "me/blocks/Bjørn/"), 204)
    work()
    active, finished, lesson, copy = (Match.objects.filter(pk=match["id"]) for match in made)
    seat = Seat.objects.filter(match__in=active, number=1)
    log = Move.objects.filter(match__in=finished)
    player = Player.objects.filter(username="Ada")
    impossible = [
        (active, {"status": "paused"}),
        (active, {"pool": "chess"}),
        (active, {"seat_count": 5}),
        (active, {"unrated_reason": "guest"}),
        (active, {"pool": None}),
        (active, {"visibility": "private"}),
        (active, {"turn_seconds": None}),
        (active, {"finished_at": now()}),
        (active, {"turn": None}),
        (active, {"turn": 2}),
        (active, {"seed": None}),
        (active, {"seed": finished.get().seed}),
        (finished, {"finished_at": None}),
        (finished, {"turn": 0}),
        (finished, {"deadline": now()}),
        (lesson, {"visibility": "public"}),
        (lesson, {"unrated_reason": "whim"}),
        (copy, {"visibility": "unlisted"}),
        (seat, {"number": 0}),
        (seat, {"number": 2}),
        (seat, {"player": player.get()}),
        (seat, {"level": "easy"}),
        (seat, {"kind": "cpu", "level": "easy"}),
        (seat, {"kind": "open", "player": None}),
        (seat, {"kind": "invite", "player": None, "status": "waiting"}),
        (seat, {"forfeit": "bored"}),
        (seat, {"place": 1}),
        (seat, {"rating_order": 9}),
        (Seat.objects.filter(rating_order=2), {"rating_order": 1}),
        (Hand.objects.all(), {"number": 0}),
        (Hand.objects.all(), {"reason": "out"}),
        (Hand.objects.all(), {"reason": "rain", "points": 1}),
        (log, {"seq": 1}),
        (log.filter(seq=1), {"seq": 0}),
        (log, {"kind": "shout"}),
        (log, {"actor": "ghost"}),
        (log.filter(kind="forfeit"), {"seat": None}),
        (log.filter(kind="forfeit"), {"kind": "rating"}),
        (Review.objects.all(), {"due_at": F("turn_at")}),
        (Totals.objects.all(), {"wins": -1}),
        (Totals.objects.filter(scope="all"), {"scope": "some"}),
        (player, {"folded_name": "bjørn"}),
        (player, {"folded_name": None}),
        (player, {"username": None, "folded_name": None}),
        (Block.objects.all(), {"blocked": F("blocker")}),
        (Rating.objects.all(), {"player": player.get()}),
        (Rating.objects.all(), {"sigma": 0}),
    ]

    for rows, changes in impossible:
        with pytest.raises(IntegrityError), transaction.atomic():  # noqa: PT012
            rows.update(**changes)
            pytest.fail(f"{rows.model.__name__} accepted {changes}")
