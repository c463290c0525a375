"""The promises, each checked after the run against what the clients saw."""

import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.faults.journal import Attempt, Journal, Json, Played
from benchmarks.faults.plan import Fault
from benchmarks.faults.run import PATIENCE_SECONDS, Run
from benchmarks.faults.sockets import Listener
from benchmarks.faults.tournaments import rounds_and_faults
from bergen_core.db.deadlines import SILENCE_SECONDS
from harness.scenes import every_page

Stored = list[tuple[Played, Json]]

_FIRST_RATING = 1500
_ALL_KINDS = {"move", "lobby", "read", "wait"}


class Finding(NamedTuple):
    promise: str
    is_kept: bool
    figures: str

    def __str__(self) -> str:
        return f"{'ok  ' if self.is_kept else 'FAIL'} {self.promise}: {self.figures}"


def findings(run: Run, quick_seconds: float) -> Iterator[Finding]:
    journal = run.journal
    yield (recovery := _recovery(journal))
    if not recovery.is_kept:
        run.stop_listening()
        return
    stored = [(played, _settled(run, played)) for played in journal.matches]
    yield _nothing_stuck(run, stored)
    yield _moves_kept(run, stored)
    checked = run.deployment.web.run("check-history")
    said = (checked.stdout + checked.stderr).strip()
    yield Finding("check-history is clean", checked.returncode == 0, said)
    yield _rated_once(run, stored)
    yield _clocks_fair(stored)
    yield _all_notified(run, stored)
    yield _sockets_whole(run)
    yield _rounds_whole(run)
    yield _club_whole(run)
    yield _no_surprises(journal)
    if echo := run.deployment.echo:
        suffered = {fault for window in journal.windows for fault in window.faults}
        for verb, state, kinds, most_seconds in (
            ("kill", "down", _ALL_KINDS, quick_seconds),
            ("read-only", "read-only", {"move", "lobby"}, quick_seconds),
            ("freeze", "frozen", _ALL_KINDS, SILENCE_SECONDS + quick_seconds),
        ):
            if (fault := Fault(verb, "postgres")) in suffered:
                yield _refusals(journal, fault, state, kinds, most_seconds)
        yield _moves_without_redis(journal, quick_seconds)
        yield Finding("tasks were delivered twice", echo.repeated > 0, f"{echo.repeated} tasks")


def _settled(run: Run, played: Played) -> Json:
    """The match with all its events, after allowing a last rating time to arrive."""
    ends = time.monotonic() + PATIENCE_SECONDS
    while True:
        match: Json = run.anyone.read(f"matches/{played.id}/", after=0)
        is_owed = match["rated"] and match["events"][-1]["type"] == "match_ended"
        if not is_owed or time.monotonic() > ends:
            return match
        time.sleep(0.2)


def _recovery(journal: Journal) -> Finding:
    seconds = [one.resumed_at - one.mended_at for one in journal.windows if one.resumed_at]
    figures = f"{len(seconds)} of {len(journal.windows)} outages, {_spread(seconds)}"
    return Finding("play resumed by itself", len(seconds) == len(journal.windows), figures)


def _nothing_stuck(run: Run, stored: Stored) -> Finding:
    done = sum(played.was_seen_out and match["status"] == "finished" for played, match in stored)
    # A request to create a match that took effect twice would have left one of these.
    left = [run.anyone.read("matches/", status=status) for status in ("waiting", "active")]
    is_kept = done == len(stored) and not any(page["results"] for page in left)
    return Finding("no match is stuck", is_kept, f"{done} of {len(stored)} finished")


def _moves_kept(run: Run, stored: Stored) -> Finding:
    differing = by_cpus = 0
    for played, match in stored:
        if match["status"] == "finished":
            logged = run.anyone.see(match, "record/")["moves"]
            moves = [(move["seat"], move["type"], move.get("tile")) for move in logged]
            cpus = {seat["seat"] for seat in match["seats"] if seat["kind"] == "cpu"}
            by_people = [move for move in moves if move[0] not in cpus and move[1] != "forfeit"]
            differing += by_people != played.moves
            by_cpus += sum(move[0] in cpus for move in moves)
    replayed = sum(one.was_replayed for one in run.journal.attempts if one.kind == "move")
    return Finding(
        "every acknowledged move is in the log once",
        differing == 0 and run.journal.move_count > 0,
        f"{run.journal.move_count} moves ({replayed} saved before their answer was lost) "
        f"and {by_cpus} by CPUs; {differing} matches differ",
    )


