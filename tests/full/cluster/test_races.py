"""Simultaneous requests, spread over two web processes on PostgreSQL."""

from collections import Counter
from functools import partial

import psycopg
import pytest

from harness.callers import PASSWORD, Caller, ok
from harness.clubs import Society
from harness.processes import eventually
from harness.streams import at_once
from harness.tournaments import Event

ROUNDS = range(4)


@pytest.fixture
def doors(cluster):
    """Six callers with connections of their own, already open."""
    callers = [Caller.at(cluster[number % 2].url) for number in range(6)]
    for caller in callers:
        caller.read("rules/")
    return callers


@pytest.fixture
def people(doors):
    return [door.sign_up() for door in doors]


def outcomes(responses):
    return Counter(response.json().get("code", response.status_code) for response in responses)


def event_types(caller, match):
    return Counter(event["type"] for event in caller.see(match, "events")["results"])


def rated(caller, match):
    return eventually(lambda: event_types(caller, match)["ratings_updated"])


@pytest.mark.parametrize("with_key", [False, True])
def test_six_copies_of_a_move_apply_once(doors, people, with_key):
    for _ in ROUNDS:
        match = people[0].invite(people[1])
        mover = people[match["turn"]]
        (move,) = mover.see(match)["you"]["legal_moves"]
        headers = {"Idempotency-Key": match["id"]} if with_key else {}
        answers = at_once(
            [partial(mover.through(d).send, match, "moves", move, headers=headers) for d in doors]
        )
        assert outcomes(answers) == ({200: 6} if with_key else {200: 1, "stale_version": 5})
        assert sum("Idempotent-Replayed" in a.headers for a in answers) == (5 if with_key else 0)
        assert event_types(mover, match)["played"] == 1


def test_six_copies_of_a_new_match_with_one_key_make_one(doors, people):
    key = {"Idempotency-Key": "once"}
    answers = at_once([partial(people[0].through(d).post, "matches/", headers=key) for d in doors])
    assert len({ok(answer, 201)["id"] for answer in answers}) == 1


def test_two_seats_resigning_at_once_end_and_rate_the_match_once(people):
    ada, bo = people[:2]
    for _ in ROUNDS:
        match = ada.invite(bo)
        answers = at_once([partial(person.send, match, "resign") for person in (ada, bo)])
        assert outcomes(answers) == {200: 1, "match_not_active": 1}
        rated(ada, match)
        types = event_types(ada, match)
        assert (types["forfeited"], types["match_ended"], types["ratings_updated"]) == (1, 1, 1)
    # Each counts only for whoever resigned, since the other had a walkover.
    ratings = [person.read("me/")["ratings"]["duel"] for person in (ada, bo)]
    assert sum(rating["matches"] for rating in ratings if rating) == len(ROUNDS)


def test_matches_that_end_at_once_all_count(doors, people):
    ada, bo = people[:2]
    matches = [(ada.invite(bo), bo.invite(ada))[n % 2] for n in range(6)]
    ends = [partial(ada.through(d).do, m, "resign") for d, m in zip(doors, matches, strict=True)]
    at_once(ends)
    for match in matches:
        rated(ada, match)
    history = ada.read(f"players/{ada.username}/ratings/")["results"]
    assert len(history) == len(matches)
    assert history[0]["rating"] == 1500 + sum(entry["change"] for entry in history)
    assert bo.read(f"players/{bo.username}/stats/")["streak"] == {"current": 6, "best": 6}


def test_five_players_racing_for_one_seat_seat_one(people):
    for _ in ROUNDS:
        match = people[0].create(opponents=[{"kind": "open"}])
        answers = at_once([partial(person.send, match, "join") for person in people[1:]])
        assert outcomes(answers) == {200: 1, "match_not_waiting": 4}


def test_six_asking_for_a_quick_match_at_once_make_three(people):
    for _ in ROUNDS:
        answers = at_once([partial(person.post, "matches/quick/") for person in people])
        assert outcomes(answers) == {201: 3, 200: 3}
        assert list(Counter(answer.json()["id"] for answer in answers).values()) == [2, 2, 2]


