"""Tournaments on real processes."""

import sys
import time
from functools import partial

import pytest

from harness.callers import Caller
from harness.processes import Process, Service, eventually
from harness.streams import at_once
from harness.tournaments import Event
from tests.releases.frozen import Release

RELEASED_BOT = Release("1.0.0").read("bot.py")
PATIENCE = 120
# A first move has over half a minute, which is too long to sit out.
USE_UP_THE_CLOCK = """
from django.db.models import F
from games.models import Match
Match.objects.filter(pk="{id}").update(deadline=F("waiting_since"))
"""


@pytest.fixture
def parts(postgres, redis_server, tmp_path):
    """Two web processes. Each has workers and a sweep, so every round is there for both to deal."""
    env = {"DATABASE_URL": postgres.migrated_database(), "REDIS_URL": redis_server.url}
    with Service(tmp_path, **env) as first, Service(tmp_path, **env) as second:
        yield [first, second]


def make_moves(people):
    for person in people:
        for match in person.read("me/inbox/", include="position")["your_turn"]:
            response = person.send(match, "moves", match["you"]["legal_moves"][0])
            assert response.status_code in (200, 503), response.text


def test_ten_finish_with_a_no_show_a_late_entrant_and_kill_9(parts, tmp_path):
    doors = [Caller.at(web.url) for web in parts]
    organiser, bot, no_show = doors[0].sign_up(), doors[-1].sign_up(bot=True), doors[0].guest()
    late, *people = [doors[number % len(doors)].guest() for number in range(7)]
    terms = {"rounds": 3, "scoring": "earned", "rules": {"target": 3}, "turn_seconds": 600}
    event = Event(organiser, cpus=["easy"], bots=True, break_seconds=2, **terms)
    event.enter(bot, *people).do(no_show, "join")

    def play_until(is_reached):
        eventually(lambda: make_moves([late, *people]) or is_reached(), PATIENCE, pause=0.1)

    (tmp_path / "bot.py").write_bytes(RELEASED_BOT)
    command = [sys.executable, tmp_path / "bot.py", bot.token, parts[-1].url]
    with Process(command, tmp_path / "bot.log") as playing_bot:
        starts = at_once([partial(event.send, organiser.through(door), "start") for door in doors])
        assert {response.status_code for response in starts} <= {200, 503}
        eventually(lambda: event.see()["round"])
        assert event.enter(late).see()["entrant_count"] == 10

        # The no-show may have drawn the bye, and is then found out a round later.
        play_until(lambda: no_show.read("me/inbox/")["your_turn"])
        # Their opponent must have been seen waiting, or would be taken for absent too.
        seen_by = time.monotonic() + 4
        play_until(lambda: time.monotonic() > seen_by)
        parts[0].output_of("shell", "-c", USE_UP_THE_CLOCK.format(**event.match_of(no_show)))
        play_until(lambda: event.see()["next_round_at"])

        for part in parts:
            part.kill()
        for part in parts:
            part.start(wait=False)
        eventually(lambda: all(part.is_ready() for part in parts), PATIENCE)
        play_until(lambda: event.see()["status"] == "finished")
        assert playing_bot.log == ""

    assert event.see()["round"] == 3
    event.check_against_its_matches()
    assert [row["username"] for row in event.see()["standings"] if row["withdrawn"]] == [
        no_show.username
    ]
    assert event.standing_of(late)["matches"] >= 1
    bots_matches = event.matches(player=bot.username)
    assert len(bots_matches) >= 2
    assert not any(seat["bot"] and seat["forfeit"] for one in bots_matches for seat in one["seats"])
    parts[0].output_of("check-history")
