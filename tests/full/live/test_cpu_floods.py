"""CPUs that play alone, on a real service with its rate limits on."""

from games import cpu
from games.tournaments.limits import MOST_ORGANISED
from harness.callers import Caller, play_out
from harness.processes import Service, eventually
from harness.tournaments import Event


def test_a_flood_of_round_robins_holds_up_nobody_and_stops_when_cancelled(tmp_path):
    with Service(tmp_path, BERGEN_RATE_LIMITS="on") as service:
        flooder, organiser, person = (Caller.at(service.url).sign_up() for _ in range(3))
        terms = {"format": "round_robin", "cpus": list(cpu.LEVELS), "rules": {"target": 100}}
        flood = [Event(flooder, **terms).start() for _ in range(MOST_ORGANISED)]
        modest = Event(organiser, cpus=["easy", "medium"]).start()

        play_out(person.create(rules={"target": 4}), [person, None])
        eventually(lambda: modest.see()["status"] == "finished", 120, pause=0.2)
        assert {event.see()["round"] for event in flood} == {1}

        for event in flood:
            event.do(flooder, "cancel")
        eventually(lambda: not flooder.read("matches/", status="active")["results"], pause=0.2)
