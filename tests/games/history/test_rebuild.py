import pytest
from django.core.management import call_command

from games.management.commands import rebuild
from games.models import Seat, Totals
from games.models.counters import COUNTERS
from harness.callers import PASSWORD, ok
from harness.scenes import imported, practice, resigned_to_cpu, won_by
from players import skill
from players.models import Rating
from tests.games.database import stored
from tests.games.random_matches import play_random_match


def everything_but_rating_ids():
    return stored() | {
        "Rating": sorted((row[1:] for row in Rating.objects.values_list()), key=repr)
    }


def test_rebuilding_arrives_at_what_the_live_path_stored(ada, bo, cy, work, rng, monkeypatch):
    for seats in (2, 3, 4):
        play_random_match(rng, [ada, bo, cy], work, seats)
    won_by(ada, bo, cy)
    for _ in range(10):
        resigned_to_cpu(bo)
    imported(ada, ada.see(ada.do(practice(ada), "resign"), "record/"))
    ada.invite(cy)
    ok(cy.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    work()
    # Its rating is still owed.
    won_by(ada, bo)
    live = everything_but_rating_ids()
    Seat.objects.filter(status="finished").update(
        **dict.fromkeys(COUNTERS, 7), in_stats=False, place=1, rating_order=None, rating_change=None
    )
    Totals.objects.update(wins=99)
    Rating.objects.all().delete()
    # Ratings come from the log, since the model may have changed.
    monkeypatch.setattr(skill, "updated", pytest.fail)

    call_command("rebuild")

    assert everything_but_rating_ids() == live


def test_an_import_may_be_deleted_while_it_runs(ada, bo, monkeypatch, capsys):
    imported(bo, ada.see(resigned_to_cpu(ada), "record/"))

    def progress(items, name, **_):
        if name == "matches":
            ok(bo.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
        return items

    monkeypatch.setattr(rebuild, "tqdm", progress)
    call_command("rebuild")

    assert "Rebuilt 2 matches" in capsys.readouterr().out
