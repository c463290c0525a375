"""Loaded by schemathesis. Points its requests at real players and matches."""

import json
import os
import random
import uuid
from pathlib import Path

import schemathesis

from harness.callers import Caller, ok, play_out

OPEN, EASY = {"kind": "open"}, {"kind": "cpu", "level": "easy"}
# These can end the caller's token, so each call is made by a new guest.
SELF_ENDING = {"log_out", "revoke_token", "delete_me", "update_me"}
# By a guest too, who never plays, so that nothing is ever sent to a generated URL.
BY_A_NEW_GUEST = {*SELF_ENDING, "subscribe"}

rng = random.Random(0)
anyone = Caller.at(os.environ["FUZZED_URL"])
caller, other = anyone.sign_up(), anyone.sign_up()


def running():
    match = caller.create(opponents=[EASY], rules={"target": 3})
    return caller.see(match, wait=20)


def waiting():
    return other.create(opponents=[OPEN, OPEN])


finished = play_out(running(), [caller, None])
imported = ok(caller.post("records/", caller.see(finished, "record/")), 201)
over = [finished, imported, other.do(waiting(), "leave")]
unfinished = [running(), waiting()]


def match_for(operation):
    # The stream of a running match would never end.
    if operation == "stream_events":
        return rng.choice(over)
    # Any call may end a match, so they are replaced as the run goes on.
    if rng.random() < 0.1:
        unfinished[:] = [running(), waiting()]
    return rng.choice(rng.choice([over, unfinished, unfinished]))


def is_id(value):
    try:
        return bool(uuid.UUID(str(value)))
    except ValueError:
        return False


def is_long_wait(value):
    try:
        return float(value) > 0.01
    except (TypeError, ValueError):
        return False
    except OverflowError:
        return value > 0


def aim(case, operation, who):
    path = case.path_parameters or {}
    if is_id(path.get("match_id")) and (operation == "stream_events" or rng.random() < 0.9):
        path["match_id"] = match_for(operation)["id"]
    if is_id(path.get("token_id")) and rng.random() < 0.5:
        path["token_id"] = who.read("tokens/")["results"][0]["id"]
    if "username" in path and rng.random() < 0.6:
        path["username"] = rng.choice([caller, other]).username
    # Chance alone hardly ever finds a legal move.
    if operation == "make_move" and isinstance(case.body, dict) and rng.random() < 0.2:
        match = running()
        path["match_id"], case.body = match["id"], case.body | match["you"]["legal_moves"][0]


def shorten_wait(query):
    waits = query.get("wait")
    if any(map(is_long_wait, waits if isinstance(waits, list) else [waits])):
        query["wait"] = 0.01


@schemathesis.hook
def before_call(context, case, kwargs):
    operation = case.operation.definition.raw["operationId"]
    who = anyone.guest() if operation in BY_A_NEW_GUEST else caller
    aim(case, operation, who)
    shorten_wait(case.query or {})
    # Generated keys repeat, and a reused one is refused before the call does anything.
    if rng.random() < 0.8:
        case.headers.pop("Idempotency-Key", None)
    case.headers.pop("Authorization", None)
    if case.method.upper() != "GET" or rng.random() < 0.9:
        case.headers.update(who.headers)


@schemathesis.hook
def after_call(context, case, response):
    answer = [case.operation.definition.raw["operationId"], response.status_code]
    with Path(os.environ["FUZZED_ANSWERS"]).open("a") as answers:
        print(json.dumps(answer), file=answers)
