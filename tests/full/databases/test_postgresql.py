"""A running service, through PgBouncer, while things are done to its PostgreSQL."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import psycopg

from bergen_core.db import deadlines
from games.play.services.actions import FIRST_MOVE_BONUS_SECONDS
from harness.callers import Caller, ok, play_out, refused
from harness.processes import Service, eventually, frozen
from harness.scenes import move, of_seats, practice

HOLD_ROW = "SELECT 1 FROM games_match WHERE id = %s FOR UPDATE"


def is_unavailable(response):
    return refused(response, 503, "unavailable") and "Retry-After" in response.headers


def cpu_replies(player):
    match = move(player, practice(player), "1-1")
    return player.see(match, after=match["version"], wait=30)["version"] > match["version"]


def end_clock(operator, match, in_seconds):
    operator.execute(
        "UPDATE games_match SET deadline = now() + %s WHERE id = %s",
        [timedelta(seconds=in_seconds), match["id"]],
    )


def test_a_rated_match_is_played_reviewed_checked_and_dumped(pooled, visitor):
    ada, bo = visitor.sign_up(), visitor.sign_up()
    match = play_out(ada.invite(bo, rules={"preset": "short"}), [ada, bo])

    eventually(lambda: None not in of_seats(ada.see(match), "rating_change"))
    eventually(lambda: ada.get(f"matches/{match['id']}/review/").status_code == 200)
    pooled.output_of("rebuild")
    assert match["id"] in pooled.output_of("dumpdata", "players", "games")
    assert '"level":"error"' not in pooled.log


def test_simultaneous_quick_matches_pair_up_whatever_the_default_isolation(visitor):
    guests = [visitor.guest() for _ in range(8)]

    with ThreadPoolExecutor(len(guests)) as callers:
        answers = list(callers.map(lambda guest: guest.post("matches/quick/", {}), guests))

    assert sorted(answer.status_code for answer in answers) == [200] * 4 + [201] * 4


def test_it_outlives_a_change_to_a_columns_type(visitor, operator):
    ada = visitor.guest()
    match = practice(ada, visitor.guest())
    before = [ada.see(match) for _ in range(8)]

    operator.execute("ALTER TABLE games_match ALTER COLUMN version TYPE bigint")

    assert [ada.see(match)["version"] for _ in before] == [match["version"]] * len(before)
    assert move(ada, match, "1-1")["turn"] == 1


def test_a_held_row_stops_no_other_match_and_loses_nobody_the_game(visitor, operator):
    ada, bo = visitor.guest(), visitor.guest()
    held, abandoned = practice(ada, bo), practice(ada, bo)
    end_clock(operator, held, in_seconds=1)
    end_clock(operator, abandoned, in_seconds=1.5)

    with operator.transaction():
        operator.execute(HOLD_ROW, [held["id"]])
        assert is_unavailable(ada.send(held, "moves", {"tile": "1-1"}))
        assert cpu_replies(visitor.guest())
        eventually(lambda: ada.see(abandoned)["status"] == "finished")
    # A client that heeds Retry-After lets a sweep go by.
    time.sleep(1.2)

    assert of_seats(move(ada, held, "1-1"), "forfeit") == [None, None]


def test_a_move_that_waited_for_a_lock_takes_no_time_from_the_opponent(visitor, operator):
    ada, bo = visitor.guest(), visitor.guest()
    match = practice(ada, bo, turn_seconds=5)

    with ThreadPoolExecutor() as client:
        with operator.transaction():
            operator.execute(HOLD_ROW, [match["id"]])
            moved = client.submit(move, ada, match, "1-1")
            waits = "SELECT 1 FROM pg_locks WHERE NOT granted"
            eventually(lambda: operator.execute(waits).fetchone())
            time.sleep(0.2)
            (released_at,) = operator.execute("SELECT clock_timestamp()").fetchone()
        allowed = datetime.fromisoformat(moved.result()["deadline"]) - released_at

    assert allowed.total_seconds() > 5 + FIRST_MOVE_BONUS_SECONDS - 0.01


def test_a_locked_table_stops_the_clocks_but_cuts_off_no_command(pooled, visitor, operator):
    ada = visitor.guest()
    match = practice(ada, visitor.guest())
    end_clock(operator, match, in_seconds=3)
    command_waits = """
        SELECT 1 FROM pg_stat_activity
        WHERE wait_event_type = 'Lock' AND clock_timestamp() - query_start > %s
    """

    with ThreadPoolExecutor() as shell:
        with operator.transaction():
            operator.execute("LOCK games_move")
            dump = shell.submit(pooled.output_of, "dumpdata", "games.Move")
            assert is_unavailable(ada.send(match, "moves", {"tile": "1-1"}))
            too_long = timedelta(seconds=deadlines.SILENCE_SECONDS + 0.2)
            eventually(
                lambda: (
                    operator.execute("SELECT pg_stat_clear_snapshot()")
                    and operator.execute(command_waits, [too_long]).fetchone()
                ),
                60,
            )
        eventually(lambda: ada.see(match)["deadline"] > datetime.now(UTC).isoformat())
        assert move(ada, match, "1-1")["status"] == "active"
        assert match["id"] in dump.result()


def test_a_frozen_server_gives_503s_within_seconds(own_postgres, pooled, visitor):
    ada = visitor.guest()
    match = practice(ada, visitor.guest())

    with frozen(own_postgres), ThreadPoolExecutor(20) as clients:
        # Were they to wait their turns for the silence, or for good, these would time out.
        patience = 3 * deadlines.SILENCE_SECONDS
        path = f"matches/{match['id']}/"
        answers = clients.map(lambda _: ada.request("GET", path, timeout=patience), range(20))
        assert all(map(is_unavailable, answers))
        ok(visitor.get(f"{pooled.url}/healthz"))

    # For a second after a silence, a thread that lost its connection does not make another.
    time.sleep(1.1)
    assert move(ada, match, "1-1")["turn"] == 1


def test_a_process_frozen_in_its_sweep_stops_no_other(pooled, visitor, operator, tmp_path):
    ada = visitor.guest()
    match = practice(ada, visitor.guest())
    sweeping = """
        SELECT 1 FROM pg_locks JOIN pg_stat_activity USING (pid)
        WHERE locktype = 'advisory' AND application_name = 'second'
    """
    url = f"{pooled.env['DATABASE_URL']}?application_name=second"

    with Service(tmp_path, DATABASE_URL=url) as second:
        ends = time.monotonic() + 60
        while time.monotonic() < ends:
            if operator.execute(sweeping).fetchone():
                second.send(signal.SIGSTOP)
                time.sleep(0.05)
                if operator.execute(sweeping).fetchone():
                    break
                second.send(signal.SIGCONT)
        end_clock(operator, match, in_seconds=-60)

        assert cpu_replies(visitor.guest())
        eventually(lambda: "stuck in its sweep" in pooled.log)
        eventually(lambda: ada.see(match)["status"] == "finished")


def test_read_only_is_a_503_that_ends_by_itself(own_postgres, tmp_path):
    url = own_postgres.new_database()
    name = url.rpartition("/")[2]
    with (
        Service(tmp_path, DATABASE_URL=url) as service,
        psycopg.connect(own_postgres.url(), autocommit=True) as admin,
    ):
        visitor, readyz = Caller.at(service.url), f"{service.url}/readyz"
        ada = visitor.guest()
        match = practice(ada, visitor.guest())

        # Only new sessions heed this, and they go on doing so when it has been reset.
        admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        admin.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s",
            [name],
        )
        assert is_unavailable(ada.send(match, "moves", {"tile": "1-1"}))
        assert is_unavailable(visitor.post("guests/"))
        eventually(lambda: visitor.get(readyz).status_code == 503)
        assert all(ada.see(match) for _ in range(8))

        admin.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
        eventually(lambda: all(visitor.post("guests/").is_success for _ in range(8)))
        eventually(lambda: visitor.get(readyz).json()["status"] == "ok")
        assert cpu_replies(ada)
        assert '"status":500' not in service.log