def test_both_asking_for_a_rematch_at_once_make_one(people):
    ada, bo = people[:2]
    match = ada.invite(bo)
    for _ in ROUNDS:
        ada.do(match, "resign")
        answers = at_once([partial(person.send, match, "rematch") for person in (ada, bo)])
        assert outcomes(answers) == {201: 1, 200: 1}
        assert {answer.json()["id"] for answer in answers} == {ada.see(match)["rematch_id"]}
        match = answers[0].json()


def test_simultaneous_new_matches_never_share_a_seed(doors, people):
    ada = people[0]
    for _ in ROUNDS:
        promised = ada.read("me/next-commitment/")["commitment"]
        matches = at_once([ada.through(door).create for door in doors])
        commitments = Counter(match["fairness"]["commitment"] for match in matches)
        assert (len(commitments), commitments[promised]) == (6, 1)


def test_a_move_racing_its_timeout_gives_one_outcome(cluster, people):
    matches = [people[0].invite(people[1]) for _ in range(12)]
    movers = [people[match["turn"]] for match in matches]
    moves = [
        mover.see(match)["you"]["legal_moves"][0]
        for mover, match in zip(movers, matches, strict=True)
    ]
    ids = [match["id"] for match in matches]
    with psycopg.connect(cluster[0].env["DATABASE_URL"], autocommit=True) as database:
        late = "UPDATE games_match SET deadline = now() - interval '1 minute' WHERE id = ANY(%s)"
        database.execute(late, [ids])
        ended = "SELECT 1 FROM games_match WHERE id = ANY(%s) AND status = 'finished'"
        # The sweep has begun on them, and the moves now compete with it for the rest.
        eventually(lambda: database.execute(ended, [ids]).fetchone())
    answers = at_once(
        [
            partial(mover.send, match, "moves", move)
            for mover, match, move in zip(movers, matches, moves, strict=True)
        ]
    )

    for match, answer in zip(matches, answers, strict=True):
        types = event_types(people[0], match)
        outcome = (*outcomes([answer]), types["played"], types["forfeited"])
        assert outcome in [(200, 1, 0), ("match_not_active", 0, 1)]


def test_a_record_that_is_imported_at_once_is_stored_once(doors, people):
    ada = people[0]
    record = ada.see(ada.do(ada.create(), "resign"), "record/")

    answers = at_once([partial(ada.through(door).post, "records/", record) for door in doors])

    assert outcomes(answers) == {201: 1, 200: 5}
    assert len({answer.json()["id"] for answer in answers}) == 1


def test_of_two_operators_who_leave_at_once_one_stays_and_plays_on(cluster, people):
    operators, body = people[:2], {"current_password": PASSWORD}
    matches = [operator.create(rated=False) for operator in operators]
    with psycopg.connect(cluster[0].env["DATABASE_URL"]) as session:
        names = [operator.username for operator in operators]
        session.execute("UPDATE players_player SET is_staff = false WHERE is_staff")
        session.execute(
            "UPDATE players_player SET is_staff = true WHERE username = ANY(%s)", [names]
        )

    answers = at_once([partial(one.request, "DELETE", "me/", body) for one in operators])

    statuses = [answer.status_code for answer in answers]
    assert sorted(statuses) == [204, 403]
    stays = statuses.index(403)
    assert operators[stays].see(matches[stays])["status"] == "active"


def test_no_tournament_outlives_the_club_that_is_deleted_as_it_is_made(doors):
    owner, admin = (door.sign_up() for door in doors[:2])
    for _ in range(8):
        club = Society(owner, admin, open=True)
        ok(owner.request("PATCH", club.member_path(admin), {"role": "admin"}))
        make = partial(admin.post, "tournaments/", {"name": "Late", "club": club.id})
        at_once([make, partial(owner.request, "DELETE", club.path)])
        assert admin.read("tournaments/", club=club.id, status="waiting")["results"] == []


def test_a_change_of_name_does_not_undo_a_start(doors):
    organiser = doors[0].sign_up()
    for _ in range(8):
        event = Event(organiser, cpus=["easy"]).enter(organiser)
        rename = partial(organiser.through(doors[1]).request, "PATCH", event.path, {"name": "New"})
        at_once([event.start, rename])
        assert (event.see()["status"], event.see()["name"]) == ("active", "New")
