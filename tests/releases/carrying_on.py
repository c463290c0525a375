"""What players do after an upgrade: they finish the matches that they had begun."""

from tests.support.callers import play_out
from tests.support.processes import eventually


def finish_matches(callers, tables):
    """Fill each of `tables` and play it out, and wait for the ratings."""
    for match_id, names in tables.items():
        people = [name and callers[name] for name in names]
        match = {"id": match_id}
        for person in filter(None, people):
            if person.see(match)["you"] is None:
                person.do(match, "join")
        assert play_out(match, people)["result"]["reason"] == "target"
        eventually(lambda host=people[0], match=match: is_settled(host, match))


def is_settled(caller, match):
    events = caller.see(match, "events/")["results"]
    return not caller.see(match)["rated"] or events[-1]["type"] == "ratings_updated"
