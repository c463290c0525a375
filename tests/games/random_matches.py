"""Matches of random size, rules and visibility, played through the API with random forfeits."""

from games.cpu import LEVELS
from harness.matches import random_rules
from harness.scenes import cpu, invited


def play_random_match(rng, people, work, seats, rated=False):
    """The finished match, as its creator sees it. CPUs fill the seats that people do not."""
    most = min(seats, len(people))
    seated = rng.sample(people, most if rated else rng.randint(max(1, seats - 2), most))
    callers = [*seated, *[None] * (seats - len(seated))]
    match = seated[0].create(
        opponents=[invited(one) if one else cpu(rng.choice(LEVELS[:2])) for one in callers[1:]],
        rules={"preset": "short"} if rated else random_rules(rng, longest=8).options(),
        visibility="public" if rated else rng.choice(["public", "public", "unlisted", "private"]),
        auto_draw=rng.random() < 0.5,
    )
    for person in seated[1:]:
        match = person.do(match, "join", {"auto_draw": rng.random() < 0.5})
    while match["status"] == "active":
        playing = [s["seat"] for s in match["seats"] if callers[s["seat"]] and not s["forfeit"]]
        if rng.random() < (0.02 if rated else 0.015):
            match = callers[rng.choice(playing)].do(match, "resign")
        elif match["turn"] in playing:
            mover = callers[match["turn"]]
            match = mover.do(match, "moves", rng.choice(mover.see(match)["you"]["legal_moves"]))
        else:
            work()
            match = seated[0].see(match)
    work()
    return seated[0].see(match)
