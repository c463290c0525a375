from datetime import timedelta

from benchmarks.stage import Stage, median_milliseconds, staged
from bergen_core.times import now
from harness.callers import Caller
from harness.clubs import Society
from harness.processes import ROOT
from harness.scenes import won_by

MEMBERS, MATCHES = 1000, 50_000
QUESTIONS = {
    "standings, for all time": "clubs/{}/standings/",
    "standings, for a month": f"clubs/{{}}/standings/?since={now().date() - timedelta(days=30)}",
    "its latest results": "matches/?club={}&status=finished",
    "its open tables": "matches/?club={}&status=waiting&open=true",
}


def measure(stage: Stage, embedded: bool) -> list[float]:
    env = {"PYTHONPATH": str(ROOT)}
    service = stage.embedded(**env) if embedded else stage.web(**env)
    founder, member = (Caller.at(service.url).sign_up() for _ in range(2))
    club = Society(founder, member)
    won_by(founder, member, club=club.id)
    service.stop()
    script = f"from benchmarks.clubs.filling import fill; fill({MEMBERS}, {MATCHES})"
    service.output_of("shell", "--command", script)
    service.start()
    medians = [median_milliseconds(member, path.format(club.id)) for path in QUESTIONS.values()]
    service.stop()
    return medians


def main() -> None:
    with staged() as stage:
        columns = [measure(stage, embedded) for embedded in (True, False)]
    print("| median ms | SQLite | PostgreSQL |\n|---|---|---|")
    for name, sqlite, postgres in zip(QUESTIONS, *columns, strict=True):
        print(f"| {name} | {sqlite:.1f} | {postgres:.1f} |")


main()
