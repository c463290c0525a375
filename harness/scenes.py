"""Matches in the states that tests start from, made through the API."""

from games import engine
from harness.callers import ok, play_out

TILES = engine.tile_names(engine.TILES)
OPEN = {"kind": "open"}
NO_SUCH_ID = "00000000-0000-4000-8000-000000000000"


def cpu(level="medium"):
    return {"kind": "cpu", "level": level}


def invited(caller):
    return {"kind": "invite", "username": caller.username}


def deal_of(*groups):
    """The 28 tiles, starting with `groups` such as "0-0 1-2": the seats', then the boneyard's."""
    first = " ".join(groups).split()
    return first + [tile for tile in TILES if tile not in first]


# Seat 0 must lead 1-1. Seat 1 then has no 1, and draws 4-6, which does not fit, and later 2-3.
# At a table of three, the last group is seat 2's.
DEAL = deal_of("1-1 1-2 1-3", "4-5 5-5 5-6", "4-6 2-3 6-6")


def practice(creator, *others, deal=DEAL, rules=None, **body):
    """A dealt match of three tiles each, against `others` or else the CPU."""
    body |= {"deals": [deal], "rules": {"tiles_each": 3, **(rules or {})}}
    return creator.invite(*others, **body) if others else creator.create(**body)


def move(caller, match, tile, end=None):
    body = {"type": tile} if tile in ("draw", "pass") else {"tile": tile, "end": end}
    return caller.do(match, "moves", body)


def won_by(winner, *losers, **body):
    """A match that `losers` resigned at once, in that order."""
    match = winner.invite(*losers, **body)
    for loser in losers:
        loser.do(match, "resign")
    return winner.see(match)


def won_in_play(winner, *losers, **body):
    """Like `won_by`, but after one whole hand, so that the winner is rated too."""
    match, people = winner.invite(*losers, **body), (winner, *losers)
    while match["hand"]["number"] == 1:
        mover = people[match["turn"]]
        match = mover.do(match, "moves", mover.see(match)["you"]["legal_moves"][0])
    for loser in losers:
        loser.do(match, "resign")
    return winner.see(match)


def resigned_to_cpu(caller, **body):
    return caller.do(caller.create(**body), "resign")


def played(*people, rng=None, target=3, **body):
    """A short match between people, played to its end."""
    match = people[0].invite(*people[1:], rules={"target": target}, **body)
    return play_out(match, people, rng)


def imported(caller, record):
    return ok(caller.post("records/", record), 201)


def renamed(record, name):
    """The same play by somebody else, which an import takes for another match."""
    first, *others = record["seats"]
    return record | {"seats": [first | {"username": str(name)}, *others]}


def ids(matches):
    return [match["id"] for match in matches]


def listed(caller, **filters):
    return ids(caller.read("matches/", **filters)["results"])


def every_page(caller, path, between=lambda: None, **params):
    page = caller.read(path, **params)
    results = page["results"]
    while page["next"]:
        between()
        page = caller.read(page["next"])
        results += page["results"]
    return results


def of_seats(match, field):
    return [seat[field] for seat in match["seats"]]


def event_types(caller, match, after=0):
    return [event["type"] for event in caller.see(match, "events/", after=after)["results"]]


def commitment_of(caller, match):
    return caller.see(match)["fairness"]["commitment"]