def _rated_once(run: Run, stored: Stored) -> Finding:
    rated = [match for _, match in stored if match["rated"] and match["result"]]
    counts, changes, wrong = Counter[tuple[str, str]](), Counter[tuple[str, str]](), 0
    for match in rated:
        wrong += [event["type"] for event in match["events"]].count("ratings_updated") != 1
        for seat in match["seats"]:
            # A win by forfeit in the first hand is not counted for the winner.
            is_walkover = match["result"]["reason"] == "forfeit" and match["hand"]["number"] == 1
            counts[seat["username"], match["pool"]] += bool(seat["forfeit"]) or not is_walkover
            changes[seat["username"], match["pool"]] += seat["rating_change"] or 0
    for player in run.players:
        for pool, rating in player.read("me/")["ratings"].items():
            key = player.username, pool
            shown = (rating["matches"], rating["rating"]) if rating else (0, _FIRST_RATING)
            wrong += shown != (counts[key], _FIRST_RATING + changes[key])
    figures = f"{len(rated)} matches; {wrong} matches or ratings differ"
    return Finding("each rated match was rated once", bool(rated) and not wrong, figures)


def _clocks_fair(stored: Stored) -> Finding:
    outcomes = Counter(
        (played.was_abandoned, any(seat["forfeit"] == "timeout" for seat in match["seats"]))
        for played, match in stored
    )
    unfair, fair, missed = outcomes[False, True], outcomes[True, True], outcomes[True, False]
    return Finding(
        "nobody lost on time because of an outage",
        fair > 0 and unfair == missed == 0,
        f"{unfair} did; {fair} of {fair + missed} who walked away did lose",
    )


def _all_notified(run: Run, stored: Stored) -> Finding:
    """Of starts and ends, since a turn that is over is rightly not told."""
    ids = {player.username: player.player["id"] for player in run.subscribers}
    owed = {
        (kind, ids[seat["username"]], match["id"])
        for _, match in stored
        for seat in match["seats"]
        for kind in ("match_started", "match_ended")
        if seat["username"] in ids
    }
    ends = time.monotonic() + PATIENCE_SECONDS
    while (lost := owed - _told(run).keys()) and time.monotonic() < ends:
        time.sleep(0.2)
    tries = [webhook_ids for news, webhook_ids in _told(run).items() if news in owed]
    doubles = [webhook_ids for webhook_ids in tries if len(webhook_ids) > 1]
    renamed = sum(len(set(webhook_ids)) > 1 for webhook_ids in doubles)
    return Finding(
        "no notification was lost",
        bool(owed) and not lost and not renamed,
        f"{len(tries)} of {len(owed)} starts and ends arrived; {len(doubles)} more than once, "
        f"{renamed} of them with a new id",
    )


def _sockets_whole(run: Run) -> Finding:
    ends = time.monotonic() + PATIENCE_SECONDS
    while (differing := sum(map(_differences, run.listeners))) and time.monotonic() < ends:
        time.sleep(1)
    run.stop_listening()
    events = sum(len(events) for one in run.listeners for events in one.events.values())
    news = sum(len(one.news) for one in run.listeners)
    connections = sum(one.connections for one in run.listeners)
    return Finding(
        "no event or news item on a socket was lost, doubled or out of order",
        events > 0 and news > 0 and not differing,
        f"{events} events and {news} items on {connections} connections; {differing} lists differ",
    )


def _differences(listener: Listener) -> int:
    player = listener.player
    differing = listener.news != every_page(player, "me/news/", after=0, limit=100)
    for match_id, version in list(listener.first_versions.items()):
        logged = player.read(f"matches/{match_id}/events/", after=version)["results"]
        differing += listener.events[match_id] != logged
    return differing


