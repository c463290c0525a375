import pytest
from django.core.management import CommandError, call_command
from django.db.models import F

from bergen_core.times import now
from games.history.services import audit
from games.lobby.services import seating
from games.models import Hand, Match, Move, Seat
from harness.callers import PASSWORD, ok
from harness.scenes import DEAL, OPEN, imported, move, played, practice, resigned_to_cpu, won_by
from tests.games.database import undone_afterwards
from tests.games.random_matches import play_random_match


def test_every_kind_of_match_agrees_with_its_log(ada, bo, cy, work, rng, monkeypatch, capsys):
    monkeypatch.setattr(audit, "BATCH", 4)
    for seats in (2, 3, 4):
        play_random_match(rng, [ada, bo, cy], work, seats)
    waiting = bo.do(ada.create(opponents=[OPEN, OPEN]), "join")
    bo.do(waiting, "leave")
    ada.do(ada.create(opponents=[OPEN]), "leave")
    move(ada, practice(ada), "1-1")
    cy.do(ada.invite(bo, cy), "resign")
    seating.call_off(ada.invite(bo)["id"])
    imported(cy, ada.see(won_by(ada, bo), "record/"))

    call_command("check-history")

    assert "Checked 10 matches: all agree" in capsys.readouterr().out


def edit(rows, field, change):
    row = rows.first()
    change(getattr(row, field))
    row.save()


def swap_last_two(deal):
    deal[-2:] = deal[-1], deal[-2]


def test_tampering_is_caught_and_the_other_matches_are_still_checked(ada, bo, work, capsys):
    made = {"full": played(ada, bo), "rated": won_by(ada, bo), "lesson": practice(ada)}
    work()
    full, rated, lesson = (match["id"] for match in made.values())
    match, seats = Match.objects.filter(pk=full), Seat.objects.filter(match=full)
    hands, moves = Hand.objects.filter(match=full), Move.objects.filter(match=full, kind="move")
    tamperings = [
        (full, lambda: edit(match, "snapshot", lambda s: s["state"].update(scores=[9, 9]))),
        (full, lambda: match.update(version=F("version") + 1)),
        (full, lambda: match.update(seed="00" * 32)),
        (full, lambda: match.update(due_at=now())),
        (full, lambda: edit(match, "options", lambda options: options.update(target=9))),
        (full, lambda: edit(moves, "events", lambda events: events[0].update(points=5))),
        (full, lambda: edit(moves, "events", lambda events: events[0].update(tile="7-7"))),
        (full, lambda: moves.first().delete()),
        (full, lambda: edit(hands, "deal", swap_last_two)),
        (full, lambda: hands.update(deal=["no tile"])),
        (full, lambda: hands.update(points=4)),
        (full, hands.delete),
        (full, lambda: seats.update(place=1)),
        (full, lambda: seats.update(entropy="x")),
        (full, seats.delete),
        (rated, lambda: Seat.objects.filter(match=rated).update(rating_change=400)),
        (lesson, lambda: Seat.objects.filter(match=lesson).update(visibility="public")),
        (lesson, lambda: edit(Hand.objects.filter(match=lesson), "deal", swap_last_two)),
        (lesson, lambda: Match.objects.filter(pk=lesson).update(turn=1)),
    ]

    for match_id, tamper in tamperings:
        with undone_afterwards():
            tamper()
            with pytest.raises(CommandError, match="1 of 3 matches differ"):
                call_command("check-history")
        reported, _, faults = capsys.readouterr().out.partition(": ")
        assert reported == match_id
        assert not any(tile in faults for tile in DEAL)


def test_an_import_may_be_deleted_while_it_runs(ada, bo, monkeypatch, capsys):
    imported(bo, ada.see(resigned_to_cpu(ada), "record/"))
    load = audit.tables.load

    def load_too_late(match_id):
        bo.request("DELETE", "me/", {"current_password": PASSWORD})
        return load(match_id)

    monkeypatch.setattr(audit.tables, "load", load_too_late)
    call_command("check-history")

    assert "Checked 2 matches: all agree" in capsys.readouterr().out
    ok(bo.get("me/"), 401)
