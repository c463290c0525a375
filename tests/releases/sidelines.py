"""The part of the story away from the tables: apps, mail, clubs, puzzles and tournaments."""

from harness.callers import PASSWORD, Caller, ok, play_out
from harness.oauth import Flow, register
from harness.processes import eventually, free_port
from harness.receivers import subscribe

NAMES = ("Sigrid", "Tore", "Ulla")


def tell(story, mailbox):
    """Adds its players to the story, and gives who should be asked what about them."""
    anyone = Caller.at(story.service.url)
    people = [anyone.sign_up(name) for name in NAMES]
    story.tokens |= {person.username: person.token for person in people}
    story.usernames += NAMES
    paths = [
        *_tournaments(*people),
        *_club(*people),
        *_study(people[0]),
        *_account(people[0], story, mailbox),
    ]
    return [(caller, path) for caller in (NAMES[0], "nobody") for path in paths]


def end_what_time_would(callers):
    """The sweep cancels a tournament that has waited too long, so its answers do not last."""
    host = callers[NAMES[0]]
    for tournament in host.read("tournaments/", status="waiting")["results"]:
        ok(host.post(f"tournaments/{tournament['id']}/cancel/"))


def _tournaments(host, rival, leaver):
    def announce(*entrants, **terms):
        body = {"name": "Café «Bryggen»", "rules": {"target": 7}, "turn_seconds": 3600, **terms}
        path = f"tournaments/{ok(host.post('tournaments/', body), 201)['id']}/"
        for entrant in entrants:
            ok(entrant.post(f"{path}join/"))
        return path

    finished = announce(host, rival, leaver, cpus=["easy"], rounds=1, scoring="earned")
    ok(leaver.post(f"{finished}leave/"))
    its_matches = f"matches/?tournament={ok(host.post(f'{finished}start/'))['id']}"
    by_id = {person.player["id"]: person for person in (host, rival)}
    for match in host.read(its_matches)["results"]:
        play_out(match, [by_id.get(seat["player_id"]) for seat in match["seats"]])
    eventually(lambda: host.read(finished)["status"] == "finished", 180, pause=0.2)

    cancelled = announce(rival, visibility="unlisted")
    ok(host.post(f"{cancelled}cancel/"))
    waiting = announce(host, leaver, format="round_robin", rated=True, rules={"preset": "short"})
    return ["tournaments/", its_matches, finished, f"{finished}rounds/", cancelled, waiting]


def _club(founder, member, removed):
    club = ok(founder.post("clubs/", {"name": "Torsdagsklubben", "description": "På loftet"}), 201)
    path = f"clubs/{club['id']}/"
    for person in (member, removed):
        ok(person.post(f"{path}join/", {"invite": club["invite"]}))
    ok(founder.request("DELETE", f"{path}members/{removed.player['id']}/"), 204)
    ok(founder.request("PUT", f"me/following/{member.username}/"), 204)
    match = play_out(
        founder.invite(member, club=club["id"], rules={"target": 7}), [founder, member]
    )
    eventually(lambda: founder.see(match)["seats"][0]["earned"] is not None, 180, pause=0.2)
    return [
        *(path + part for part in ("", "members/", "members/?removed=true", "standings/")),
        f"matches/?club={club['id']}",
        "me/following/",
        *(f"players/{founder.username}/{part}/" for part in ("opponents", "insights")),
    ]


def _study(player):
    match = play_out(player.create(rules={"preset": "short"}), [player, None])
    eventually(lambda: player.see(match)["seats"][0]["earned"] is not None, 180, pause=0.2)
    seq = player.see(match, "replay/")["hands"][0]["steps"][2]["seq"]
    played_on = player.create(**{"from": {"match_id": match["id"], "seq": seq}})
    player.do(played_on, "resign")

    puzzle = player.read("puzzles/next/")
    move = puzzle["position"]["you"]["legal_moves"][0]
    ok(player.post(f"puzzles/{puzzle['id']}/answer/", move))
    player.read("puzzles/next/")
    return [
        "puzzles/next/",
        f"matches/{match['id']}/positions/{seq}/",
        f"matches/{played_on['id']}/record/",
    ]


def _account(player, story, mailbox):
    flow = Flow(player.http, ok(register(player), 201)["client_id"], story.service.url)
    story.tokens["Ada's app"] = flow.caller().token

    address = {"email": "sigrid@example.org", "current_password": PASSWORD}
    ok(player.request("PUT", "me/email/", address), 202)
    ok(player.post("email-confirmations/", {"code": mailbox.code()}), 204)
    ok(player.request("PATCH", "me/", {"show_online": False, "language": "nb"}))
    ok(player.post("reports/", {"username": "Tore", "reason": "stalling", "text": "Søvn"}), 201)
    # Last, when the player has no more news coming: nothing listens there.
    subscribe(player, f"http://127.0.0.1:{free_port()}/", types=["time_low"])
    return ["apps/", "me/email/", "me/subscriptions/", "me/export/"]