def _told(run: Run) -> dict[tuple[str, str, str], list[str]]:
    """The `webhook-id` of each delivery, by its type, player and match."""
    told = defaultdict(list)
    for delivery in list(run.deployment.receiver.deliveries):
        news = delivery.json
        about = (news["type"], news["data"]["player_id"], news["data"]["match_id"])
        told[about].append(delivery.headers["webhook-id"])
    return told


def _rounds_whole(run: Run) -> Finding:
    checked = [rounds_and_faults(run.anyone, key) for key in run.journal.tournament_ids]
    rounds, faulty = sum(dealt for dealt, _ in checked), sum(bool(wrong) for _, wrong in checked)
    figures = f"{rounds} rounds of {len(checked)} tournaments; {faulty} tournaments differ"
    return Finding("no tournament's round is lost or doubled", rounds > 0 and not faulty, figures)


def _club_whole(run: Run) -> Finding:
    differing = run.club.faults(run.members)
    promise = "the club's members, news and standings agree with what was played"
    return Finding(promise, not differing, f"{differing} of the three differ")


def _no_surprises(journal: Journal) -> Finding:
    statuses = Counter(str(attempt.status or "none") for attempt in journal.attempts)
    is_kept = not journal.surprises and statuses.keys() <= {"200", "201", "202", "503", "none"}
    figures = ", ".join(f"{status}: {count}" for status, count in sorted(statuses.items()))
    return Finding("no other error", is_kept, "; ".join([figures, *journal.surprises[:3]]))


def _refusals(
    journal: Journal, fault: Fault, state: str, kinds: set[str], most_seconds: float
) -> Finding:
    seconds, wrong = [], 0
    for attempt, mended_at in _during(journal, {fault}, unless={"web"}):
        is_refusal = attempt.status == 503 and attempt.has_retry_after
        # One sent at the last moment may find the database back, and then rightly be served.
        is_late = attempt.began >= mended_at - most_seconds
        was_served = not is_refusal or _was_held_into_next_outage(attempt, journal)
        if attempt.kind in kinds and not (is_late and was_served):
            wrong += not is_refusal
            seconds.append(attempt.seconds)
    return Finding(
        f"a 503 with Retry-After within {most_seconds:g} s while PostgreSQL was {state}",
        bool(seconds) and not wrong and max(seconds) < most_seconds,
        f"{len(seconds) - wrong} of {len(seconds)} requests, {_spread(seconds)}",
    )


def _was_held_into_next_outage(attempt: Attempt, journal: Journal) -> bool:
    ended = attempt.began + attempt.seconds
    starts = (window.broken_at for window in journal.windows)
    return attempt.kind == "wait" and any(attempt.began < start < ended for start in starts)


def _moves_without_redis(journal: Journal, quick_seconds: float) -> Finding:
    faults = {Fault("kill", "redis"), Fault("freeze", "redis")}
    # A frozen worker may hold a player's row, for which the move that ends their match must wait.
    attempts = _during(journal, faults, unless={"web", "postgres", "worker"})
    moves = [attempt for attempt, _ in attempts if attempt.kind == "move"]
    accepted = [move for move in moves if move.status == 200]
    quick = sum(move.seconds < quick_seconds for move in accepted)
    return Finding(
        f"moves accepted within {quick_seconds:g} s while Redis was down or frozen",
        0 < quick == len(moves),
        f"{quick} of {len(moves)} moves, and {len(accepted) - quick} later; "
        f"{_spread([move.seconds for move in moves])}",
    )


def _during(
    journal: Journal, faults: set[Fault], unless: set[str]
) -> Iterator[tuple[Attempt, float]]:
    for window in journal.windows:
        if faults.intersection(window.faults) and not unless & window.parts:
            for attempt in journal.attempts:
                if window.broken_at < attempt.began < window.mended_at:
                    yield attempt, window.mended_at


def _spread(seconds: list[float]) -> str:
    if not seconds:
        return "none timed"
    return f"median {statistics.median(seconds):.3f} s, slowest {max(seconds):.3f} s"
