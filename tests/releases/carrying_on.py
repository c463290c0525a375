"""What players do after an upgrade: they finish the matches that they had begun, and play more."""

from harness.callers import ok, play_out
from harness.processes import eventually


def finish_matches(callers, tables):
    """End the match at each of `tables`, and wait for its ratings."""
    for match_id, names in tables.items():
        people = [name and callers[name] for name in names]
        match = people[0].see({"id": match_id})
        if match["status"] == "waiting":
            _deal_and_resign(match, people)
        else:
            assert play_out(match, people)["result"]["reason"] == "target"
        eventually(lambda host=people[0], match=match: _is_settled(host, match), pause=0.1)


def play_a_rated_tournament(host, rival):
    """Both are rated for its one match, which is played out."""

    def rated_matches():
        return [person.read("me/")["ratings"]["duel"]["matches"] for person in (host, rival)]

    before = rated_matches()
    terms = {"name": "Upgrade cup", "rated": True, "rounds": 1, "rules": {"preset": "short"}}
    path = f"tournaments/{ok(host.post('tournaments/', terms), 201)['id']}/"
    for person in (host, rival):
        ok(person.post(f"{path}join/"))
    match = host.see({"id": ok(host.post(f"{path}start/"))["you"]["match_id"]})
    play_out(match, [host, rival] if match["you"]["seat"] == 0 else [rival, host])
    eventually(lambda: host.read(path)["status"] == "finished", 120, pause=0.2)
    eventually(lambda: rated_matches() == [count + 1 for count in before])


def wait_until_ready(caller, path):
    """For what a worker makes, perhaps behind a queue of older work."""
    eventually(lambda: caller.get(path).status_code == 200, 180, pause=0.2)


def _deal_and_resign(match, people):
    """From its deal on, the match is today's service's own, so it need not be played out."""
    for person in people:
        if person.see(match)["you"] is None:
            person.do(match, "join")
    for person in people[1:]:
        match = person.do(match, "resign")
    assert match["status"] == "finished"


def _is_settled(caller, match):
    events = caller.see(match, "events/")["results"]
    return not caller.see(match)["rated"] or events[-1]["type"] == "ratings_updated"
