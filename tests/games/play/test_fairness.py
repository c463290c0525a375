"""The shuffle as a suspicious player checks it, with the standard library alone."""

import hashlib
import hmac

from harness.callers import ok, play_out
from harness.scenes import OPEN, cpu, invited, practice, won_by

TILES = [f"{low}-{high}" for low in range(7) for high in range(low, 7)]


def commitment(caller):
    return caller.read("me/next-commitment/")["commitment"]


def test_the_deals_follow_from_the_promised_seed_and_every_seats_entropy(ada, bo, work):
    promised = commitment(ada)
    match = ada.create(opponents=[cpu(), invited(bo)], rules={"target": 7}, entropy="Ada_1")
    match = bo.do(match, "join", {"entropy": "b-2"})
    assert match["fairness"] == {"commitment": promised, "entropy": "Ada_1,,b-2", "seed": None}

    match = play_out(match, [ada, None, bo], idle=work)

    record = ada.see(match, "record/")
    seed = bytes.fromhex(match["fairness"]["seed"])
    assert record["fairness"] == match["fairness"]
    assert (len(seed), hashlib.sha256(seed).hexdigest()) == (32, promised)
    assert len(record["deals"]) > 1
    for number, deal in enumerate(record["deals"], 1):
        keys = {t: hmac.digest(seed, f"Ada_1,,b-2|{number}|{t}".encode(), "sha256") for t in TILES}
        assert deal == sorted(TILES, key=keys.get)


def test_every_way_of_creating_uses_up_the_promised_seed(ada, bo):
    finished = won_by(ada, bo)
    promises = []
    for path in ("matches/", "matches/quick/", f"matches/{finished['id']}/rematch/"):
        promises.append(commitment(ada))
        assert ok(ada.post(path), 201)["fairness"]["commitment"] == promises[-1]
    promises.append(commitment(ada))
    practice(ada)

    assert len({*promises, commitment(ada), commitment(bo)}) == 6


def test_the_promise_stands_until_a_match_is_created(ada, bo):
    promised = commitment(ada)

    ada.do(bo.create(opponents=[OPEN]), "join")
    ok(bo.post("matches/quick/"), 201)
    ok(ada.post("matches/quick/"), 200)

    assert commitment(ada) == promised
